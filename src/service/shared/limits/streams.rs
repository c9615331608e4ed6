//! The quota on streams and long polls.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::ClientAddress;
use crate::metrics::METRICS;
use crate::service::accounts::{Identity, Session};
use crate::service::{Result, Service, ServiceError};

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
    service: Arc<Service>,
    holder: Holder,
    session: Option<Session>,
}

impl Streams {
    fn counts(&self) -> MutexGuard<'_, HashMap<Holder, u32>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl StreamSlot {
    pub fn take(service: Arc<Service>, identity: Identity, address: ClientAddress) -> Result<Self> {
        let set = &service.settings.limits;
        let (holder, most, session) = match identity {
            Identity::Player(session) => (Holder::Caller(session.player.id), set.player_streams, Some(session)),
            Identity::App(app) => (Holder::Caller(app.id), set.app_streams, None),
            Identity::Nobody | Identity::Refused(_) => (Holder::Address(address), set.address_streams, None),
        };
        let held = *service.limits.streams.counts().entry(holder).and_modify(|held| *held += 1).or_insert(1);
        METRICS.streams.inc();
        let slot = Self { service, holder, session };
        if slot.service.settings.rate_limit && most != 0 && held > most {
            let detail = format!("the limit is {most} streams and long polls at once: close one first");
            return Err(ServiceError::TooMany { detail, retry_after: RETRY_AFTER });
        }
        Ok(slot)
    }

    /// Whether its player has since been signed out, banned or deleted, and must hear no more.
    pub fn is_revoked(&self) -> bool {
        self.session.is_some_and(|session| self.service.has_ended(session))
    }
}

impl Drop for StreamSlot {
    fn drop(&mut self) {
        METRICS.streams.dec();
        if let Entry::Occupied(mut held) = self.service.limits.streams.counts().entry(self.holder) {
            *held.get_mut() -= 1;
            if *held.get() == 0 {
                held.remove();
            }
        }
    }
}
