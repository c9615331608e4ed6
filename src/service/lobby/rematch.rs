//! Rematches.

use uuid::Uuid;

use super::Lobby;
use crate::game::{Audience, Game, GameError, GameStatus, GameView, Occupant};
use crate::service::games::{JoinRequest, NewGame, insert_game};
use crate::service::{Caller, Player, Result, ServiceError};
use crate::store;
use crate::store::accounts::players;
use crate::store::lobby::rematches;

impl Lobby {
    /// Offers a rematch, or accepts the existing offer. A game has only one rematch, unless that is cancelled.
    pub async fn rematch(&self, player: Player, id: Uuid) -> Result<GameView> {
        let game = self.games.load_for_viewer(&player.into(), id).await?.game;
        if !game.is_seated(player.id) {
            return Err(GameError::NotYourSeat.into());
        }
        if game.state.status != GameStatus::Finished {
            let detail = format!("only a finished game has a rematch, and this one is {}", game.state.status.as_str());
            return Err(ServiceError::conflict("game_not_finished", detail));
        }
        // The loop repeats only if another player's offer was committed first. The next pass accepts it.
        loop {
            let offered = rematches::find(&self.pool, id).await?;
            if let Some(offered) = offered {
                let Game { state, metadata, .. } = self.games.load(offered).await?.game;
                if state.status != GameStatus::Aborted {
                    let request = JoinRequest { join_code: Some(metadata.join_code), ..JoinRequest::default() };
                    return self.games.join(player, offered, &request).await;
                }
            }
            let new =
                rematch_of(&game, player, &players::banned_or_deleted_among(&self.pool, &game.player_ids()).await?);
            let prepared = self.games.prepare_game(new).await?;
            let mut transaction = store::begin(&self.pool).await?;
            self.games
                .validate_new_game(
                    &mut transaction,
                    Caller::Player(player),
                    game.table(),
                    &prepared.game.state.occupants,
                )
                .await?;
            let opened = insert_game(&mut transaction, prepared).await?;
            if rematches::compare_and_swap(&mut *transaction, id, offered, opened.game.id).await? {
                transaction.commit().await?;
                return Ok(opened.game.view(&opened.context, Audience::Player(player.id)));
            }
            transaction.rollback().await?;
        }
    }
}

/// A private game with the same terms. The seats are rotated by one so that nobody keeps the first. The seats of
/// `removed` players are left open.
fn rematch_of(game: &Game, requester: Player, departed: &[Uuid]) -> NewGame {
    let occupant = |old: &Occupant| match old.player_id {
        Some(id) if id == requester.id => Occupant::player(id),
        Some(id) if departed.contains(&id) => Occupant::default(),
        Some(id) => Occupant::invited(id),
        None => old.clone(),
    };
    let mut occupants: Vec<_> = game.state.occupants.iter().map(occupant).collect();
    occupants.rotate_left(1);
    NewGame {
        dice: game.terms.dice,
        position: game.terms.position.clone(),
        clock: game.terms.clock,
        rated: game.is_rated(),
        creator_id: Some(requester.id),
        ..NewGame::new(game.metadata.community, game.table().clone(), occupants)
    }
}
