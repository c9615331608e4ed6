//! Updating ratings when a game finishes.

use super::Ratings;
use crate::competition::rating::{self, PlayerResult, Rating};
use crate::game::{GameEvent, GameStatus, Occupant};
use crate::rules::Seat;
use crate::service::Result;
use crate::service::games::LoadedNotice;
use crate::store::Connection;
use crate::store::ratings::{self, RatingChangeRow, RatingRow};

impl Ratings {
    /// A game is rated exactly once, because its one end-of-game notice is deleted in the same transaction.
    pub(in crate::service) async fn rate(
        &self,
        transaction: &mut Connection,
        loaded_notice: &LoadedNotice<'_>,
    ) -> Result<()> {
        let (game, table) = (loaded_notice.game, loaded_notice.game.table());
        if loaded_notice.notice.event != GameEvent::Over
            || game.state.status != GameStatus::Finished
            || !game.is_rated()
        {
            return Ok(());
        }
        let seated: Vec<_> = game.state.occupants.iter().filter_map(|occupant| occupant.player_id).collect();
        let held = ratings::lock(transaction, table.rules().kind(), &seated).await?;
        // A deleted player has no rating, so the others are rated as if against a new player.
        let rated = |occupant: &Occupant| held.iter().find(|rated| Some(rated.player_id) == occupant.player_id);
        let finisher = |(seat, occupant): (Seat, &Occupant)| PlayerResult {
            before: rated(occupant).map_or(Rating::INITIAL, |rated| rated.rating),
            side: seat.index().min(table.partner(seat).unwrap_or(seat).index()),
            rank: table.rank(&game.state.position, seat).unwrap_or_default(),
            abandoned: occupant.is_taken_over(),
        };
        let finishers: Vec<_> = game.occupants().map(finisher).collect();
        for (occupant, rating) in game.state.occupants.iter().zip(rating::after_game(&finishers)) {
            let Some(&before) = rated(occupant) else { continue };
            let change = RatingChangeRow {
                after: RatingRow { rating, games: before.games + 1, ..before },
                game_id: game.id,
                ended_at: game.state.at,
                rank: game.rank_of(before.player_id).unwrap_or_default(),
                before: before.rating.rating,
            };
            ratings::save_change(transaction, &change).await?;
        }
        Ok(())
    }
}
