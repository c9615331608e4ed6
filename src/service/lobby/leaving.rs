//! Giving up a seat, or an invitation to one, before the start.

use uuid::Uuid;

use super::{Lobby, refuse_in_a_tournament};
use crate::game::{Action, Game, Refusal};
use crate::service::{Player, Result, ServiceError, Viewer};
use crate::store::games::log;
use crate::store::lobby;

const ENTRIES_AT_ONCE: u32 = 50;

impl Lobby {
    pub async fn leave(&self, player: Player, id: Uuid) -> Result<()> {
        self.step_out(player, id, |_| Ok(())).await
    }

    pub async fn decline(&self, player: Player, id: Uuid) -> Result<()> {
        self.step_out(player, id, |game| {
            if game.seats(player.id) {
                return Err(ServiceError::conflict("already_joined", "you have joined this game: leave it, or resign"));
            }
            Ok(())
        })
        .await
    }

    async fn step_out(&self, player: Player, id: Uuid, check: impl Fn(&Game) -> Result<()>) -> Result<()> {
        let stepped = self.games.update(id, |draft| {
            let game = draft.game();
            if game.seats(player.id) || game.invites(player.id) {
                refuse_in_a_tournament(game)?;
                check(game)?;
            }
            Ok(draft.leave(player.id)?)
        });
        let change = stepped.await?;
        // Whoever has left a private game can no longer see it, yet must get the same answer if they ask again.
        if change.is_new || self.once_had_a_seat(player, &change.game).await? {
            return Ok(());
        }
        Viewer::from(player).admit(&change.game)?;
        Err(Refusal::NotYourSeat.into())
    }

    async fn once_had_a_seat(&self, player: Player, game: &Game) -> Result<bool> {
        let id = Some(player.id);
        for first in (0..=game.state.seq).step_by(ENTRIES_AT_ONCE as usize) {
            for entry in log::read(&self.pool, game.id, first..=first + ENTRIES_AT_ONCE - 1).await? {
                match entry.action {
                    Action::Created { seats, .. }
                        if seats.iter().any(|seat| seat.player_id.or(seat.invited_id) == id) =>
                    {
                        return Ok(true);
                    }
                    Action::Joined { player_id, .. } if player_id == id => return Ok(true),
                    Action::Started => return Ok(false),
                    _ => {}
                }
            }
        }
        Ok(false)
    }

    pub(in crate::service) async fn decline_invitations_from(&self, player: Player, creator: Uuid) -> Result<()> {
        for game in lobby::open_games(&self.pool, player.id).await? {
            if game.is_invitation && game.creator_id == Some(creator) {
                match self.decline(player, game.id).await {
                    // It has just been accepted, or called off.
                    Err(ServiceError::Conflict { .. }) => {}
                    declined => declined?,
                }
            }
        }
        Ok(())
    }
}
