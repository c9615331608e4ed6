//! A separate semaphore for each key. A key uses memory only while somebody holds or waits for one of its permits.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct KeyedSemaphore<K>(Arc<Mutex<HashMap<K, KeyState>>>);

struct KeyState {
    semaphore: Arc<Semaphore>,
    /// How many tasks hold a permit or wait for one.
    users: usize,
}

/// A place in one key's queue. It holds a permit once [`Self::wait`] returns, and releases it on drop.
pub struct KeyedPermit<K: Hash + Eq> {
    owner: KeyedSemaphore<K>,
    key: K,
    semaphore: Arc<Semaphore>,
    permit: Option<OwnedSemaphorePermit>,
    /// How many others held or waited for one of the key's permits when this one joined.
    pub ahead: usize,
}

impl<K> Default for KeyedSemaphore<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Hash + Eq> KeyedSemaphore<K> {
    /// Joins the queue of `key`, whose semaphore has `permits` permits.
    pub fn join(&self, key: K, permits: usize) -> KeyedPermit<K>
    where
        K: Copy,
    {
        let mut keys = self.lock();
        let state = keys.entry(key).or_insert_with(|| KeyState { semaphore: Semaphore::new(permits).into(), users: 0 });
        let ahead = state.users;
        state.users += 1;
        KeyedPermit { owner: Self(self.0.clone()), key, semaphore: state.semaphore.clone(), permit: None, ahead }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<K, KeyState>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<K: Hash + Eq> KeyedPermit<K> {
    pub async fn wait(&mut self) {
        self.permit = self.semaphore.clone().acquire_owned().await.ok();
    }
}

impl<K: Hash + Eq> Drop for KeyedPermit<K> {
    fn drop(&mut self) {
        self.permit = None;
        let mut keys = self.owner.lock();
        let Some(state) = keys.get_mut(&self.key) else { return };
        state.users -= 1;
        if state.users == 0 {
            keys.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::KeyedSemaphore;

    #[tokio::test]
    async fn a_key_is_removed_when_its_last_permit_is_dropped() {
        let keys = KeyedSemaphore::default();
        let (mut holding, waiting) = (keys.join("ana", 1), keys.join("ana", 1));
        holding.wait().await;
        assert_eq!((waiting.ahead, keys.join("ana", 1).ahead), (1, 2));
        drop((holding, waiting));
        assert!(keys.lock().is_empty());
    }
}
