//! The quota on streams and long polls.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::{Accounts, Identity, Session};
use crate::metrics::METRICS;
use crate::service::{ClientAddress, Result, ServiceError};

/// About how long a dead connection takes to be noticed.
const RETRY_AFTER: Duration = Duration::from_secs(15);

#[derive(Default)]
pub(super) struct Streams(Mutex<HashMap<Holder, u32>>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Caller(Uuid),
    Address(ClientAddress),
}

/// The right to keep one request open, until it is dropped.
pub struct StreamSlot {
    accounts: Arc<Accounts>,
    holder: Holder,
    session: Option<Session>,
}

impl Streams {
    fn counts(&self) -> MutexGuard<'_, HashMap<Holder, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Accounts {
    /// Counts a stream or a long poll against its caller's quota.
    pub fn stream_slot(self: &Arc<Self>, identity: Identity, address: ClientAddress) -> Result<StreamSlot> {
        let set = &self.settings.limits;
        let (holder, most, session) = match identity {
            Identity::Player(session) => (Holder::Caller(session.player.id), set.player_streams, Some(session)),
            Identity::App(app) => (Holder::Caller(app.id), set.app_streams, None),
            Identity::Nobody | Identity::Refused(_) => (Holder::Address(address), set.address_streams, None),
        };
        let held = *self.streams.counts().entry(holder).and_modify(|held| *held += 1).or_insert(1);
        METRICS.streams.inc();
        let slot = StreamSlot { accounts: self.clone(), holder, session };
        if self.settings.rate_limit && most != 0 && held > most {
            let detail = format!("the limit is {most} streams and long polls at once: close one first");
            return Err(ServiceError::TooMany { detail, retry_after: RETRY_AFTER });
        }
        Ok(slot)
    }
}

impl StreamSlot {
    /// Whether its player has since been signed out, banned or deleted, and must hear no more.
    pub fn is_revoked(&self) -> bool {
        self.session.is_some_and(|session| self.accounts.has_ended(session))
    }
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        METRICS.streams.dec();
        if let Entry::Occupied(mut held) = self.accounts.streams.counts().entry(self.holder) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}
