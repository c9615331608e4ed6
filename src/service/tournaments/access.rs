//! Permission to view and to manage a tournament.

use uuid::Uuid;

use super::Tournaments;
use crate::game::Community;
use crate::service::shared::tournament_roles::{is_organiser, is_participant};
use crate::service::{Caller, Result, ServiceError};
use crate::store::Connection;
use crate::store::tournaments::{self, Admission, Header};

pub(super) async fn load(connection: &mut Connection, caller: Option<Caller>, id: Uuid) -> Result<Header> {
    let header = tournaments::find(&mut *connection, id).await?;
    let header = header.filter(|header| header.community == caller.map_or(Community::OPEN, Caller::community));
    match (header, caller) {
        (Some(header), _) if header.is_public => Ok(header),
        (_, None) => Err(ServiceError::Unauthorized("send `Authorization: Bearer` with a token or a key".into())),
        (Some(header), Some(caller))
            if header.regulations.admission == Admission::Open
                || is_participant(connection, caller, &header).await? =>
        {
            Ok(header)
        }
        _ => Err(ServiceError::not_found("tournament")),
    }
}

/// Locks a tournament that the caller may see, until the transaction ends.
pub(super) async fn lock(transaction: &mut Connection, caller: Caller, id: Uuid) -> Result<Header> {
    load(transaction, Some(caller), id).await?;
    tournaments::lock(transaction, id).await?.ok_or_else(|| ServiceError::not_found("tournament"))
}

pub(super) async fn lock_as_organiser(transaction: &mut Connection, caller: Caller, id: Uuid) -> Result<Header> {
    require_organiser(caller, load(transaction, Some(caller), id).await?)?;
    tournaments::lock(transaction, id).await?.ok_or_else(|| ServiceError::not_found("tournament"))
}

fn require_organiser(caller: Caller, header: Header) -> Result<Header> {
    if !is_organiser(caller, &header) {
        return Err(ServiceError::Forbidden("only the tournament's organiser, or its app, may do this".into()));
    }
    Ok(header)
}

impl Tournaments {
    /// Like [`load`], for a caller that holds no connection.
    pub(super) async fn load_for_viewer(&self, caller: Option<Caller>, id: Uuid) -> Result<Header> {
        load(&mut *self.pool.acquire().await?, caller, id).await
    }

    pub(super) async fn load_for_organiser(&self, caller: Caller, id: Uuid) -> Result<Header> {
        require_organiser(caller, self.load_for_viewer(Some(caller), id).await?)
    }
}
