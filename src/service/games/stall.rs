//! Noticing that due games could not be claimed for a while, though the heartbeat went on.
//!
//! That happens while another session holds games' rows locked, or a Citus worker is down. Moves in those games fail too.

use std::ops::RangeInclusive;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A shorter wait is no stall, just as a shorter silence of the heartbeat is no downtime.
const MIN_STALL: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct StallDetector(Mutex<State>);

#[derive(Default)]
struct State {
    /// When the first claim began that has not been followed by a successful one.
    waiting_since: Option<Instant>,
    last_stall: Option<RangeInclusive<Instant>>,
}

impl StallDetector {
    /// Runs one claim. If it fails or is given up, the wait goes on into the next.
    pub async fn watch<T, E>(&self, claim: impl Future<Output = Result<T, E>>) -> Result<T, E> {
        let since = *self.state().waiting_since.get_or_insert_with(Instant::now);
        let claimed = claim.await?;
        let mut state = self.state();
        state.waiting_since = None;
        if since.elapsed() > MIN_STALL {
            state.last_stall = Some(since..=Instant::now());
        }
        Ok(claimed)
    }

    /// How long ago a deadline passed, if it passed in the last stall. That includes one just before, which the first
    /// stalled claim was for.
    pub fn last_stall_ago(&self) -> Option<RangeInclusive<Duration>> {
        self.state().last_stall.as_ref().map(|stall| stall.end().elapsed()..=stall.start().elapsed() + MIN_STALL)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
