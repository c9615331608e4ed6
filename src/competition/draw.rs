//! All of a tournament's randomness, derived from its published seed.

use sha2::{Digest, Sha256};

#[derive(Clone, Debug)]
pub struct Draw {
    seed: String,
}

impl Draw {
    pub fn new(seed: &str) -> Self {
        Self { seed: seed.to_owned() }
    }

    /// The first eight bytes, big-endian, of the SHA-256 of `<seed>:<purpose>:<number>`. The lower lot wins.
    pub(super) fn lot(&self, purpose: &str, number: usize) -> u64 {
        let digest = Sha256::digest(format!("{}:{purpose}:{number}", self.seed));
        digest[..8].iter().fold(0, |lot, &byte| lot << 8 | u64::from(byte))
    }

    /// Returns indices into `given`, best seed first. Entries that were given a seed number come first, in that order.
    /// The rest follow by lot.
    pub fn seeding(&self, given: &[Option<u32>]) -> Vec<usize> {
        let mut order: Vec<usize> = (0..given.len()).collect();
        order.sort_by_cached_key(|&entry| (given[entry].is_none(), given[entry], self.lot("seeding", entry + 1)));
        order
    }

    /// The random generator for the pairing search of one round.
    pub(super) fn rng(&self, round: usize) -> SplitMix64 {
        SplitMix64(self.lot("search", round))
    }
}

/// Implemented here because a published draw must not change with a dependency's version.
pub(super) struct SplitMix64(u64);

impl SplitMix64 {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % bound as u64) as usize
    }
}
