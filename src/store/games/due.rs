//! Claiming the games whose `check_at` has passed, for the clock worker and the bot worker.

use uuid::Uuid;

use crate::store::{DbPool, Executor, Result};

/// Due games are claimed from two separate queues, so that a deadline never waits for a bot to think.
#[derive(Clone, Copy, PartialEq)]
pub enum DueQueue {
    Clocks,
    Bots,
}

pub struct Claim {
    pub games: Vec<Uuid>,
    /// Whether any game was due. `games` can still be empty if another server claimed them first, and more may be due.
    pub found_any: bool,
}

/// How many due bot games are scanned, so that other owners' games are found behind one owner's backlog.
const MAX_BOT_GAMES_SCANNED: i64 = 4096;

/// Leases due games for a few seconds, round-robin between their owners. The lease only avoids duplicate work: the
/// version check in the save is what makes each change happen once.
pub async fn claim_due(pool: &DbPool, queue: DueQueue, limit: i64) -> Result<Claim> {
    let due = sqlx::query_scalar!(
        r#"with due as materialized (
               select id, check_at, coalesce(creator_id, tournament_id, community) as maker
               from games where plays_itself = $1 and check_at <= now() order by check_at limit $3
           )
           select id as "id!" from due
           order by row_number() over (partition by maker order by check_at), check_at limit $2"#,
        queue == DueQueue::Bots,
        limit,
        if queue == DueQueue::Bots { MAX_BOT_GAMES_SCANNED } else { limit }
    );
    let due = due.fetch_all(pool).await?;
    if due.is_empty() {
        return Ok(Claim { games: due, found_any: false });
    }
    // A separate statement, because Citus writes to every shard unless the game ids are given as arguments.
    let leased = sqlx::query_scalar!(
        "update games set check_at = now() + interval '5 seconds' where id = any($1) and check_at <= now() returning id",
        &due
    );
    Ok(Claim { games: leased.fetch_all(pool).await?, found_any: true })
}

/// The player who organises a tournament, whose budget pays for its bot games. `None` if an app organises it.
pub async fn organiser(executor: impl Executor<'_>, tournament: Uuid) -> Result<Option<Uuid>> {
    let organiser = sqlx::query_scalar!("select organiser_id from tournaments where id = $1", tournament);
    Ok(organiser.fetch_optional(executor).await?.flatten())
}
