//! Waking streams and long polls, here and on other servers.
//!
//! A reader subscribes to a topic, reads the log from its own seq, and waits to hear that there is more. What it hears
//! is only a number, so a lost or repeated hint can delay an entry but never skip or repeat one.

mod relay;
mod sharing;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{Notify, watch};
use uuid::Uuid;

pub use self::sharing::SharedReads;
use crate::store::shared::notify::Hint;

/// The newest known seq of every log that somebody on this server is waiting on.
#[derive(Default)]
pub struct Hub {
    topics: Mutex<HashMap<Uuid, watch::Sender<i64>>>,
    /// What the other servers have yet to be told.
    unsent: Mutex<HashMap<Uuid, i64>>,
    has_unsent: Notify,
}

pub struct Subscription {
    hub: Arc<Hub>,
    topic: Uuid,
    newest: watch::Receiver<i64>,
}

impl Hub {
    pub fn subscribe(self: &Arc<Self>, topic: Uuid) -> Subscription {
        let newest = lock(&self.topics).entry(topic).or_insert_with(|| watch::Sender::new(-1)).subscribe();
        Subscription { hub: self.clone(), topic, newest }
    }

    /// Tells every server that a log has reached `seq`, which must be committed.
    pub fn announce(&self, topic: Uuid, seq: i64) {
        self.raise(Hint { topic, seq });
        lock(&self.unsent).entry(topic).and_modify(|unsent| *unsent = seq.max(*unsent)).or_insert(seq);
        self.has_unsent.notify_one();
    }

    fn raise(&self, Hint { topic, seq }: Hint) {
        if let Some(sender) = lock(&self.topics).get(&topic) {
            sender.send_if_modified(|newest| std::mem::replace(newest, seq.max(*newest)) < seq);
        }
    }
}

impl Subscription {
    /// Waits until the log is known to hold `seq`, and gives its newest.
    pub async fn reaches(&mut self, seq: i64) -> i64 {
        *self.newest.wait_for(|&newest| newest >= seq).await.expect("a topic outlives its subscriptions")
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = lock(&self.hub.topics);
        // Let go under the lock, so that of two subscriptions dropped at once, one sees that it was the last.
        self.newest = watch::channel(0).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
