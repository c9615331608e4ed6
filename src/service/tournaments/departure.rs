//! A player's tournaments, when they take their data away or are gone.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::participation::entry_of_player;
use super::{EntryView, TournamentView, progress, view};
use crate::service::{Result, Service};
use crate::store::tournaments::entries::EntryStatus;
use crate::store::tournaments::{self, Advance, Header, Status, Venue, lists};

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

impl Service {
    pub(in crate::service) async fn export_tournaments(
        &self,
        player: Uuid,
        before: Option<Uuid>,
        most: i64,
    ) -> Result<Vec<TournamentExport>> {
        let mut connection = self.pool.acquire().await?;
        let ids = lists::of_player(&mut *connection, player, before, most).await?;
        let mut exports = Vec::new();
        for header in tournaments::load(&mut *connection, &ids).await? {
            let entry = entry_of_player(&mut connection, header.id, player).await?;
            let entry = entry.map(|entry| EntryView::of(&entry, &header));
            exports.push(TournamentExport { tournament: view::of(&mut connection, header).await?, entry });
        }
        Ok(exports)
    }

    /// Withdraws a banned or deleted player's entries, and cancels what cannot go on without them.
    pub(in crate::service) async fn withdraw_from_tournaments(&self, player: Uuid) -> Result<()> {
        for id in lists::of_player(&self.pool, player, None, i64::MAX).await? {
            let mut transaction = self.begin().await?;
            let header = tournaments::lock(&mut transaction, id).await?;
            let Some(mut header) = header.filter(|header| header.ended_at.is_none()) else { continue };
            let entry = entry_of_player(&mut transaction, id, player).await?;
            if header.organiser_id == Some(player) && !runs_itself(&header) {
                progress::cancel(&mut transaction, &mut header).await?;
            } else if let Some(mut entry) = entry.filter(|entry| !entry.has_left()) {
                self.take_out(&mut transaction, &mut header, &mut entry, EntryStatus::Withdrawn).await?;
            }
            self.commit_with_orders(transaction).await?;
        }
        Ok(())
    }
}

fn runs_itself(Header { status, regulations, .. }: &Header) -> bool {
    *status == Status::Running && regulations.venue == Venue::Online && regulations.advance != Advance::Manual
}
