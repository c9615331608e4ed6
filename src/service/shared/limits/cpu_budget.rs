//! A budget of CPU time in milliseconds, with a size for each kind of payer.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use super::rate_limiter::RateLimiter;
use crate::budget::Payer;
use crate::service::Result;

pub struct CpuBudget {
    pub(super) player: RateLimiter,
    pub(super) app: RateLimiter,
    pub(super) address: RateLimiter,
}

impl CpuBudget {
    /// Rejects a payer whose budget is overdrawn.
    pub fn check(&self, payer: Payer) -> Result<()> {
        self.of(payer).map_or(Ok(()), |rate| rate.check(payer))
    }

    /// How long until the payer's budget is no longer overdrawn.
    pub fn debt(&self, payer: Payer) -> Duration {
        self.of(payer).map_or(Duration::ZERO, |rate| rate.debt(payer))
    }

    pub fn charge_time(&self, payer: Payer, time: Duration) {
        if let Some(rate) = self.of(payer) {
            rate.charge(payer, time.as_secs_f64() * 1000.0);
        }
    }

    fn of(&self, payer: Payer) -> Option<&RateLimiter> {
        match payer {
            Payer::Player { .. } => Some(&self.player),
            Payer::App(_) => Some(&self.app),
            Payer::Address(_) => Some(&self.address),
            Payer::Worker(_) => None,
        }
    }
}

/// The CPU time that this thread has used. Unlike elapsed time, it does not grow when the machine is busy.
pub fn cpu_time() -> Duration {
    Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default()
}
