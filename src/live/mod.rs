//! Wakes event streams and long polls, on this server and on others, when a log grows.
//!
//! A topic is the id of a game or of a player, and names that game's log or that player's events. A reader subscribes
//! to a topic, reads the log from its own seq, and waits to be told that there is more. A notification carries only a
//! seq, so losing or repeating one can delay an entry but never skip or repeat it.

mod relay;
mod single_flight;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};
use uuid::Uuid;

pub use self::single_flight::SingleFlight;
use crate::store::shared::notify::LogUpdate;

/// Tracks the newest known seq of each log that has a subscriber on this server, and wakes the subscribers.
#[derive(Default)]
pub struct LogNotifier {
    topics: Mutex<HashMap<Uuid, watch::Sender<i64>>>,
    /// The updates that have not yet been sent to the other servers.
    unsent: Mutex<HashMap<Uuid, i64>>,
    has_unsent: Notify,
}

pub struct Subscription {
    log_notifier: Arc<LogNotifier>,
    topic: Uuid,
    newest: watch::Receiver<i64>,
}

impl LogNotifier {
    pub fn subscribe(self: &Arc<Self>, topic: Uuid) -> Subscription {
        let newest = lock(&self.topics).entry(topic).or_insert_with(|| watch::Sender::new(-1)).subscribe();
        Subscription { log_notifier: self.clone(), topic, newest }
    }

    /// Tells subscribers on every server that a log has reached `seq`. Call it only after the commit.
    pub fn announce(&self, topic: Uuid, seq: i64) {
        self.wake_subscribers(LogUpdate { topic, seq });
        lock(&self.unsent).entry(topic).and_modify(|unsent| *unsent = seq.max(*unsent)).or_insert(seq);
        self.has_unsent.notify_one();
    }

    fn wake_subscribers(&self, LogUpdate { topic, seq }: LogUpdate) {
        if let Some(sender) = lock(&self.topics).get(&topic) {
            sender.send_if_modified(|newest| std::mem::replace(newest, seq.max(*newest)) < seq);
        }
    }
}

impl Subscription {
    /// Waits until the log is known to have reached `seq`, and returns its newest seq.
    pub async fn wait_for_seq(&mut self, seq: i64) -> i64 {
        *self.newest.wait_for(|&newest| newest >= seq).await.expect("a topic outlives its subscriptions")
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = lock(&self.log_notifier.topics);
        // Drop the receiver under the lock, so that when two subscriptions are dropped at once, one sees that it is the
        // last.
        self.newest = watch::channel(0).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
