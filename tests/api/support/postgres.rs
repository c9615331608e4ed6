//! A separate Postgres for tests that reconfigure it or give it a standby.

use std::fs::{self, OpenOptions, Permissions};
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use rustix::process::Signal;
use tempfile::TempDir;

use super::database::Database;
use super::process::{Process, Run, cubilete};

/// A folder that is removed when dropped, and that Postgres can reach when root runs it under another account.
pub fn open_scratch_dir() -> TempDir {
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o755)).unwrap();
    folder
}

pub struct Postgres {
    pub db: Database,
    process: Process,
    data_dir: TempDir,
}

impl Postgres {
    pub async fn start() -> Self {
        Self::start_in(open_scratch_dir()).await
    }

    /// A primary, and a standby that streams from it.
    pub async fn with_standby() -> (Self, Self) {
        let mut primary = Self::start().await;
        primary.stop().await;
        let copy = open_scratch_dir();
        Command::new("cp").arg("-Rp").arg(primary.socket_dir()).arg(copy.path()).run().await.success();
        let cluster = copy.path().join("postgres/data");
        fs::write(cluster.join("standby.signal"), "").unwrap();
        let mut settings = OpenOptions::new().append(true).open(cluster.join("postgresql.conf")).unwrap();
        writeln!(settings, "primary_conninfo = 'host={} user=cubilete'", primary.socket_dir().display()).unwrap();
        primary.restart().await;
        (primary, Self::start_in(copy).await)
    }

    async fn start_in(data_dir: TempDir) -> Self {
        let (process, db) = run_in(&data_dir).await;
        Self { db, process, data_dir }
    }

    pub fn socket_dir(&self) -> PathBuf {
        self.data_dir.path().join("postgres")
    }

    pub async fn stop(&mut self) {
        self.process.end(Signal::TERM).await.success();
    }

    pub async fn restart(&mut self) {
        (self.process, self.db) = run_in(&self.data_dir).await;
    }

    /// Changes a setting for every session, also while the database is read-only.
    pub async fn set(&self, name: &str, value: &str) {
        self.db.execute(format!("ALTER SYSTEM SET {name} = '{value}'")).await;
        self.db.execute("SELECT pg_reload_conf()").await;
    }
}

/// Stops cleanly, so that nothing writes to the folder while it is removed.
impl Drop for Postgres {
    fn drop(&mut self) {
        self.process.terminate();
    }
}

async fn run_in(data_dir: &TempDir) -> (Process, Database) {
    let mut process = cubilete(["database", "--data-dir"]).arg(data_dir.path()).start();
    let db = Database::at(&process.first_line().await);
    (process, db)
}
