//! Sign-in sessions, and the list of revoked ones.

use std::time::Duration;

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::shared::idempotency;
use crate::store::{BATCH_SIZE, Connection, DbPool, Executor, Result, in_batches};

/// The stored form of a refresh token.
pub struct RefreshTokenHashes<'a> {
    pub family: [u8; 32],
    pub secret: [u8; 32],
    pub salt: &'a [u8],
}

pub struct StoredSession {
    pub id: Uuid,
    pub player_id: Uuid,
    pub secret_hash: Vec<u8>,
    pub previous_hash: Option<Vec<u8>>,
    pub salt: Vec<u8>,
    pub seconds_since_renewal: f64,
}

pub struct SessionSummary {
    pub id: Uuid,
    pub created_at: DateTime,
    pub renewed_at: DateTime,
}

/// Selects some of a player's sessions.
#[derive(Clone, Copy)]
pub enum SessionFilter {
    All,
    Only(Uuid),
    AllExcept(Uuid),
}

pub async fn insert(
    executor: impl Executor<'_>,
    player: Uuid,
    token: &RefreshTokenHashes<'_>,
    idle_days: i32,
) -> Result<Uuid> {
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

/// Finds an unexpired session, and locks it until the transaction ends.
pub async fn lock(transaction: &mut Connection, family_hash: &[u8]) -> Result<Option<StoredSession>> {
    sqlx::query_as!(
        StoredSession,
        r#"select id, player_id, secret_hash, previous_hash, salt,
                  extract(epoch from now() - renewed_at)::float8 as "seconds_since_renewal!"
           from sessions where family_hash = $1 and expires_at > now() for update"#,
        family_hash
    )
    .fetch_optional(transaction)
    .await
}

pub async fn renew(executor: impl Executor<'_>, token: &RefreshTokenHashes<'_>, previous_hash: &[u8]) -> Result<()> {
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

pub async fn list(
    executor: impl Executor<'_>,
    player: Uuid,
    after: Option<Uuid>,
    limit: i64,
) -> Result<Vec<SessionSummary>> {
    sqlx::query_as!(
        SessionSummary,
        "select id, created_at, renewed_at from sessions where player_id = $1 and id > $2 order by id limit $3",
        player,
        after.unwrap_or_default(),
        limit
    )
    .fetch_all(executor)
    .await
}

/// Deletes sessions and revokes their access tokens. Replaying the sign-up's `Idempotency-Key` stops signing the player
/// in too.
pub async fn revoke(transaction: &mut Connection, player: Uuid, filter: SessionFilter) -> Result<()> {
    idempotency::revoke_sign_up_key(&mut *transaction, player).await?;
    let (only, except) = match filter {
        SessionFilter::All => (None, None),
        SessionFilter::Only(id) => (Some(id), None),
        SessionFilter::AllExcept(id) => (None, Some(id)),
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

/// Revokes all but a player's `max_sessions` most recently renewed sessions. One that was renewed within `min_idle` is
/// spared.
pub async fn revoke_excess(
    executor: impl Executor<'_>,
    player: Uuid,
    max_sessions: i64,
    min_idle: Duration,
) -> Result<()> {
    sqlx::query!(
        "with ended as (
             delete from sessions
             where id = any(array(select id from sessions where player_id = $1 order by renewed_at desc offset $2))
                   and renewed_at < now() - make_interval(secs => $3)
             returning id
         )
         insert into revocations (session_id) select id from ended",
        player,
        max_sessions,
        min_idle.as_secs_f64()
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The sessions revoked after `since`, and the database's current time.
pub async fn revoked_since(executor: impl Executor<'_>, since: DateTime) -> Result<(Vec<Uuid>, DateTime)> {
    let row = sqlx::query!(
        r#"select array(select session_id from revocations where revoked_at > $1) as "ids!", now() as "now!""#,
        since
    );
    row.fetch_one(executor).await.map(|row| (row.ids, row.now))
}

pub async fn prune(pool: &DbPool, revocation_ttl: Duration) -> Result<()> {
    let delete_expired = |limit: i64| {
        sqlx::query!(
            "delete from sessions where id = any(array(select id from sessions where expires_at < now() limit $1))",
            limit
        )
        .execute(pool)
    };
    in_batches(BATCH_SIZE, delete_expired).await?;
    let seconds = revocation_ttl.as_secs_f64();
    sqlx::query!("delete from revocations where revoked_at < now() - make_interval(secs => $1)", seconds)
        .execute(pool)
        .await?;
    Ok(())
}
