//! Whom a player or an app may put at a table.

use uuid::Uuid;

use crate::game::Occupant;
use crate::rules::Table;
use crate::service::{Caller, Player, Result, Service, ServiceError};
use crate::store::accounts::{blocks, players};
use crate::store::{Connection, lobby};

impl Service {
    /// Refuses a game that its caller has no room or allowance for, or that names somebody banned, deleted or blocked.
    /// An app has no quota of open games, and seats whom it likes.
    pub(in crate::service) async fn vet_table(
        &self,
        connection: &mut Connection,
        caller: Caller,
        table: &Table,
        occupants: &[Occupant],
    ) -> Result<()> {
        let creator = caller.player_id();
        let guest = |occupant: &Occupant| occupant.player_id.or(occupant.invited_id).filter(|&id| Some(id) != creator);
        let seat_of =
            |ids: Vec<Uuid>| occupants.iter().position(|occupant| guest(occupant).is_some_and(|id| ids.contains(&id)));
        let guests: Vec<_> = occupants.iter().filter_map(guest).collect();
        if let Some(creator) = creator {
            self.check_open_games(&mut *connection, creator, None).await?;
        }
        self.limits.count_new_game(caller, table)?;
        if guests.is_empty() {
            return Ok(());
        }
        if let Some(seat) = seat_of(players::departed(&mut *connection, &guests).await?) {
            return Err(ServiceError::invalid(format!("/seats/{seat}/player_id"), "there is no such player"));
        }
        if let Some(creator) = creator
            && let Some(seat) = seat_of(blocks::around(connection, creator).await?)
        {
            return Err(ServiceError::Forbidden(format!("you block the player of seat {seat}, or they block you")));
        }
        creator.map_or(Ok(()), |creator| self.limits.count_invitations(creator, &guests))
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
