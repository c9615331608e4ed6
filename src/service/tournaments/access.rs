//! Who may see a tournament, and who runs it.

use uuid::Uuid;

use super::Tournaments;
use crate::game::Community;
use crate::service::shared::tournament_roles::{organises, takes_part};
use crate::service::{Caller, Result, ServiceError};
use crate::store::Connection;
use crate::store::tournaments::{self, Admission, Header};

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

impl Tournaments {
    /// [`see`], for a caller who holds no connection.
    pub(super) async fn see_tournament(&self, caller: Option<Caller>, id: Uuid) -> Result<Header> {
        see(&mut *self.pool.acquire().await?, caller, id).await
    }

    pub(super) async fn see_as_organiser(&self, caller: Caller, id: Uuid) -> Result<Header> {
        require_organiser(caller, self.see_tournament(Some(caller), id).await?)
    }
}
