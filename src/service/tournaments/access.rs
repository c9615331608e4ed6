//! Who may see a tournament, and who runs it.

use uuid::Uuid;

use crate::game::{Community, Game};
use crate::service::{Caller, Result, Service, ServiceError};
use crate::store::Connection;
use crate::store::tournaments::{self, Admission, Header, members};

/// An app runs its own tournaments, and may step into those of its players.
pub(super) fn organises(caller: Caller, header: &Header) -> bool {
    caller.community() == header.community && caller.player_id().is_none_or(|id| header.organiser_id == Some(id))
}

pub(super) async fn see(connection: &mut Connection, caller: Option<Caller>, id: Uuid) -> Result<Header> {
    let header = tournaments::find(&mut *connection, id).await?;
    let header = header.filter(|header| header.community == caller.map_or(Community::OPEN, Caller::community));
    match (header, caller) {
        (Some(header), _) if header.is_public => Ok(header),
        (_, None) => Err(ServiceError::Unauthorized("send `Authorization: Bearer` with a token or a key".into())),
        (Some(header), Some(caller))
            if header.regulations.admission == Admission::Open || takes_part(connection, caller, &header).await? =>
        {
            Ok(header)
        }
        _ => Err(ServiceError::no_such("tournament")),
    }
}

/// Holds a tournament that the caller may see, until the transaction ends.
pub(super) async fn lock(transaction: &mut Connection, caller: Caller, id: Uuid) -> Result<Header> {
    see(transaction, Some(caller), id).await?;
    tournaments::lock(transaction, id).await?.ok_or_else(|| ServiceError::no_such("tournament"))
}

pub(super) async fn lock_as_organiser(transaction: &mut Connection, caller: Caller, id: Uuid) -> Result<Header> {
    require_organiser(caller, see(transaction, Some(caller), id).await?)?;
    tournaments::lock(transaction, id).await?.ok_or_else(|| ServiceError::no_such("tournament"))
}

fn require_organiser(caller: Caller, header: Header) -> Result<Header> {
    if !organises(caller, &header) {
        return Err(ServiceError::Forbidden("only the tournament's organiser, or its app, may do this".into()));
    }
    Ok(header)
}

async fn takes_part(connection: &mut Connection, caller: Caller, header: &Header) -> Result<bool> {
    Ok(organises(caller, header) || members::entry_of(connection, header.id, caller.player_id(), None).await?.is_some())
}

impl Service {
    /// [`see`], for a caller who holds no connection.
    pub(super) async fn see_tournament(&self, caller: Option<Caller>, id: Uuid) -> Result<Header> {
        see(&mut *self.pool.acquire().await?, caller, id).await
    }

    pub(super) async fn see_as_organiser(&self, caller: Caller, id: Uuid) -> Result<Header> {
        require_organiser(caller, self.see_tournament(Some(caller), id).await?)
    }

    /// Whether the caller organises, or has entered, the tournament that a game is part of.
    pub(in crate::service) async fn follows_tournament_of(&self, caller: Option<Caller>, game: &Game) -> Result<bool> {
        let (Some(caller), Some(id)) = (caller, game.metadata.tournament_id) else { return Ok(false) };
        let mut connection = self.pool.acquire().await?;
        let Some(header) = tournaments::find(&mut *connection, id).await? else { return Ok(false) };
        takes_part(&mut connection, caller, &header).await
    }
}
