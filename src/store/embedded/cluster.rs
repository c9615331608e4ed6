//! Creates the database cluster and launches its server, whatever state a crash left them in. All functions here block.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

use super::binaries::Binaries;
use super::directory::{CLUSTER_FOLDER, PostgresDir};
use super::error::{EmbeddedError, WithPath, ignore_not_found};
use super::socket::{DATABASE_NAME, PORT};

/// How long to wait for another process to start or to stop.
pub(super) const PROCESS_TIMEOUT: Duration = Duration::from_secs(60);
pub(super) const POLL_INTERVAL: Duration = Duration::from_millis(20);
/// A new cluster is created here, and renamed once it is complete.
const TEMPORARY_CLUSTER_FOLDER: &str = "data.new";

pub(super) struct Cluster {
    dir: PostgresDir,
    binaries: Binaries,
}

impl Cluster {
    pub fn new(dir: PostgresDir, binaries: Binaries) -> Self {
        Self { dir, binaries }
    }

    /// Starts the server, creating the cluster first if there is none. It accepts connections once [`Self::is_ready`].
    pub fn launch(&self) -> Result<Child, EmbeddedError> {
        let folder_lock = self.lock_folder()?;
        let log = self.rotate_log()?;
        if self.dir.major()?.is_none() {
            self.create(&folder_lock, &log)?;
        }
        // The old process is gone, but after a reboot another may have its pid, and these files would then look live.
        for stale in [self.pid_file(), self.dir.path().join(format!(".s.PGSQL.{PORT}.lock"))] {
            ignore_not_found(fs::remove_file(&stale)).with_path(&stale)?;
        }
        // The socket's folder is given relative to the cluster, which keeps its path short.
        let mut server = self.command("postgres", CLUSTER_FOLDER, &folder_lock, &log)?;
        // On macOS only this method flushes the drive's cache. It is an argument so that existing clusters get it too.
        if cfg!(target_os = "macos") {
            server.args(["-c", "wal_sync_method=fsync_writethrough"]);
        }
        server
            .args(["-h", "", "-k", "..", "-p", &PORT.to_string()])
            .spawn()
            .with_path(&self.binaries.program("postgres"))
    }

    pub fn is_ready(&self) -> bool {
        self.pid_file_line(7).is_some_and(|status| status == "ready")
    }

    /// The error for a program that exited, with its message from the log if there is one.
    pub fn failure(&self, status: ExitStatus) -> EmbeddedError {
        let log = fs::read(self.log_file()).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let error_message = |line: &str| {
            let (_, message) = ["PANIC:", "FATAL:", "initdb:"].iter().find_map(|prefix| line.split_once(prefix))?;
            Some(message.trim().to_owned()).filter(|message| !message.starts_with("the database system is"))
        };
        let reason = log.lines().find_map(error_message).unwrap_or_else(|| status.to_string());
        EmbeddedError::Failed { reason, log: self.log_file() }
    }

    /// Locks the folder. This waits for every process of an earlier Postgres, since a backend can outlive its
    /// postmaster.
    fn lock_folder(&self) -> Result<File, EmbeddedError> {
        let folder = self.dir.path();
        let folder_lock = File::open(folder).with_path(folder)?;
        let started_at = Instant::now();
        // Only Linux signals Postgres when its parent dies. Elsewhere, signal the orphan here.
        let mut is_signalled = cfg!(target_os = "linux");
        while folder_lock.try_lock().is_err() {
            if started_at.elapsed() > PROCESS_TIMEOUT {
                return Err(EmbeddedError::StillRunning { folder: folder.to_owned() });
            }
            if !is_signalled && let Some(orphan) = self.postmaster() {
                is_signalled = kill_process(orphan, Signal::INT).is_ok();
            }
            sleep(POLL_INTERVAL);
        }
        Ok(folder_lock)
    }

    fn create(&self, folder_lock: &File, log: &File) -> Result<(), EmbeddedError> {
        let temporary = self.dir.path().join(TEMPORARY_CLUSTER_FOLDER);
        ignore_not_found(fs::remove_dir_all(&temporary)).with_path(&temporary)?;

        let mut initdb = self.command("initdb", TEMPORARY_CLUSTER_FOLDER, folder_lock, log)?;
        self.run(initdb.args([
            "--username",
            DATABASE_NAME,
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--data-checksums",
        ]))?;

        let settings = temporary.join("postgresql.conf");
        append(&settings, include_str!("settings.conf")).with_path(&settings)?;

        let (script, mut writer) = io::pipe().with_path(&temporary)?;
        writeln!(writer, "CREATE DATABASE {DATABASE_NAME}").with_path(&temporary)?;
        drop(writer);
        let mut single_user = self.command("postgres", TEMPORARY_CLUSTER_FOLDER, folder_lock, log)?;
        self.run(single_user.args(["--single", "-c", "exit_on_error=on", "postgres"]).stdin(script))?;

        fs::rename(&temporary, self.dir.cluster()).and_then(|()| folder_lock.sync_all()).with_path(&temporary)
    }

    fn command(&self, program: &str, cluster: &str, folder_lock: &File, log: &File) -> Result<Command, EmbeddedError> {
        let mut command = self.dir.cluster_command(&self.binaries.program(program), cluster, folder_lock)?;
        let log = || log.try_clone().with_path(&self.log_file());
        command.stdout(log()?).stderr(log()?);
        Ok(command)
    }

    fn run(&self, command: &mut Command) -> Result<(), EmbeddedError> {
        let status = command.status().with_path(Path::new(command.get_program()))?;
        if status.success() { Ok(()) } else { Err(self.failure(status)) }
    }

    /// Starts a new log file, and keeps the previous one.
    fn rotate_log(&self) -> Result<File, EmbeddedError> {
        let log = self.log_file();
        ignore_not_found(fs::rename(&log, log.with_extension("log.old"))).with_path(&log)?;
        OpenOptions::new().append(true).create_new(true).open(&log).with_path(&log)
    }

    fn log_file(&self) -> PathBuf {
        self.dir.path().join("postgres.log")
    }

    fn postmaster(&self) -> Option<Pid> {
        Pid::from_raw(self.pid_file_line(0)?.parse().ok().filter(|&pid| pid > 0)?)
    }

    fn pid_file(&self) -> PathBuf {
        self.dir.cluster().join("postmaster.pid")
    }

    fn pid_file_line(&self, index: usize) -> Option<String> {
        let text = fs::read(self.pid_file()).ok()?;
        Some(String::from_utf8_lossy(&text).lines().nth(index)?.trim().to_owned())
    }
}

fn append(path: &Path, text: &str) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
