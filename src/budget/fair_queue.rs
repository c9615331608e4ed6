//! A fair queue for a fixed number of slots, such as database connections or threads.
//!
//! Work passes through three FIFO semaphores: its payer's, its group's and the global one. Each admits only a few tasks
//! to the next. So a long backlog stays in its own payer's queue, and a new payer waits behind a few tasks at most.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::keyed_semaphore::{KeyedPermit, KeyedSemaphore};
use super::payer::Group;
use super::{BudgetScope, Exhausted, Payer};

/// How long a request waits behind its own payer's other work.
const PAYER_QUEUE_TIMEOUT: Duration = Duration::from_secs(2);
/// An app may have this many times more waiting requests than a player, because its backend serves many people.
const APP_WAITING_FACTOR: usize = 16;

#[derive(Clone, Copy)]
pub struct QueueSettings {
    /// The resource's name in the plural, for error messages.
    pub name: &'static str,
    pub slots: usize,
    /// How many requests of one player or address may wait. Each holds memory while it does.
    pub max_waiting: usize,
    pub timeout: Duration,
    /// Whether one payer is limited to half of the slots, and one group to two thirds. Queueing is fair either way.
    pub limits_shares: bool,
}

pub struct FairQueue {
    settings: QueueSettings,
    payers: KeyedSemaphore<Payer>,
    groups: KeyedSemaphore<Group>,
    slots: Arc<Semaphore>,
}

/// A permit to use the resource, released on drop.
pub struct Slot {
    _slot: OwnedSemaphorePermit,
    _group: KeyedPermit<Group>,
    _payer: KeyedPermit<Payer>,
}

impl FairQueue {
    pub fn new(settings: QueueSettings) -> Self {
        let slots = Arc::new(Semaphore::new(settings.slots));
        Self { settings, payers: KeyedSemaphore::default(), groups: KeyedSemaphore::default(), slots }
    }

    /// Waits for a slot on behalf of the current payer.
    pub async fn acquire(&self) -> Result<Slot, Exhausted> {
        let QueueSettings { name, slots, max_waiting, timeout, limits_shares } = self.settings;
        let (scope, started_at) = (BudgetScope::current(), Instant::now());
        let (payer_limit, group_limit) =
            if limits_shares { (slots.div_ceil(2), slots - slots / 3) } else { (slots, slots) };
        let is_limited = limits_shares && scope.is_request;

        let mut payer = self.payers.join(scope.payer, payer_limit);
        let max_waiting = max_waiting * if matches!(scope.payer, Payer::App(_)) { APP_WAITING_FACTOR } else { 1 };
        if is_limited && payer.ahead >= payer_limit + max_waiting {
            return Err(Exhausted::Share(name));
        }
        if timeout_at(started_at + if is_limited { PAYER_QUEUE_TIMEOUT } else { timeout }, payer.wait()).await.is_err()
        {
            // Blame the payer only if a slot is available to others. In an outage none is.
            let is_over_share =
                is_limited && timeout_at(Instant::now() + PAYER_QUEUE_TIMEOUT / 4, self.slots.acquire()).await.is_ok();
            return Err(if is_over_share { Exhausted::Share(name) } else { Exhausted::Server(name) });
        }
        let mut group = self.groups.join(scope.group(), group_limit);
        let slot = async {
            group.wait().await;
            self.slots.clone().acquire_owned().await
        };
        let Ok(Ok(slot)) = timeout_at(started_at + timeout, slot).await else { return Err(Exhausted::Server(name)) };
        Ok(Slot { _slot: slot, _group: group, _payer: payer })
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;
    use std::sync::Mutex;

    use futures_util::FutureExt;
    use futures_util::future::join_all;
    use uuid::Uuid;

    use super::*;

    fn queue(slots: usize) -> FairQueue {
        let timeout = Duration::from_secs(60);
        FairQueue::new(QueueSettings { name: "slots", slots, max_waiting: 20, timeout, limits_shares: true })
    }

    fn player(id: u128, app: Option<u128>, host: u8) -> BudgetScope {
        let payer = Payer::Player { id: Uuid::from_u128(id), app_id: app.map(Uuid::from_u128) };
        BudgetScope::request(payer, Ipv4Addr::new(192, 0, 2, host).into())
    }

    /// How many tasks run before the last one to arrive, when all of them queue for one slot.
    async fn served_before_the_last(arrivals: Vec<BudgetScope>) -> usize {
        let (queue, served) = (&queue(1), &Mutex::new(Vec::new()));
        let work = |(index, scope): (usize, &BudgetScope)| {
            scope.enter(async move {
                let _slot = queue.acquire().await.unwrap();
                served.lock().unwrap().push(index);
                tokio::task::yield_now().await;
            })
        };
        join_all(arrivals.iter().enumerate().map(work)).await;
        served.lock().unwrap().iter().position(|&index| index == arrivals.len() - 1).unwrap()
    }

    #[tokio::test]
    async fn a_newcomer_does_not_wait_for_a_backlog_of_one_player_one_address_or_one_app() {
        let one_player = (0..20).map(|_| player(1, None, 1)).chain([player(2, None, 1)]);
        let one_address = (0..20).map(|id| player(id, None, 1)).chain([player(99, None, 2)]);
        let one_app = (0..20).map(|id| player(id, Some(1), id as u8)).chain([player(99, Some(2), 1)]);
        for arrivals in [one_player.collect(), one_address.collect(), one_app.collect()] {
            assert_eq!(served_before_the_last(arrivals).await, 1);
        }
    }

    #[tokio::test]
    async fn a_payer_gets_half_of_the_slots_and_a_short_queue() {
        let queue = queue(6);
        let mut greedy: Vec<_> = (0..24).map(|_| Box::pin(player(1, None, 1).enter(queue.acquire()))).collect();
        let results: Vec<_> = greedy.iter_mut().map(FutureExt::now_or_never).collect();
        assert!(results[..3].iter().all(|result| matches!(result, Some(Ok(_)))));
        assert!(results[3..23].iter().all(Option::is_none));
        assert!(matches!(results[23], Some(Err(Exhausted::Share("slots")))));
        assert!(matches!(player(2, None, 2).enter(queue.acquire()).now_or_never(), Some(Ok(_))));
    }
}
