//! Sign-ins, and the revocations that ended ones leave behind.

use std::time::Duration;

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::shared::idempotency;
use crate::store::{BATCH, Connection, Executor, Pool, Result, in_batches};

/// What is kept of a refresh token.
pub struct Hashes<'a> {
    pub family: [u8; 32],
    pub secret: [u8; 32],
    pub salt: &'a [u8],
}

pub struct Stored {
    pub id: Uuid,
    pub player_id: Uuid,
    pub secret_hash: Vec<u8>,
    pub previous_hash: Option<Vec<u8>>,
    pub salt: Vec<u8>,
    pub seconds_since_renewal: f64,
}

pub struct Listed {
    pub id: Uuid,
    pub created_at: DateTime,
    pub renewed_at: DateTime,
}

/// Which of a player's sessions.
#[derive(Clone, Copy)]
pub enum Which {
    All,
    Only(Uuid),
    AllBut(Uuid),
}

pub async fn insert(executor: impl Executor<'_>, player: Uuid, token: &Hashes<'_>, idle_days: i32) -> Result<Uuid> {
    sqlx::query_scalar!(
        "insert into sessions (id, player_id, family_hash, secret_hash, salt, idle_limit, expires_at)
         values ($1, $2, $3, $4, $5, make_interval(days => $6), now() + make_interval(days => $6))
         returning id",
        Uuid::now_v7(),
        player,
        &token.family,
        &token.secret,
        token.salt,
        idle_days
    )
    .fetch_one(executor)
    .await
}

/// Finds a live session, and holds it until the transaction ends.
pub async fn lock(transaction: &mut Connection, family_hash: &[u8]) -> Result<Option<Stored>> {
    sqlx::query_as!(
        Stored,
        r#"select id, player_id, secret_hash, previous_hash, salt,
                  extract(epoch from now() - renewed_at)::float8 as "seconds_since_renewal!"
           from sessions where family_hash = $1 and expires_at > now() for update"#,
        family_hash
    )
    .fetch_optional(transaction)
    .await
}

pub async fn renew(executor: impl Executor<'_>, token: &Hashes<'_>, previous_hash: &[u8]) -> Result<()> {
    sqlx::query!(
        "update sessions
         set secret_hash = $2, salt = $3, previous_hash = $4, renewed_at = now(), expires_at = now() + idle_limit
         where family_hash = $1",
        &token.family,
        &token.secret,
        token.salt,
        previous_hash
    )
    .execute(executor)
    .await?;
    Ok(())
}

pub async fn list(executor: impl Executor<'_>, player: Uuid, after: Option<Uuid>, most: i64) -> Result<Vec<Listed>> {
    sqlx::query_as!(
        Listed,
        "select id, created_at, renewed_at from sessions where player_id = $1 and id > $2 order by id limit $3",
        player,
        after.unwrap_or_default(),
        most
    )
    .fetch_all(executor)
    .await
}

/// Ends sessions, and revokes their access tokens. The sign-up's `Idempotency-Key` stops working too.
pub async fn end(transaction: &mut Connection, player: Uuid, which: Which) -> Result<()> {
    idempotency::end_sign_up(&mut *transaction, player).await?;
    let (only, except) = match which {
        Which::All => (None, None),
        Which::Only(id) => (Some(id), None),
        Which::AllBut(id) => (None, Some(id)),
    };
    sqlx::query!(
        "with ended as (
             delete from sessions where player_id = $1 and id = coalesce($2, id) and id is distinct from $3 returning id
         )
         insert into revocations (session_id) select id from ended",
        player,
        only,
        except
    )
    .execute(transaction)
    .await?;
    Ok(())
}

/// Ends a player's sessions beyond the `kept` most recently renewed, unless they have been renewed within `in_use`.
pub async fn end_excess(executor: impl Executor<'_>, player: Uuid, kept: i64, in_use: Duration) -> Result<()> {
    sqlx::query!(
        "with ended as (
             delete from sessions
             where id = any(array(select id from sessions where player_id = $1 order by renewed_at desc offset $2))
                   and renewed_at < now() - make_interval(secs => $3)
             returning id
         )
         insert into revocations (session_id) select id from ended",
        player,
        kept,
        in_use.as_secs_f64()
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The sessions revoked after `since`, and the time of looking.
pub async fn revoked(executor: impl Executor<'_>, since: DateTime) -> Result<(Vec<Uuid>, DateTime)> {
    let row = sqlx::query!(
        r#"select array(select session_id from revocations where revoked_at > $1) as "ids!", now() as "now!""#,
        since
    );
    row.fetch_one(executor).await.map(|row| (row.ids, row.now))
}

pub async fn prune(pool: &Pool, revocations_last: Duration) -> Result<()> {
    let delete_expired = |most: i64| {
        sqlx::query!(
            "delete from sessions where id = any(array(select id from sessions where expires_at < now() limit $1))",
            most
        )
        .execute(pool)
    };
    in_batches(BATCH, delete_expired).await?;
    let seconds = revocations_last.as_secs_f64();
    sqlx::query!("delete from revocations where revoked_at < now() - make_interval(secs => $1)", seconds)
        .execute(pool)
        .await?;
    Ok(())
}
