//! A real Postgres of our own, in the data directory, for when no `DATABASE_URL` is given.
//!
//! The process that holds the lock on the data directory owns it: it starts Postgres, keeps it up and stops it. Other
//! processes of the same user attach through its socket. Nothing listens on the network.

mod account;
mod binaries;
mod cluster;
mod download;
mod error;
mod home;
mod socket;
mod supervisor;

use std::fs::{DirBuilder, File, TryLockError};
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection};

use binaries::Binaries;
pub use binaries::{ClientProgram, client_program};
use cluster::Cluster;
pub use error::EmbeddedError;
use error::OnPath;
use home::Home;
use socket::Socket;
use supervisor::Supervisor;

/// The name of both the database and its one role.
const NAME: &str = "cubilete";
/// The folder of the data directory that belongs to Postgres.
const FOLDER: &str = "postgres";
/// How long another process may keep us waiting.
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: Duration = Duration::from_millis(20);

/// The embedded Postgres, running. Dropping it does what [`Embedded::stop`] does, but blocks.
pub struct Embedded {
    socket: Socket,
    supervisor: Option<Supervisor>,
}

impl Embedded {
    /// Starts Postgres in `data_dir`, or attaches to the one that another process runs there.
    pub async fn open(data_dir: &Path) -> Result<Self, EmbeddedError> {
        DirBuilder::new().recursive(true).mode(0o700).create(data_dir).on(data_dir)?;
        let data_dir = data_dir.canonicalize().on(data_dir)?;
        let ownership = File::open(&data_dir).on(&data_dir)?;
        let home = Home::prepare(data_dir.join(FOLDER))?;
        let socket = Socket::in_folder(home.path())?;

        // The owner may be starting, in which case it will answer, or stopping, in which case we take over.
        let began = Instant::now();
        loop {
            match ownership.try_lock() {
                Ok(()) => break,
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Error(error)) => return Err(error).on(&data_dir),
            }
            match socket.connect_options().connect().await {
                Ok(connection) => {
                    connection.close().await.ok();
                    return Ok(Self { socket, supervisor: None });
                }
                Err(cause) if began.elapsed() > PATIENCE => return Err(EmbeddedError::Silent { data_dir, cause }),
                Err(_) => tokio::time::sleep(POLL).await,
            }
        }

        let binaries = Binaries::find(&home).await?;
        let supervisor = Supervisor::start(Cluster::new(home, binaries), ownership).await?;
        Ok(Self { socket, supervisor: Some(supervisor) })
    }

    /// Whether `data_dir` has a database already, so that opening it would not make an empty one.
    pub fn exists_in(data_dir: &Path) -> bool {
        data_dir.join(FOLDER).join(home::CLUSTER).try_exists().unwrap_or(true)
    }

    pub fn connect_options(&self) -> PgConnectOptions {
        self.socket.connect_options()
    }

    /// A URL that serves psql and any other process of this user, for as long as this value lives.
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
