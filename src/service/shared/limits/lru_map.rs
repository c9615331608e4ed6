//! An approximate LRU map of bounded size.

use std::collections::HashMap;
use std::hash::Hash;

/// A key is evicted after between one and two times this many other keys have been used.
pub const GENERATION: usize = 28_000;

pub struct LruMap<K, V> {
    young: HashMap<K, V>,
    old: HashMap<K, V>,
}

impl<K, V> Default for LruMap<K, V> {
    fn default() -> Self {
        Self { young: HashMap::new(), old: HashMap::new() }
    }
}

impl<K: Hash + Eq + Copy, V: Copy> LruMap<K, V> {
    pub fn entry(&mut self, key: K, default: V) -> &mut V {
        if self.young.len() >= GENERATION {
            self.old = std::mem::take(&mut self.young);
        }
        self.young.entry(key).or_insert_with(|| self.old.remove(&key).unwrap_or(default))
    }

    /// Counts as a use of the key.
    pub fn get(&mut self, key: &K) -> Option<V> {
        let value = *self.young.get(key).or_else(|| self.old.get(key))?;
        Some(*self.entry(*key, value))
    }

    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.young.len() + self.old.len()
    }
}
