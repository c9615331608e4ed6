//! The budget for the memory that large answers hold until they have been sent.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use uuid::Uuid;

use super::ClientAddress;
use crate::service::accounts::Identity;
use crate::service::{Failure, Result, Service};

const MIB: usize = 1 << 20;
const SERVER_BYTES: usize = 48 * MIB;
const APP_BYTES: usize = 16 * MIB;
const ADDRESS_BYTES: usize = 8 * MIB;
const PLAYER_BYTES: usize = 4 * MIB;
/// Each share shrinks to this once half of the server's budget is in use, so that a few callers cannot take all of it.
const BUSY_BYTES: usize = MIB / 2;
const RETRY_AFTER: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct Downloads(Mutex<Held>);

#[derive(Default)]
struct Held {
    total: usize,
    by_holder: HashMap<Holder, usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Caller(Uuid),
    Address(ClientAddress),
}

/// The right to hold some bytes of an answer, until it is dropped.
pub struct DownloadSlot {
    service: Arc<Service>,
    shares: Vec<(Holder, usize)>,
    bytes: usize,
}

impl Downloads {
    fn held(&self) -> MutexGuard<'_, Held> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl DownloadSlot {
    /// It is granted while any of the share is left, so that an answer larger than a whole share can still be sent.
    pub fn take(service: Arc<Service>, identity: Identity, address: ClientAddress, bytes: usize) -> Result<Self> {
        let address = (Holder::Address(address), ADDRESS_BYTES);
        let shares = match identity {
            _ if !service.settings.rate_limit => Vec::new(),
            // Guests cost nothing to make, so the address counts as well as the player.
            Identity::Player(session) => vec![(Holder::Caller(session.player.id), PLAYER_BYTES), address],
            Identity::App(app) => vec![(Holder::Caller(app.id), APP_BYTES)],
            Identity::Nobody | Identity::Refused(_) => vec![address],
        };
        let mut held = service.limits.downloads.held();
        let is_busy = held.total >= SERVER_BYTES / 2;
        let is_spent = |&(holder, share): &(Holder, usize)| {
            held.by_holder.get(&holder).is_some_and(|&used| used >= if is_busy { BUSY_BYTES } else { share })
        };
        if shares.iter().any(is_spent) {
            let detail = "too many large answers are on their way to you at once: read or close one first".into();
            return Err(Failure::TooMany { detail, retry_after: RETRY_AFTER });
        }
        if held.total >= SERVER_BYTES {
            return Err(Failure::Unavailable("the server is sending too many large answers"));
        }
        held.total += bytes;
        shares.iter().for_each(|&(holder, _)| *held.by_holder.entry(holder).or_default() += bytes);
        drop(held);
        Ok(Self { service, shares, bytes })
    }
}

impl Drop for DownloadSlot {
    fn drop(&mut self) {
        let mut held = self.service.limits.downloads.held();
        held.total -= self.bytes;
        for (holder, _) in &self.shares {
            if let Some(used) = held.by_holder.remove(holder).filter(|&used| used > self.bytes) {
                held.by_holder.insert(*holder, used - self.bytes);
            }
        }
    }
}
