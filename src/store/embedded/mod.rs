//! The embedded Postgres: a child process that runs in the data directory when no `DATABASE_URL` is given.
//!
//! The process that holds the lock on the data directory is the owner: it starts, restarts and stops Postgres. Other
//! processes of the same user connect through its Unix socket. Nothing listens on the network.

mod binaries;
mod cluster;
mod directory;
mod download;
mod error;
mod os_user;
mod socket;
mod supervisor;

use std::fs::{DirBuilder, File, TryLockError};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::time::Instant;

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection};

use binaries::Binaries;
pub use binaries::{ClientProgram, client_program};
use cluster::{Cluster, POLL_INTERVAL, PROCESS_TIMEOUT};
use directory::{CLUSTER_FOLDER, POSTGRES_FOLDER, PostgresDir};
pub use error::EmbeddedError;
use error::WithPath;
use socket::Socket;
use supervisor::Supervisor;

/// A running embedded Postgres. Dropping it does what [`Self::stop`] does, but blocks.
pub struct EmbeddedPostgres {
    socket: Socket,
    supervisor: Option<Supervisor>,
}

impl EmbeddedPostgres {
    /// Starts Postgres in `data_dir`, or attaches to the one that another process runs there.
    pub async fn open(data_dir: &Path) -> Result<Self, EmbeddedError> {
        DirBuilder::new().recursive(true).mode(0o700).create(data_dir).with_path(data_dir)?;
        let data_dir = data_dir.canonicalize().with_path(data_dir)?;
        let owner_lock = File::open(&data_dir).with_path(&data_dir)?;
        let dir = PostgresDir::prepare(data_dir.join(POSTGRES_FOLDER))?;
        let socket = Socket::in_folder(dir.path())?;

        // Another owner may be starting, and will soon accept connections, or stopping, and will soon release the lock.
        let started_at = Instant::now();
        loop {
            match owner_lock.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error).with_path(&data_dir),
            }
            match socket.connect_options().connect().await {
                Ok(connection) => {
                    connection.close().await.ok();
                    return Ok(Self { socket, supervisor: None });
                }
                Err(cause) if started_at.elapsed() > PROCESS_TIMEOUT => {
                    return Err(EmbeddedError::OwnerNotResponding { data_dir, cause });
                }
                Err(_) => tokio::time::sleep(POLL_INTERVAL).await,
            }
        }

        let binaries = Binaries::find(&dir).await?;
        let supervisor = Supervisor::start(Cluster::new(dir, binaries), owner_lock).await?;
        Ok(Self { socket, supervisor: Some(supervisor) })
    }

    /// Whether `data_dir` already has a database, so that opening it would not create an empty one.
    pub fn exists_in(data_dir: &Path) -> bool {
        data_dir.join(POSTGRES_FOLDER).join(CLUSTER_FOLDER).try_exists().unwrap_or(true)
    }

    pub fn connect_options(&self) -> PgConnectOptions {
        self.socket.connect_options()
    }

    /// A URL for psql or any other process of this user. It is valid for as long as this value lives.
    pub fn url(&self) -> String {
        self.socket.url()
    }

    /// Whether this process started Postgres, as opposed to finding it running.
    pub fn is_owner(&self) -> bool {
        self.supervisor.is_some()
    }

    /// Shuts Postgres down cleanly if this process owns it.
    pub async fn stop(self) {
        tokio::task::spawn_blocking(move || drop(self)).await.ok();
    }
}
