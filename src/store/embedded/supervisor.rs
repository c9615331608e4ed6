//! The thread that keeps Postgres running until it is told to stop.
//!
//! It must be a dedicated thread: Linux signals a child when the *thread* that spawned it ends, and the threads of an
//! async runtime can end at any time.

use std::convert::Infallible;
use std::fs::File;
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use tokio::sync::oneshot;

use super::cluster::{Cluster, POLL_INTERVAL, PROCESS_TIMEOUT};
use super::error::EmbeddedError;

const CHECK_INTERVAL: Duration = Duration::from_millis(250);
const RESTART_DELAY: Duration = Duration::from_secs(1);

pub(super) struct Supervisor {
    /// The thread stops Postgres when the channel closes.
    running: Option<(Sender<Infallible>, JoinHandle<()>)>,
}

impl Supervisor {
    /// Returns once Postgres accepts connections. `owner_lock` is held until Postgres has stopped.
    pub async fn start(cluster: Cluster, owner_lock: File) -> Result<Self, EmbeddedError> {
        let (keep_running, shutdown) = mpsc::channel();
        let (report, started) = oneshot::channel();
        let thread = thread::spawn(move || {
            let monitor = Monitor { cluster, shutdown, _owner_lock: owner_lock };
            match monitor.start() {
                Ok(postgres) => {
                    report.send(Ok(())).ok();
                    monitor.restart_until_shutdown(postgres);
                }
                Err(error) => {
                    drop(monitor);
                    report.send(Err(error)).ok();
                }
            }
        });
        started.await.expect("the supervisor always reports")?;
        Ok(Self { running: Some((keep_running, thread)) })
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        if let Some((keep_running, thread)) = self.running.take() {
            drop(keep_running);
            thread.join().ok();
        }
    }
}

struct Monitor {
    cluster: Cluster,
    shutdown: Receiver<Infallible>,
    _owner_lock: File,
}

impl Monitor {
    /// Launches Postgres, and waits for as long as its crash recovery takes, unless shutdown is requested.
    fn start(&self) -> Result<Postmaster, EmbeddedError> {
        let mut postgres = Postmaster(self.cluster.launch()?);
        while !self.cluster.is_ready() && self.should_continue_after(POLL_INTERVAL) {
            if let Ok(Some(status)) = postgres.0.try_wait() {
                return Err(self.cluster.failure(status));
            }
        }
        Ok(postgres)
    }

    fn restart_until_shutdown(&self, mut postgres: Postmaster) {
        while self.should_continue_after(CHECK_INTERVAL) {
            let Ok(Some(status)) = postgres.0.try_wait() else { continue };
            tracing::error!(%status, "the embedded Postgres ended; starting it again");
            match self.start() {
                Ok(restarted) => postgres = restarted,
                Err(error) => {
                    tracing::error!("{error}");
                    thread::sleep(RESTART_DELAY);
                }
            }
        }
    }

    /// Sleeps for `pause`. Returns false at once if shutdown is requested.
    fn should_continue_after(&self, pause: Duration) -> bool {
        self.shutdown.recv_timeout(pause) == Err(RecvTimeoutError::Timeout)
    }
}

/// The main process of Postgres, which is shut down when this is dropped.
struct Postmaster(Child);

impl Drop for Postmaster {
    fn drop(&mut self) {
        // A fast shutdown, then an immediate one. Neither loses a commit.
        for signal in [Signal::INT, Signal::QUIT] {
            let started_at = Instant::now();
            let mut unsent = Some(signal);
            while matches!(self.0.try_wait(), Ok(None)) && started_at.elapsed() < PROCESS_TIMEOUT {
                if let Some(signal) = unsent.take() {
                    kill_process(Pid::from_child(&self.0), signal).ok();
                }
                thread::sleep(POLL_INTERVAL);
            }
        }
    }
}
