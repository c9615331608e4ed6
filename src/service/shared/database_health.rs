//! Proving that the database takes writes, and noticing when it has stopped.
//!
//! A host that vanishes, as in a failover, closes no connection. Whatever is waiting on one would wait for ever.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::live::SharedReads;
use crate::service::{Result, ServiceError};
use crate::store::Pool;
use crate::store::shared::heartbeat;

/// How long the database may take no write before it counts as away.
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// How long work is given even then, as the database may be back.
const GRACE: Duration = Duration::from_secs(2);
/// A proof takes several statements, so a flood of probes is held to this pace.
const BETWEEN_PROOFS: Duration = Duration::from_millis(100);

/// This server's heartbeats.
pub struct DatabaseHealth {
    felt_at: Mutex<Instant>,
    is_back: Notify,
    readiness: SharedReads<(), ()>,
    pool: Pool,
    stopping: CancellationToken,
}

impl DatabaseHealth {
    pub fn new(pool: Pool, stopping: CancellationToken) -> Self {
        let felt_at = Mutex::new(Instant::now());
        Self { felt_at, is_back: Notify::new(), readiness: SharedReads::default(), pool, stopping }
    }

    /// Runs endless work, and starts it afresh after each outage.
    pub async fn keep_running<Work: Future>(self: Arc<Self>, start: impl Fn() -> Work) {
        loop {
            tokio::select! {
                _ = start() => {}
                () = self.is_back.notified() => {}
            }
        }
    }

    fn feel(&self) {
        if std::mem::replace(&mut *self.felt_at(), Instant::now()).elapsed() > LONGEST_SILENCE {
            self.is_back.notify_waiters();
        }
    }

    /// Nothing, while the database is away.
    fn patience_left(&self) -> Option<Duration> {
        LONGEST_SILENCE.checked_sub(self.felt_at().elapsed())
    }

    fn felt_at(&self) -> MutexGuard<'_, Instant> {
        self.felt_at.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Records that the service is up, if a move could be saved now.
    pub async fn heartbeat(&self) -> Result<()> {
        // A separate transaction, so that the beat's time is taken after any wait for a lock.
        heartbeat::check_can_save(&self.pool).await?;
        heartbeat::beat(&self.pool).await?;
        self.feel();
        Ok(())
    }

    /// Proves that a move could be made: the database answers, takes writes and has room. Anybody may ask, at any
    /// rate, so those who ask together share one proof.
    pub async fn check_ready(&self) -> Result<()> {
        let prove = async {
            let since_last = self.felt_at().elapsed();
            sleep(BETWEEN_PROOFS.saturating_sub(since_last)).await;
            self.heartbeat().await
        };
        self.readiness.get((), prove).await
    }

    /// Resolves only once the database is away. A server that is stopping no longer beats, so it cannot tell.
    pub async fn outage(&self) -> ServiceError {
        sleep(GRACE).await;
        while let Some(patience) = self.patience_left() {
            sleep(patience).await;
        }
        if self.stopping.is_cancelled() {
            std::future::pending::<()>().await;
        }
        ServiceError::Unavailable("the database does not answer, is locked, or takes no writes")
    }
}
