//! A caller's role in a tournament. It decides who may see the tournament, and who may watch its games.

use crate::service::{Caller, Result};
use crate::store::Connection;
use crate::store::tournaments::{Header, members};

/// An app runs its own tournaments, and may step into those of its players.
pub fn organises(caller: Caller, header: &Header) -> bool {
    caller.community() == header.community && caller.player_id().is_none_or(|id| header.organiser_id == Some(id))
}

pub async fn takes_part(connection: &mut Connection, caller: Caller, header: &Header) -> Result<bool> {
    Ok(organises(caller, header) || members::entry_of(connection, header.id, caller.player_id(), None).await?.is_some())
}
