//! The budget of log entries that bots, autoplay and clocks write.

use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::lru_map::LruMap;
use super::rate_limiter::RateLimiter;
use crate::budget::Payer;

pub struct BotBudget {
    pub(super) player: RateLimiter,
    pub(super) app: RateLimiter,
    /// For what workers write for all the players at one address. Guests are free to create, and a worker keeps writing
    /// for them without further requests.
    pub(super) address: RateLimiter,
    pub(super) addresses: Mutex<LruMap<Uuid, IpAddr>>,
}

/// Whose budget a game's automatic entries come out of.
#[derive(Clone, Copy, Hash)]
pub struct BotPayer {
    pub payer: Payer,
    /// The games that a player is playing by hand have their own budget, so that games of bots alone cannot stall them.
    pub plays_by_hand: bool,
}

impl BotBudget {
    pub(super) fn record_address(&self, player: Uuid, address: IpAddr) {
        *self.addresses().entry(player, address) = address;
    }

    pub fn knows_address_of(&self, player: Uuid) -> bool {
        self.addresses().get(&player).is_some()
    }

    /// How long until the payer's budget is no longer overdrawn.
    pub fn debt(&self, payer: BotPayer, is_worker: bool) -> Duration {
        self.buckets(payer, is_worker).map(|(rate, key)| rate.debt(key)).max().unwrap_or_default()
    }

    pub fn charge(&self, payer: BotPayer, is_worker: bool, entries: usize) {
        self.buckets(payer, is_worker).for_each(|(rate, key)| rate.charge(key, entries as f64));
    }

    fn buckets(&self, key: BotPayer, is_worker: bool) -> impl Iterator<Item = (&RateLimiter, BotPayer)> {
        let (own, shared) = match key.payer {
            Payer::Player { id, app_id } => (&self.player, is_worker.then(|| self.shared_bucket(id, app_id))),
            _ => (&self.app, None),
        };
        std::iter::once((own, key)).chain(shared.map(|(rate, payer)| (rate, BotPayer { payer, ..key })))
    }

    /// A player's address is unknown after a restart, and if they have only played by mail.
    fn shared_bucket(&self, player: Uuid, app_id: Option<Uuid>) -> (&RateLimiter, Payer) {
        match (self.addresses().get(&player), app_id) {
            (Some(address), _) => (&self.address, Payer::Address(address)),
            (None, Some(app)) => (&self.app, Payer::App(app)),
            (None, None) => (&self.address, Payer::Worker("players with no known address")),
        }
    }

    fn addresses(&self) -> MutexGuard<'_, LruMap<Uuid, IpAddr>> {
        self.addresses.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
