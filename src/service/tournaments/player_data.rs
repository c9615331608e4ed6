//! A player's tournaments in an account export, and after a ban or a deletion.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::admission::entry_of_player;
use super::{EntryView, TournamentView, Tournaments, view};
use crate::service::{App, Result};
use crate::store::accounts::{apps, players};
use crate::store::tournaments::entries::EntryStatus;
use crate::store::tournaments::{self, Advance, Header, Status, Venue, lists, members};
use crate::store::{self, Connection};

/// A tournament that a player organised or entered.
#[derive(Serialize, ToSchema)]
pub struct TournamentExport {
    tournament: TournamentView,
    #[serde(skip_serializing_if = "Option::is_none")]
    entry: Option<EntryView>,
}

impl TournamentExport {
    pub(in crate::service) fn id(&self) -> Uuid {
        self.tournament.id
    }
}

impl Tournaments {
    pub(in crate::service) async fn export_tournaments(
        &self,
        player: Uuid,
        before: Option<Uuid>,
        max: i64,
    ) -> Result<Vec<TournamentExport>> {
        let mut connection = self.pool.acquire().await?;
        let ids = lists::of_player(&mut *connection, player, before, max).await?;
        let mut exports = Vec::new();
        for header in tournaments::load(&mut *connection, &ids).await? {
            let entry = entry_of_player(&mut connection, header.id, player).await?;
            let entry = entry.map(|entry| EntryView::of(&entry, &header));
            exports.push(TournamentExport { tournament: view::of(&mut connection, header).await?, entry });
        }
        Ok(exports)
    }

    /// Withdraws a banned or deleted player's entries. Cancels their tournaments that need an organiser or have no
    /// people left.
    pub(in crate::service) async fn withdraw_from_tournaments(&self, player: Uuid) -> Result<()> {
        for id in lists::unfinished_of_player(&self.pool, player).await? {
            let mut transaction = store::begin(&self.pool).await?;
            let header = tournaments::lock(&mut transaction, id).await?;
            let Some(mut header) = header.filter(|header| header.ended_at.is_none()) else { continue };
            let entry = entry_of_player(&mut transaction, id, player).await?;
            let needs_them = header.organiser_id == Some(player) && !advances_automatically(&header);
            if needs_them || is_abandoned(&mut transaction, &header).await? {
                self.cancel_and_commit(transaction, &mut header).await?;
            } else if let Some(mut entry) = entry.filter(|entry| !entry.has_left()) {
                self.remove_entry(transaction, &mut header, &mut entry, EntryStatus::Withdrawn).await?;
            }
        }
        Ok(())
    }

    /// Cancels a revoked app's running tournaments of bots. One that has not started is checked at its start time.
    pub(in crate::service) async fn cancel_abandoned_tournaments(&self, app: App) -> Result<()> {
        for id in lists::unfinished_of_app(&self.pool, app.id).await? {
            if let Some(header) = tournaments::find(&self.pool, id).await?.filter(|header| header.started_at.is_some())
            {
                self.cancel_if_abandoned(&header).await?;
            }
        }
        Ok(())
    }

    /// Returns whether it was abandoned.
    pub(super) async fn cancel_if_abandoned(&self, header: &Header) -> Result<bool> {
        if !is_abandoned(&mut *self.pool.acquire().await?, header).await? {
            return Ok(false);
        }
        let mut transaction = store::begin(&self.pool).await?;
        let header = tournaments::lock(&mut transaction, header.id).await?;
        if let Some(mut header) = header.filter(|header| header.ended_at.is_none()) {
            self.cancel_and_commit(transaction, &mut header).await?;
        }
        Ok(true)
    }
}

/// Whether an online tournament has no people in it, and its organiser has been banned, deleted or revoked.
async fn is_abandoned(connection: &mut Connection, header: &Header) -> Result<bool> {
    let is_organiser_gone = match header.organiser_id {
        Some(organiser) => !players::departed(&mut *connection, &[organiser]).await?.is_empty(),
        None => apps::has_key(&mut *connection, header.community.0).await? != Some(true),
    };
    Ok(is_organiser_gone
        && header.regulations.venue == Venue::Online
        && !members::has_people(connection, header.id).await?)
}

fn advances_automatically(Header { status, regulations, .. }: &Header) -> bool {
    *status == Status::Running && regulations.venue == Venue::Online && regulations.advance != Advance::Manual
}
