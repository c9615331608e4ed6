//! A semaphore for each key, which exists only while it is in use.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Shares<K>(Arc<Mutex<HashMap<K, Share>>>);

struct Share {
    semaphore: Arc<Semaphore>,
    /// How many hold a permit or wait for one.
    users: usize,
}

/// A place in one key's queue, which becomes a permit once it has been waited for.
pub struct Ticket<K: Hash + Eq> {
    shares: Shares<K>,
    key: K,
    semaphore: Arc<Semaphore>,
    permit: Option<OwnedSemaphorePermit>,
    /// How many tickets the key had when this one was made.
    pub ahead: usize,
}

impl<K> Default for Shares<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Hash + Eq> Shares<K> {
    /// Joins the queue of a key that may hold `permits` at once.
    pub fn join(&self, key: K, permits: usize) -> Ticket<K>
    where
        K: Copy,
    {
        let mut shares = self.lock();
        let share = shares.entry(key).or_insert_with(|| Share { semaphore: Semaphore::new(permits).into(), users: 0 });
        let ahead = share.users;
        share.users += 1;
        Ticket { shares: Self(self.0.clone()), key, semaphore: share.semaphore.clone(), permit: None, ahead }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, Share>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Hash + Eq> Ticket<K> {
    pub async fn wait(&mut self) {
        self.permit = self.semaphore.clone().acquire_owned().await.ok();
    }
}

impl<K: Hash + Eq> Drop for Ticket<K> {
    fn drop(&mut self) {
        self.permit = None;
        let mut shares = self.shares.lock();
        let Some(share) = shares.get_mut(&self.key) else { return };
        share.users -= 1;
        if share.users == 0 {
            shares.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Shares;

    #[tokio::test]
    async fn a_key_is_forgotten_with_its_last_ticket() {
        let shares = Shares::default();
        let (mut holding, waiting) = (shares.join("ana", 1), shares.join("ana", 1));
        holding.wait().await;
        assert_eq!((waiting.ahead, shares.join("ana", 1).ahead), (1, 2));
        drop((holding, waiting));
        assert!(shares.lock().is_empty());
    }
}
