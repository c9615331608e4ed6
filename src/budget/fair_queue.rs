//! A fixed number of slots, shared in turn between groups and between the payers of each group.
//!
//! Work passes three first-come queues: its payer's, its group's and everyone's. Each lets only a few through to the
//! next, so a long backlog stays in its own payer's queue, and a newcomer waits behind a few pieces of work at most.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, timeout_at};

use super::payer::Group;
use super::shares::{Shares, Ticket};
use super::{Exhausted, Payer, Scope};

/// How long a request waits behind its own payer's other work.
const SHARE_TIMEOUT: Duration = Duration::from_secs(2);
/// An app's backend speaks for many people, so this many times more of its requests may wait.
const APP_FACTOR: usize = 16;

#[derive(Clone, Copy)]
pub struct QueueSettings {
    /// What a slot is, in the plural, for error messages.
    pub name: &'static str,
    pub slots: usize,
    /// How many requests of one player or address may wait. Each holds memory while it does.
    pub most_waiting: usize,
    pub timeout: Duration,
    /// Whether one payer is held to half of the slots, and one group to two thirds. They take turns either way.
    pub limits_shares: bool,
}

pub struct FairQueue {
    settings: QueueSettings,
    payers: Shares<Payer>,
    groups: Shares<Group>,
    slots: Arc<Semaphore>,
}

/// The right to use the resource, until it is dropped.
pub struct Slot {
    _slot: OwnedSemaphorePermit,
    _group: Ticket<Group>,
    _payer: Ticket<Payer>,
}

impl FairQueue {
    pub fn new(settings: QueueSettings) -> Self {
        let slots = Arc::new(Semaphore::new(settings.slots));
        Self { settings, payers: Shares::default(), groups: Shares::default(), slots }
    }

    /// Waits for a slot, for the current payer.
    pub async fn acquire(&self) -> Result<Slot, Exhausted> {
        let QueueSettings { name, slots, most_waiting, timeout, limits_shares } = self.settings;
        let (scope, began) = (Scope::current(), Instant::now());
        let (for_payer, for_group) =
            if limits_shares { (slots.div_ceil(2), slots - slots / 3) } else { (slots, slots) };
        let is_limited = limits_shares && scope.is_request;

        let mut payer = self.payers.join(scope.payer, for_payer);
        let most_waiting = most_waiting * if matches!(scope.payer, Payer::App(_)) { APP_FACTOR } else { 1 };
        if is_limited && payer.ahead >= for_payer + most_waiting {
            return Err(Exhausted::Share(name));
        }
        if timeout_at(began + if is_limited { SHARE_TIMEOUT } else { timeout }, payer.wait()).await.is_err() {
            // If no slot comes free for anyone, as in an outage, the payer is not to blame.
            let is_own_doing =
                is_limited && timeout_at(Instant::now() + SHARE_TIMEOUT / 4, self.slots.acquire()).await.is_ok();
            return Err(if is_own_doing { Exhausted::Share(name) } else { Exhausted::Server(name) });
        }
        let mut group = self.groups.join(scope.group(), for_group);
        let slot = async {
            group.wait().await;
            self.slots.clone().acquire_owned().await
        };
        let Ok(Ok(slot)) = timeout_at(began + timeout, slot).await else { return Err(Exhausted::Server(name)) };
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
        FairQueue::new(QueueSettings { name: "slots", slots, most_waiting: 20, timeout, limits_shares: true })
    }

    fn player(id: u128, app: Option<u128>, host: u8) -> Scope {
        let payer = Payer::Player { id: Uuid::from_u128(id), app_id: app.map(Uuid::from_u128) };
        Scope::request(payer, Ipv4Addr::new(192, 0, 2, host).into())
    }

    /// How many pieces of work run before the last one to arrive, when they all queue for one slot.
    async fn served_before_the_last(arrivals: Vec<Scope>) -> usize {
        let (queue, served) = (&queue(1), &Mutex::new(Vec::new()));
        let work = |(index, scope): (usize, &Scope)| {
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
        let outcomes: Vec<_> = greedy.iter_mut().map(FutureExt::now_or_never).collect();
        assert!(outcomes[..3].iter().all(|outcome| matches!(outcome, Some(Ok(_)))));
        assert!(outcomes[3..23].iter().all(Option::is_none));
        assert!(matches!(outcomes[23], Some(Err(Exhausted::Share("slots")))));
        assert!(matches!(player(2, None, 2).enter(queue.acquire()).now_or_never(), Some(Ok(_))));
    }
}
