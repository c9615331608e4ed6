//! Waiting on conditions.

use std::panic::Location;
use std::time::{Duration, Instant};

/// Long, because only a test that is about to fail waits for all of it.
pub(super) const WAIT_TIMEOUT: Duration = Duration::from_secs(60);

/// Polls until `probe` returns a value: `eventually(async || inbox.pop()).await`.
#[track_caller]
pub fn eventually<T>(mut probe: impl AsyncFnMut() -> Option<T>) -> impl Future<Output = T> {
    let caller = Location::caller();
    async move {
        let began = Instant::now();
        loop {
            if let Some(answer) = probe().await {
                return answer;
            }
            assert!(began.elapsed() < WAIT_TIMEOUT, "what {caller} waits for did not happen in {WAIT_TIMEOUT:?}");
            tokio::time::sleep((began.elapsed() / 10).clamp(Duration::from_millis(5), Duration::from_millis(200)))
                .await;
        }
    }
}

/// Polls until `holds` returns true: `until(async || game.state().await["status"] == "finished").await`.
#[track_caller]
pub fn until(mut holds: impl AsyncFnMut() -> bool) -> impl Future<Output = ()> {
    eventually(async move || holds().await.then_some(()))
}
