//! A caller's role in a tournament. It decides who may see the tournament, and who may watch its games.

use crate::service::{Caller, Result};
use crate::store::Connection;
use crate::store::tournaments::{TournamentRow, members};

/// True for the organiser. An app also counts as the organiser of its players' tournaments.
pub fn is_organiser(caller: Caller, header: &TournamentRow) -> bool {
    caller.community() == header.community && caller.player_id().is_none_or(|id| header.organiser_id == Some(id))
}

pub async fn is_participant(connection: &mut Connection, caller: Caller, header: &TournamentRow) -> Result<bool> {
    Ok(is_organiser(caller, header)
        || members::find_entry_id(connection, header.id, caller.player_id(), None).await?.is_some())
}
