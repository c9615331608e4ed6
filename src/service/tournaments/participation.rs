//! Declining, checking in, withdrawing, disqualifying and handing over. All but the last are safe to retry.

use std::slice;

use uuid::Uuid;

use super::admission::{accept, entry_of_player, readmit};
use super::{EntryView, Tournaments, access, not_running};
use crate::service::accounts::SignedIn;
use crate::service::shared::tournament_roles::is_organiser;
use crate::service::{Caller, ClientAddress, Player, Result, ServiceError};
use crate::store::tournaments::entries::{self, EntryStatus, TournamentEntry};
use crate::store::tournaments::{TournamentRow, TournamentStatus, members};
use crate::store::{self, Connection, Transaction};

impl Tournaments {
    /// Accepts or declines by mail, where the answer names no entry.
    pub(in crate::service) async fn answer_tournament_invitation(
        &self,
        player: Player,
        id: Uuid,
        accepts: bool,
    ) -> Result<()> {
        let (caller, mut transaction) = (Caller::Player(player), store::begin(&self.pool).await?);
        let mut tournament = access::lock(&mut transaction, caller, id).await?;
        let entry = entry_of_player(&mut transaction, id, player.id).await?;
        let mut entry = entry.ok_or_else(|| ServiceError::not_found("invitation"))?;
        if accepts {
            accept(&mut transaction, caller, &tournament, entry).await?;
        } else if entry.entrant.is_some() {
            return Err(ServiceError::conflict("already_entered", "the entry is in the draw: withdraw it instead"));
        } else if !entry.has_left() {
            return self.remove_entry(transaction, &mut tournament, &mut entry, EntryStatus::Withdrawn).await;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn check_in(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let tournament = access::lock(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &tournament, entry).await?;
        if !matches!(entry.status, EntryStatus::Entered | EntryStatus::Absent) {
            return Err(ServiceError::conflict(
                "not_entered",
                "only an entry that has been accepted, and not left, checks in",
            ));
        }
        if !entry.checked_in {
            let opens = tournament.regulations.check_in_opens_at.filter(|_| !is_organiser(caller, &tournament));
            if let Some(opens) = opens.filter(|&opens| tournament.now < opens) {
                return Err(ServiceError::conflict("check_in_not_open", format!("check-in opens at {opens}")));
            }
            entry.checked_in = true;
            if entry.status == EntryStatus::Absent {
                readmit(&mut transaction, &tournament, &mut entry).await?;
            }
            entries::save(&mut *transaction, slice::from_ref(&entry)).await?;
        }
        transaction.commit().await?;
        Ok(EntryView::of(&entry, &tournament))
    }

    /// Also declines an invitation.
    pub async fn withdraw_entry(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut tournament = access::lock(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &tournament, entry).await?;
        if !entry.has_left() {
            if tournament.ended_at.is_some() {
                return Err(not_running(&tournament));
            }
            self.remove_entry(transaction, &mut tournament, &mut entry, EntryStatus::Withdrawn).await?;
        }
        Ok(EntryView::of(&entry, &tournament))
    }

    pub async fn disqualify(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut tournament = access::lock_as_organiser(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &tournament, entry).await?;
        self.remove_entry(transaction, &mut tournament, &mut entry, EntryStatus::Disqualified).await?;
        Ok(EntryView::of(&entry, &tournament))
    }

    /// Creates a session for a player who was created from a name. It works only once, so the organiser keeps no access
    /// to the account.
    pub async fn hand_over(&self, caller: Caller, address: ClientAddress, id: Uuid, player: Uuid) -> Result<SignedIn> {
        let mut transaction = store::begin(&self.pool).await?;
        access::lock_as_organiser(&mut transaction, caller, id).await?;
        entry_of_player(&mut transaction, id, player).await?.ok_or_else(|| ServiceError::not_found("player"))?;
        if !members::claim(&mut *transaction, id, player).await? {
            return Err(ServiceError::conflict("already_claimed", "this player is somebody's own already"));
        }
        // It is equivalent to a sign-up, so without an app's key the same checks and limit apply.
        if caller.player_id().is_some() {
            self.accounts.check_guests_allowed(&mut *transaction, caller.community()).await?;
            self.limits.sign_ups.take(address)?;
        }
        let signed_in = self.accounts.start_session(&mut transaction, player).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    /// Removes an entry from a tournament that the transaction has locked, and commits.
    pub(super) async fn remove_entry(
        &self,
        mut transaction: Transaction,
        tournament: &mut TournamentRow,
        entry: &mut TournamentEntry,
        status: EntryStatus,
    ) -> Result<()> {
        let was_playing = entry.status == EntryStatus::Entered && tournament.status == TournamentStatus::Running;
        entry.status = status;
        entries::save(&mut *transaction, slice::from_ref(entry)).await?;
        if !was_playing {
            return Ok(transaction.commit().await?);
        }
        let game = self.leave_table(&mut transaction, tournament, entry.id).await?;
        self.commit_and_advance(transaction, tournament, game.as_slice()).await
    }
}

/// Loads an entry that the caller belongs to or organises.
async fn own_entry(
    transaction: &mut Connection,
    caller: Caller,
    tournament: &TournamentRow,
    id: Uuid,
) -> Result<TournamentEntry> {
    let entry = entries::load(transaction, tournament.id, &[id])
        .await?
        .pop()
        .ok_or_else(|| ServiceError::not_found("entry"))?;
    if !is_organiser(caller, tournament) && entry.player_ids().all(|player| player != caller.id()) {
        return Err(ServiceError::Forbidden("only the entry's own players, or the organiser, may do this".into()));
    }
    Ok(entry)
}
