//! Secret keys that all servers on a database share.

use std::time::Duration;

use crate::store::{DbPool, Executor, Result};

/// Returns the newest secret for a purpose, saving `new_secret` if there is none. Servers that race get the same one.
pub async fn get_or_insert(pool: &DbPool, purpose: &str, new_secret: &[u8]) -> Result<Vec<u8>> {
    sqlx::query!(
        "insert into secrets (purpose, generation, secret)
         select $1, 1, $2 where not exists (select from secrets where purpose = $1)
         on conflict do nothing",
        purpose,
        new_secret
    )
    .execute(pool)
    .await?;
    sqlx::query_scalar!("select secret from secrets where purpose = $1 order by generation desc limit 1", purpose)
        .fetch_one(pool)
        .await
}

pub struct StoredSecret {
    pub secret: Vec<u8>,
    pub age_seconds: f64,
}

/// A purpose's secrets, oldest first, without those that were replaced more than `overlap` ago.
pub async fn in_use(executor: impl Executor<'_>, purpose: &str, overlap: Duration) -> Result<Vec<StoredSecret>> {
    sqlx::query_as!(
        StoredSecret,
        r#"select secret, extract(epoch from now() - created_at)::float8 as "age_seconds!" from secrets
           where purpose = $1 and generation >= (
               select coalesce(max(generation), 0) from secrets
               where purpose = $1 and created_at < now() - make_interval(secs => $2)
           )
           order by generation"#,
        purpose,
        overlap.as_secs_f64()
    )
    .fetch_all(executor)
    .await
}

pub async fn insert_next(executor: impl Executor<'_>, purpose: &str, new_secret: &[u8]) -> Result<()> {
    sqlx::query!(
        "insert into secrets (purpose, generation, secret)
         select $1, coalesce(max(generation), 0) + 1, $2 from secrets where purpose = $1",
        purpose,
        new_secret
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// Deletes the secrets that were replaced at least `overlap` ago.
pub async fn prune(executor: impl Executor<'_>, purpose: &str, overlap: Duration) -> Result<()> {
    sqlx::query!(
        "delete from secrets where purpose = $1 and generation < (
             select max(generation) from secrets where purpose = $1 and created_at <= now() - make_interval(secs => $2)
         )",
        purpose,
        overlap.as_secs_f64()
    )
    .execute(executor)
    .await?;
    Ok(())
}
