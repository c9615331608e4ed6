//! The budget of log entries that bots, autoplay and clocks write.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::rate::Rate;
use super::recent::Recent;
use crate::budget::Payer;

pub struct BotEntries {
    pub(super) player: Rate,
    pub(super) app: Rate,
    /// For what workers write for all the players of one address. Guests cost nothing to make, and a worker goes on
    /// writing for them with no further request.
    pub(super) address: Rate,
    pub(super) addresses: Mutex<Recent<Uuid, IpAddr>>,
}

/// Whose budget a game's automatic entries come out of.
#[derive(Clone, Copy, Hash)]
pub struct BotPayer {
    pub payer: Payer,
    /// The games that a player is playing by hand have their own budget, so that games of bots alone cannot stall them.
    pub plays_by_hand: bool,
}

impl BotEntries {
    pub(super) fn note_address(&self, player: Uuid, address: IpAddr) {
        *self.addresses().entry(player, address) = address;
    }

    pub fn knows_address_of(&self, player: Uuid) -> bool {
        self.addresses().get(&player).is_some()
    }

    /// How long it is until a payer is out of debt.
    pub fn debt(&self, payer: BotPayer, is_worker: bool) -> Duration {
        self.buckets(payer, is_worker).map(|(rate, key)| rate.debt(key)).max().unwrap_or_default()
    }

    pub fn charge(&self, payer: BotPayer, is_worker: bool, entries: usize) {
        self.buckets(payer, is_worker).for_each(|(rate, key)| rate.charge(key, entries as f64));
    }

    fn buckets(&self, key: BotPayer, is_worker: bool) -> impl Iterator<Item = (&Rate, BotPayer)> {
        let (own, shared) = match key.payer {
            Payer::Player { id, app_id } => (&self.player, is_worker.then(|| self.shared_bucket(id, app_id))),
            _ => (&self.app, None),
        };
        std::iter::once((own, key)).chain(shared.map(|(rate, payer)| (rate, BotPayer { payer, ..key })))
    }

    /// A player's address is unknown after a restart, and if they have only played by mail.
    fn shared_bucket(&self, player: Uuid, app_id: Option<Uuid>) -> (&Rate, Payer) {
        match (self.addresses().get(&player), app_id) {
            (Some(address), _) => (&self.address, Payer::Address(address)),
            (None, Some(app)) => (&self.app, Payer::App(app)),
            (None, None) => (&self.address, Payer::Worker("players with no known address")),
        }
    }

    fn addresses(&self) -> MutexGuard<'_, Recent<Uuid, IpAddr>> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
