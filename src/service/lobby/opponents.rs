//! A player's recent opponents.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Lobby;
use crate::game::{DateTime, PlayerView};
use crate::service::{Page, Paging, Player, Result};
use crate::store::games::history;

const RECENT_GAMES: i64 = 100;

/// An opponent or partner in your last 100 finished games.
#[derive(Serialize, ToSchema)]
pub struct Opponent {
    player: PlayerView,
    /// How many of those games they were in.
    games: i64,
    last_game_id: Uuid,
    last_played_at: DateTime,
}

impl Lobby {
    pub async fn my_opponents(&self, player: Player, paging: &Paging<(i64, Uuid)>) -> Result<Page<Opponent>> {
        let key = |met: &history::Opponent| (met.last_number, met.id);
        let mut met = history::opponents(&self.pool, player.id, RECENT_GAMES).await?;
        met.retain(|met| paging.last_seen().is_none_or(|last| key(met) < last));
        Ok(Page::by_key(met, paging.limit, key).map(|met| Opponent {
            player: PlayerView { id: met.id, name: met.name },
            games: met.games,
            last_game_id: met.last_game_id,
            last_played_at: met.last_played_at,
        }))
    }
}
