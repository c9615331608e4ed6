//! What becomes of an entry: accepting, checking in, withdrawing and being disqualified. Each is safe to ask for again.

use std::slice;

use uuid::Uuid;

use super::entering::{admit, check_entries_open, check_room};
use super::{EntryView, Tournaments, access, not_running};
use crate::service::accounts::SignedIn;
use crate::service::shared::tournament_roles::organises;
use crate::service::{Caller, ClientAddress, Player, Result, ServiceError};
use crate::store::tournaments::entries::{self, Entry, EntryStatus};
use crate::store::tournaments::{Header, Status, members};
use crate::store::{self, Connection, Transaction};

impl Tournaments {
    /// For an answer by mail, which names no entry.
    pub(in crate::service) async fn answer_tournament_invitation(
        &self,
        player: Player,
        id: Uuid,
        accepts: bool,
    ) -> Result<()> {
        let (caller, mut transaction) = (Caller::Player(player), store::begin(&self.pool).await?);
        let mut header = access::lock(&mut transaction, caller, id).await?;
        let entry = entry_of_player(&mut transaction, id, player.id).await?;
        let mut entry = entry.ok_or_else(|| ServiceError::no_such("invitation"))?;
        if accepts {
            accept(&mut transaction, caller, &header, entry).await?;
        } else if entry.entrant.is_some() {
            return Err(ServiceError::conflict("already_entered", "the entry is in the draw: withdraw it instead"));
        } else if !entry.has_left() {
            return self.take_out(transaction, &mut header, &mut entry, EntryStatus::Withdrawn).await;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn check_in(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let header = access::lock(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &header, entry).await?;
        if !matches!(entry.status, EntryStatus::Entered | EntryStatus::Absent) {
            return Err(ServiceError::conflict(
                "not_entered",
                "only an entry that has been accepted, and not left, checks in",
            ));
        }
        if !entry.checked_in {
            let opens = header.regulations.check_in_opens_at.filter(|_| !organises(caller, &header));
            if let Some(opens) = opens.filter(|&opens| header.now < opens) {
                return Err(ServiceError::conflict("check_in_not_open", format!("check-in opens at {opens}")));
            }
            entry.checked_in = true;
            if entry.status == EntryStatus::Absent {
                readmit(&mut transaction, &header, &mut entry).await?;
            }
            entries::save(&mut *transaction, slice::from_ref(&entry)).await?;
        }
        transaction.commit().await?;
        Ok(EntryView::of(&entry, &header))
    }

    /// It is also how an invitation is declined.
    pub async fn withdraw_entry(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut header = access::lock(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &header, entry).await?;
        if !entry.has_left() {
            if header.ended_at.is_some() {
                return Err(not_running(&header));
            }
            self.take_out(transaction, &mut header, &mut entry, EntryStatus::Withdrawn).await?;
        }
        Ok(EntryView::of(&entry, &header))
    }

    pub async fn disqualify(&self, caller: Caller, id: Uuid, entry: Uuid) -> Result<EntryView> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut header = access::lock_as_organiser(&mut transaction, caller, id).await?;
        let mut entry = own_entry(&mut transaction, caller, &header, entry).await?;
        self.take_out(transaction, &mut header, &mut entry, EntryStatus::Disqualified).await?;
        Ok(EntryView::of(&entry, &header))
    }

    /// Signs in a player who was made from a name, once, so that the organiser keeps no way into the account.
    pub async fn hand_over(&self, caller: Caller, address: ClientAddress, id: Uuid, player: Uuid) -> Result<SignedIn> {
        let mut transaction = store::begin(&self.pool).await?;
        access::lock_as_organiser(&mut transaction, caller, id).await?;
        entry_of_player(&mut transaction, id, player).await?.ok_or_else(|| ServiceError::no_such("player"))?;
        if !members::claim(&mut *transaction, id, player).await? {
            return Err(ServiceError::conflict("already_claimed", "this player is somebody's own already"));
        }
        // It is as good as a sign-up, so without an app's key it counts as one.
        if caller.player_id().is_some() {
            self.accounts.check_takes_guests(&mut *transaction, caller.community()).await?;
            self.limits.sign_ups.take(address)?;
        }
        let signed_in = self.accounts.start_session(&mut transaction, player).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    /// Takes an entry out of a tournament that the transaction has locked, and commits.
    pub(super) async fn take_out(
        &self,
        mut transaction: Transaction,
        header: &mut Header,
        entry: &mut Entry,
        status: EntryStatus,
    ) -> Result<()> {
        let was_playing = entry.status == EntryStatus::Entered && header.status == Status::Running;
        entry.status = status;
        entries::save(&mut *transaction, slice::from_ref(entry)).await?;
        if !was_playing {
            return Ok(transaction.commit().await?);
        }
        let game = self.leave_table(&mut transaction, header, entry.id).await?;
        self.commit_and_move_on(transaction, header, game.as_slice()).await
    }
}

/// Accepts for the caller, or for all of the entry if the caller is its app.
pub(super) async fn accept(
    transaction: &mut Connection,
    caller: Caller,
    header: &Header,
    mut entry: Entry,
) -> Result<Entry> {
    match entry.status {
        EntryStatus::Entered => return Ok(entry),
        EntryStatus::Disqualified => return Err(ServiceError::conflict("entry_closed", "this entry is disqualified")),
        EntryStatus::Withdrawn if entry.entrant.is_some() => {
            return Err(ServiceError::conflict(
                "entry_closed",
                "an entry that has withdrawn from play cannot come back",
            ));
        }
        EntryStatus::Invited | EntryStatus::Absent | EntryStatus::Withdrawn => {}
    }
    for member in &mut entry.members {
        let Some(player) = member.player_id.filter(|_| !member.is_unclaimed) else { continue };
        // One who comes back does not bring their partner with them: it may be the partner who left.
        let still_agrees = member.has_accepted && entry.status != EntryStatus::Withdrawn;
        member.has_accepted = still_agrees || caller.player_id().is_none_or(|own| own == player);
        members::set_accepted(&mut *transaction, header.id, player, member.has_accepted).await?;
    }
    readmit(transaction, header, &mut entry).await?;
    entries::save(transaction, slice::from_ref(&entry)).await?;
    Ok(entry)
}

async fn readmit(transaction: &mut Connection, header: &Header, entry: &mut Entry) -> Result<()> {
    check_entries_open(header)?;
    let mut headcount = entries::count(transaction, header.id).await?;
    // An invitation has kept its place.
    if entry.status != EntryStatus::Invited {
        check_room(header, &headcount)?;
    }
    entry.status = EntryStatus::Invited;
    admit(header, entry, &mut headcount);
    Ok(())
}

pub(super) async fn entry_of_player(connection: &mut Connection, id: Uuid, player: Uuid) -> Result<Option<Entry>> {
    let entry = members::entry_of(&mut *connection, id, Some(player), None).await?;
    Ok(entries::load(connection, id, entry.as_slice()).await?.pop())
}

/// An entry that the caller is part of, or organises.
async fn own_entry(transaction: &mut Connection, caller: Caller, header: &Header, id: Uuid) -> Result<Entry> {
    let entry =
        entries::load(transaction, header.id, &[id]).await?.pop().ok_or_else(|| ServiceError::no_such("entry"))?;
    if !organises(caller, header) && entry.player_ids().all(|player| player != caller.id()) {
        return Err(ServiceError::Forbidden("only the entry's own players, or the organiser, may do this".into()));
    }
    Ok(entry)
}
