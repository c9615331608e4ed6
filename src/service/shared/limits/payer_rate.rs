//! A budget of CPU time, in milliseconds, with a size for each kind of payer.

use std::time::Duration;

use rustix::time::{ClockId, clock_gettime};

use super::rate::Rate;
use crate::budget::Payer;
use crate::service::Result;

pub struct PayerRate {
    pub(super) player: Rate,
    pub(super) app: Rate,
    pub(super) address: Rate,
}

impl PayerRate {
    /// Refuses a payer who is in debt.
    pub fn check(&self, payer: Payer) -> Result<()> {
        self.of(payer).map_or(Ok(()), |rate| rate.check(payer))
    }

    /// How long it is until a payer is out of debt.
    pub fn debt(&self, payer: Payer) -> Duration {
        self.of(payer).map_or(Duration::ZERO, |rate| rate.debt(payer))
    }

    pub fn charge_time(&self, payer: Payer, time: Duration) {
        if let Some(rate) = self.of(payer) {
            rate.charge(payer, time.as_secs_f64() * 1000.0);
        }
    }

    fn of(&self, payer: Payer) -> Option<&Rate> {
        match payer {
            Payer::Player { .. } => Some(&self.player),
            Payer::App(_) => Some(&self.app),
            Payer::Address(_) => Some(&self.address),
            Payer::Worker(_) => None,
        }
    }
}

/// How much CPU time this thread has used. Unlike the wall clock, it does not charge a caller for a busy machine.
pub fn cpu_time() -> Duration {
    Duration::try_from(clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default()
}
