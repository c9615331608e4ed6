//! A token bucket for each key, in bounded memory. It is our own because a token must be returnable: see [`Guess`].

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::recent::Recent;
use crate::service::{Result, ServiceError};

/// So many in a period, all of which may come at once.
pub struct Rate {
    most: Option<NonZero<u32>>,
    period: Duration,
    what: &'static str,
    hasher: RandomState,
    buckets: Mutex<Buckets>,
}

/// When each key's bucket will be full again.
type Buckets = Recent<u64, Instant>;

/// An attempt that counts only if it turns out wrong. It holds its tokens until then, so that guesses sent together gain
/// nothing.
#[derive(Default)]
pub struct Guess<'a>(Vec<(&'a Rate, u64)>);

impl Rate {
    /// With no `most` there is no limit.
    pub fn new(most: Option<NonZero<u32>>, period: Duration, what: &'static str) -> Self {
        Self { most, period, what, hasher: RandomState::new(), buckets: Mutex::default() }
    }

    pub fn take(&self, key: impl Hash) -> Result<()> {
        self.take_many(key, 1.0)
    }

    /// Takes all of `amount`, or none.
    pub fn take_many(&self, key: impl Hash, amount: f64) -> Result<()> {
        self.take_at(self.hasher.hash_one(key), amount, Instant::now())
    }

    /// Refuses a key that is in debt, and takes nothing.
    pub fn check(&self, key: impl Hash) -> Result<()> {
        self.take_many(key, 0.0)
    }

    /// How long it is until the key is out of debt.
    pub fn debt(&self, key: impl Hash) -> Duration {
        match self.check(key) {
            Err(ServiceError::TooMany { retry_after, .. }) => retry_after,
            _ => Duration::ZERO,
        }
    }

    /// Returns one token.
    pub fn refund(&self, key: impl Hash) {
        self.give_back(self.hasher.hash_one(key));
    }

    /// Takes what has been used already, which may put the key in debt.
    pub fn charge(&self, key: impl Hash, amount: f64) {
        let Some(most) = self.most else { return };
        let (now, mut buckets) = (Instant::now(), self.buckets());
        let full_at = buckets.entry(self.hasher.hash_one(key), now);
        *full_at = now.max(*full_at) + (self.period / most.get()).mul_f64(amount);
    }

    fn take_at(&self, key: u64, amount: f64, now: Instant) -> Result<()> {
        let Some(most) = self.most else { return Ok(()) };
        let mut buckets = self.buckets();
        let full_at = buckets.entry(key, now);
        let owed = full_at.saturating_duration_since(now) + (self.period / most.get()).mul_f64(amount);
        if owed > self.period {
            let detail = format!("the limit is {most} {}: wait as long as Retry-After says", self.what);
            return Err(ServiceError::TooMany { detail, retry_after: owed - self.period });
        }
        *full_at = now + owed;
        Ok(())
    }

    fn give_back(&self, key: u64) {
        let Some(most) = self.most else { return };
        let mut buckets = self.buckets();
        let full_at = buckets.entry(key, Instant::now());
        *full_at = full_at.checked_sub(self.period / most.get()).unwrap_or(*full_at);
    }

    fn buckets(&self) -> MutexGuard<'_, Buckets> {
        self.buckets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Guess<'a> {
    pub fn against(mut self, rate: &'a Rate, key: impl Hash) -> Result<Self> {
        let key = rate.hasher.hash_one(key);
        rate.take_at(key, 1.0, Instant::now())?;
        self.0.push((rate, key));
        Ok(self)
    }

    pub fn was_wrong(mut self) {
        self.0.clear();
    }
}

/// It was right, or was never judged: a client that retries through an outage must not lock its player out.
impl Drop for Guess<'_> {
    fn drop(&mut self) {
        self.0.iter().for_each(|&(rate, key)| rate.give_back(key));
    }
}

#[cfg(test)]
mod tests {
    use super::super::recent::GENERATION;
    use super::*;

    fn three_a_minute() -> Rate {
        Rate::new(NonZero::new(3), Duration::from_secs(60), "tries")
    }

    fn wait(outcome: Result<()>) -> Option<u64> {
        match outcome {
            Err(ServiceError::TooMany { retry_after, .. }) => Some(retry_after.as_secs()),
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
