//! The owner of a game, whose budget pays for the background work that it causes.

use std::collections::HashMap;

use uuid::Uuid;

use crate::game::Community;
use crate::store::{Executor, Result};

pub struct GameOwner {
    pub community: Community,
    /// The creator, the tournament's organiser, or one of a matched game's players. `None` for an app's game.
    pub player_id: Option<Uuid>,
    /// The seq of the game's last log entry.
    pub seq: i32,
}

/// The owners by game id. Games that do not exist are left out.
pub async fn owners(executor: impl Executor<'_>, ids: &[Uuid]) -> Result<HashMap<Uuid, GameOwner>> {
    // The games are selected in their own materialized CTE, so that Citus can fetch them from their shards.
    let rows = sqlx::query!(
        r#"with g as materialized (
               select id, community, creator_id, tournament_id, player_ids[1] as first_id, seq from games where id = any($1)
           )
           select id as "id!", community as "community!", seq as "seq!",
                  coalesce(creator_id, (select organiser_id from tournaments t where t.id = tournament_id),
                           case when community = $2 then first_id end) as player_id
           from g"#,
        ids,
        Community::OPEN.0
    );
    let rows = rows.fetch_all(executor).await?.into_iter();
    Ok(rows
        .map(|row| (row.id, GameOwner { community: Community(row.community), player_id: row.player_id, seq: row.seq }))
        .collect())
}

/// The unfinished games that an app created, and in which no player is seated or invited.
pub async fn without_players(executor: impl Executor<'_>, app: Uuid) -> Result<Vec<Uuid>> {
    sqlx::query_scalar!(
        "select id from games
         where check_at is not null and community = $1 and tournament_id is null and cardinality(player_ids) = 0",
        app
    )
    .fetch_all(executor)
    .await
}
