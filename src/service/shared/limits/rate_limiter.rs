//! A token bucket for each key, in bounded memory. It is written here because tokens must be refundable: see
//! [`Attempt`].

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::lru_map::LruMap;
use crate::service::{Result, ServiceError};

/// A rate limit of `max` tokens in a period, all of which may be used at once.
pub struct RateLimiter {
    max: Option<NonZero<u32>>,
    period: Duration,
    description: &'static str,
    hasher: RandomState,
    buckets: Mutex<Buckets>,
}

/// When each key's bucket will be full again.
type Buckets = LruMap<u64, Instant>;

/// An attempt, such as at a password, that counts only if it fails. It holds its tokens until then, so concurrent
/// attempts cannot exceed the limit.
#[derive(Default)]
pub struct Attempt<'a>(Vec<(&'a RateLimiter, u64)>);

impl RateLimiter {
    /// With no `max` there is no limit.
    pub fn new(max: Option<NonZero<u32>>, period: Duration, description: &'static str) -> Self {
        Self { max, period, description, hasher: RandomState::new(), buckets: Mutex::default() }
    }

    pub fn take(&self, key: impl Hash) -> Result<()> {
        self.take_many(key, 1.0)
    }

    /// Takes all of `amount`, or none.
    pub fn take_many(&self, key: impl Hash, amount: f64) -> Result<()> {
        self.take_at(self.hasher.hash_one(key), amount, Instant::now())
    }

    /// Rejects a key whose bucket is overdrawn, and takes nothing.
    pub fn check(&self, key: impl Hash) -> Result<()> {
        self.take_many(key, 0.0)
    }

    /// How long until the key's bucket is no longer overdrawn.
    pub fn debt(&self, key: impl Hash) -> Duration {
        match self.check(key) {
            Err(ServiceError::TooManyRequests { retry_after, .. }) => retry_after,
            _ => Duration::ZERO,
        }
    }

    /// Returns one token.
    pub fn refund(&self, key: impl Hash) {
        self.give_back(self.hasher.hash_one(key));
    }

    /// Takes tokens for work that is already done, which may overdraw the bucket.
    pub fn charge(&self, key: impl Hash, amount: f64) {
        let Some(max) = self.max else { return };
        let (now, mut buckets) = (Instant::now(), self.buckets());
        let full_at = buckets.entry(self.hasher.hash_one(key), now);
        *full_at = now.max(*full_at) + (self.period / max.get()).mul_f64(amount);
    }

    fn take_at(&self, key: u64, amount: f64, now: Instant) -> Result<()> {
        let Some(max) = self.max else { return Ok(()) };
        let mut buckets = self.buckets();
        let full_at = buckets.entry(key, now);
        let owed = full_at.saturating_duration_since(now) + (self.period / max.get()).mul_f64(amount);
        if owed > self.period {
            let detail = format!("the limit is {max} {}: wait as long as Retry-After says", self.description);
            return Err(ServiceError::TooManyRequests { detail, retry_after: owed - self.period });
        }
        *full_at = now + owed;
        Ok(())
    }

    fn give_back(&self, key: u64) {
        let Some(max) = self.max else { return };
        let mut buckets = self.buckets();
        let full_at = buckets.entry(key, Instant::now());
        *full_at = full_at.checked_sub(self.period / max.get()).unwrap_or(*full_at);
    }

    fn buckets(&self) -> MutexGuard<'_, Buckets> {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Attempt<'a> {
    pub fn reserve(mut self, rate: &'a RateLimiter, key: impl Hash) -> Result<Self> {
        let key = rate.hasher.hash_one(key);
        rate.take_at(key, 1.0, Instant::now())?;
        self.0.push((rate, key));
        Ok(self)
    }

    pub fn failed(mut self) {
        self.0.clear();
    }
}

/// Refunds an attempt that succeeded or was never checked, so that retries during an outage do not lock a player out.
impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|&(rate, key)| rate.give_back(key));
    }
}

#[cfg(test)]
mod tests {
    use super::super::lru_map::GENERATION;
    use super::*;

    fn three_a_minute() -> RateLimiter {
        RateLimiter::new(NonZero::new(3), Duration::from_secs(60), "tries")
    }

    fn wait(outcome: Result<()>) -> Option<u64> {
        match outcome {
            Err(ServiceError::TooManyRequests { retry_after, .. }) => Some(retry_after.as_secs()),
            _ => None,
        }
    }

    #[test]
    fn a_burst_is_allowed_and_then_a_steady_pace() {
        let (rate, start) = (three_a_minute(), Instant::now());
        let waits = [0, 0, 0, 0, 5, 20, 20, 900, 900, 900, 900]
            .map(|second| wait(rate.take_at(1, 1.0, start + Duration::from_secs(second))));
        assert_eq!(waits, [None, None, None, Some(20), Some(15), None, Some(20), None, None, None, Some(20)]);
    }

    #[test]
    fn a_debt_is_paid_off_at_the_steady_pace() {
        let rate = three_a_minute();
        rate.charge("ana", 3.0);
        assert_eq!(wait(rate.check("ana")), None);
        rate.charge("ana", 6.0);
        assert!(matches!(wait(rate.check("ana")), Some(60..=120)));
        assert_eq!(wait(rate.take("ben")), None);
    }

    #[test]
    fn a_flood_of_keys_takes_bounded_memory_and_frees_nobody_who_keeps_trying() {
        let (rate, now) = (three_a_minute(), Instant::now());
        (0..3).for_each(|_| rate.take_at(0, 1.0, now).unwrap());
        for key in 1..5 * GENERATION as u64 {
            rate.take_at(key, 1.0, now).unwrap();
            assert!(key % 1000 != 0 || rate.take_at(0, 1.0, now).is_err());
        }
        assert!(rate.buckets().len() <= 2 * GENERATION);
    }
}
