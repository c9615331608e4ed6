//! Limiting how many tournaments are in memory at once.

use std::pin::Pin;
use std::time::Duration;

use uuid::Uuid;

use super::Tournaments;
use crate::budget::{BudgetScope, FairQueue, QueueSettings};
use crate::service::{Result, Settings};
use crate::store::tournaments::entries;

/// A tournament with more entries than this is large.
const MAX_SMALL_ENTRIES: i64 = 256;

/// Two queues, so that a small tournament never waits for a large one.
pub struct Slots {
    small: FairQueue,
    large: FairQueue,
}

impl Slots {
    pub fn new(settings: &Settings) -> Self {
        let queue = |name, slots| {
            let (max_waiting, timeout) = (32, Duration::from_secs(10));
            FairQueue::new(QueueSettings { name, slots, max_waiting, timeout, limits_shares: settings.rate_limit })
        };
        Self { small: queue("room for tournaments", 12), large: queue("room for large tournaments", 2) }
    }
}

impl Tournaments {
    /// Runs work that holds a tournament's entries and history in memory. The CPU budget is checked only before it
    /// starts, or a request that costs more than a whole budget could never finish. The work is boxed to keep callers'
    /// futures small.
    pub(super) async fn with_slot<T>(&self, id: Uuid, work: Pin<Box<impl Future<Output = Result<T>>>>) -> Result<T> {
        let Slots { small, large } = &self.slots;
        self.cpu_pool.check_budget()?;
        let is_small = entries::count(&self.pool, id).await?.places_taken <= MAX_SMALL_ENTRIES;
        let _slot = if is_small { small } else { large }.acquire().await?;
        self.cpu_pool.check_budget()?;
        BudgetScope::admitted().enter(work).await
    }
}
