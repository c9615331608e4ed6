//! Rating a game that has finished.

use super::Ratings;
use crate::competition::rating::{self, Finisher, Rating};
use crate::game::{GameEvent, Occupant, Status};
use crate::rules::Seat;
use crate::service::Result;
use crate::service::games::News;
use crate::store::Connection;
use crate::store::ratings::{self, Change, Rated};

impl Ratings {
    /// A game has one notice that it is over, which this transaction takes off its queue. So it is rated once.
    pub(in crate::service) async fn rate(&self, transaction: &mut Connection, news: &News<'_>) -> Result<()> {
        let (game, table) = (news.game, news.game.table());
        if news.notice.event != GameEvent::Over || game.state.status != Status::Finished || !game.is_rated() {
            return Ok(());
        }
        let seated: Vec<_> = game.state.occupants.iter().filter_map(|occupant| occupant.player_id).collect();
        let held = ratings::hold(transaction, table.rules().kind(), &seated).await?;
        // A deleted player has no rating, so the others are rated as if they had met a newcomer.
        let rated = |occupant: &Occupant| held.iter().find(|rated| Some(rated.player_id) == occupant.player_id);
        let finisher = |(seat, occupant): (Seat, &Occupant)| Finisher {
            before: rated(occupant).map_or(Rating::NEWCOMER, |rated| rated.rating),
            side: seat.index().min(table.partner(seat).unwrap_or(seat).index()),
            rank: table.rank(&game.state.position, seat).unwrap_or_default(),
            deserted: occupant.is_taken_over(),
        };
        let finishers: Vec<_> = game.occupants().map(finisher).collect();
        for (occupant, rating) in game.state.occupants.iter().zip(rating::after(&finishers)) {
            let Some(&before) = rated(occupant) else { continue };
            let change = Change {
                after: Rated { rating, games: before.games + 1, ..before },
                game_id: game.id,
                ended_at: game.state.at,
                rank: game.rank_of(before.player_id).unwrap_or_default(),
                before: before.rating.rating,
            };
            ratings::apply(transaction, &change).await?;
        }
        Ok(())
    }
}
