//! Finding the games in which something has fallen due.

use uuid::Uuid;

use crate::store::{Executor, Pool, Result};

/// Games wait in two lanes, so that no deadline queues behind a bot's thinking.
#[derive(Clone, Copy, PartialEq)]
pub enum Lane {
    Clocks,
    Bots,
}

pub struct Claim {
    pub games: Vec<Uuid>,
    /// Whether any was due. Another server may have taken them all first, and then there may well be more.
    pub found_any: bool,
}

/// How many of the games that play themselves are looked at, to find those of other makers behind one maker's backlog.
const BOT_GAMES_COMPARED: i64 = 4096;

/// Leases due games for a few seconds, taking one of each maker in turn. The lease only saves work: it is the version
/// that makes each thing happen once.
pub async fn claim_due(pool: &Pool, lane: Lane, most: i64) -> Result<Claim> {
    let due = sqlx::query_scalar!(
        r#"with due as materialized (
               select id, check_at, coalesce(creator_id, tournament_id, community) as maker
               from games where plays_itself = $1 and check_at <= now() order by check_at limit $3
           )
           select id as "id!" from due
           order by row_number() over (partition by maker order by check_at), check_at limit $2"#,
        lane == Lane::Bots,
        most,
        if lane == Lane::Bots { BOT_GAMES_COMPARED } else { most }
    );
    let due = due.fetch_all(pool).await?;
    if due.is_empty() {
        return Ok(Claim { games: due, found_any: false });
    }
    // A statement of its own, because Citus writes to every shard unless the arguments name the games.
    let leased = sqlx::query_scalar!(
        "update games set check_at = now() + interval '5 seconds' where id = any($1) and check_at <= now() returning id",
        &due
    );
    Ok(Claim { games: leased.fetch_all(pool).await?, found_any: true })
}

/// The player who runs a tournament, and so pays for its games of bots. `None` if an app does.
pub async fn organiser(executor: impl Executor<'_>, tournament: Uuid) -> Result<Option<Uuid>> {
    let organiser = sqlx::query_scalar!("select organiser_id from tournaments where id = $1", tournament);
    Ok(organiser.fetch_optional(executor).await?.flatten())
}
