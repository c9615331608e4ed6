//! Heartbeats, the readiness check, and detecting a database outage.
//!
//! A host that vanishes, as in a failover, closes no connection. Without this, a query on one would wait for ever.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::live::SingleFlight;
use crate::service::{Result, ServiceError};
use crate::store::DbPool;
use crate::store::shared::heartbeat;

/// How long without a successful heartbeat counts as an outage.
const OUTAGE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long new work may run during an outage, because the database may have recovered.
const OUTAGE_GRACE: Duration = Duration::from_secs(2);
/// A readiness check takes several statements, so checks are at least this far apart.
const MIN_CHECK_INTERVAL: Duration = Duration::from_millis(100);

/// Tracks this server's last successful heartbeat.
pub struct DatabaseHealth {
    last_heartbeat: Mutex<Instant>,
    recovered: Notify,
    readiness: SingleFlight<(), ()>,
    pool: DbPool,
    stopping: CancellationToken,
}

impl DatabaseHealth {
    pub fn new(pool: DbPool, stopping: CancellationToken) -> Self {
        let last_heartbeat = Mutex::new(Instant::now());
        Self { last_heartbeat, recovered: Notify::new(), readiness: SingleFlight::default(), pool, stopping }
    }

    /// Runs a task that never ends, and restarts it after each outage, because its connections may be dead.
    pub async fn restart_after_outages<Work: Future>(self: Arc<Self>, start: impl Fn() -> Work) {
        loop {
            tokio::select! {
                _ = start() => {}
                () = self.recovered.notified() => {}
            }
        }
    }

    fn record_heartbeat(&self) {
        if std::mem::replace(&mut *self.last_heartbeat(), Instant::now()).elapsed() > OUTAGE_TIMEOUT {
            self.recovered.notify_waiters();
        }
    }

    /// `None` during an outage.
    fn time_until_outage(&self) -> Option<Duration> {
        OUTAGE_TIMEOUT.checked_sub(self.last_heartbeat().elapsed())
    }

    fn last_heartbeat(&self) -> MutexGuard<'_, Instant> {
        self.last_heartbeat.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Records in the database that the service is up. It fails if a move could not be saved now.
    pub async fn heartbeat(&self) -> Result<()> {
        // A separate transaction, so that the heartbeat's time is taken after any wait for a lock.
        heartbeat::check_can_save(&self.pool).await?;
        heartbeat::beat(&self.pool).await?;
        self.record_heartbeat();
        Ok(())
    }

    /// Checks that a move could be saved: the database responds, takes writes and has disk space. The route has no rate
    /// limit, so concurrent callers share one check.
    pub async fn check_ready(&self) -> Result<()> {
        let check = async {
            let since_last = self.last_heartbeat().elapsed();
            sleep(MIN_CHECK_INTERVAL.saturating_sub(since_last)).await;
            self.heartbeat().await
        };
        self.readiness.get((), check).await
    }

    /// Resolves only during an outage. It never resolves on a server that is stopping, which sends no heartbeats.
    pub async fn outage(&self) -> ServiceError {
        sleep(OUTAGE_GRACE).await;
        while let Some(remaining) = self.time_until_outage() {
            sleep(remaining).await;
        }
        if self.stopping.is_cancelled() {
            std::future::pending::<()>().await;
        }
        ServiceError::Unavailable("the database does not answer, is locked, or takes no writes")
    }
}
