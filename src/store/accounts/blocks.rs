//! Blocks between players.

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::{Executor, Result};

pub struct Block {
    pub id: Uuid,
    pub name: String,
    pub created_at: DateTime,
}

/// Everyone who blocks a player, or is blocked by them.
pub async fn list_either_direction(executor: impl Executor<'_>, player: Uuid) -> Result<Vec<Uuid>> {
    sqlx::query_scalar!(
        r#"select blocked_id as "id!" from blocks where blocker_id = $1
           union all select blocker_id from blocks where blocked_id = $1"#,
        player
    )
    .fetch_all(executor)
    .await
}

/// How many players `blocker` blocks, not counting `except`.
pub async fn count(executor: impl Executor<'_>, blocker: Uuid, except: Uuid) -> Result<i64> {
    sqlx::query_scalar!(
        r#"select count(*) as "count!" from blocks where blocker_id = $1 and blocked_id <> $2"#,
        blocker,
        except
    )
    .fetch_one(executor)
    .await
}

/// The players that `blocker` blocks, ordered by id.
pub async fn list(executor: impl Executor<'_>, blocker: Uuid, after: Option<Uuid>, limit: i64) -> Result<Vec<Block>> {
    sqlx::query_as!(
        Block,
        "select p.id, p.name, b.created_at from blocks b join players p on p.id = b.blocked_id
         where blocker_id = $1 and blocked_id > $2 order by blocked_id limit $3",
        blocker,
        after.unwrap_or_default(),
        limit
    )
    .fetch_all(executor)
    .await
}

pub async fn insert(executor: impl Executor<'_>, blocker: Uuid, blocked: Uuid) -> Result<()> {
    sqlx::query!(
        "insert into blocks (blocker_id, blocked_id) values ($1, $2) on conflict do nothing",
        blocker,
        blocked
    )
    .execute(executor)
    .await?;
    Ok(())
}

pub async fn delete(executor: impl Executor<'_>, blocker: Uuid, blocked: Uuid) -> Result<()> {
    sqlx::query!("delete from blocks where blocker_id = $1 and blocked_id = $2", blocker, blocked)
        .execute(executor)
        .await?;
    Ok(())
}

/// Deletes every block that a player is on either side of.
pub async fn delete_for_player(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!("delete from blocks where blocker_id = $1 or blocked_id = $1", player).execute(executor).await?;
    Ok(())
}
