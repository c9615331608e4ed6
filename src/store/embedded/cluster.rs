//! Makes the cluster and launches its server, whatever state a crash left them in. Everything here blocks.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::Instant;

use rustix::process::{Pid, Signal, kill_process};

use super::binaries::Binaries;
use super::error::{EmbeddedError, OnPath, unless_absent};
use super::home::{CLUSTER, Home};
use super::socket::PORT;
use super::{NAME, PATIENCE, POLL};

/// Where a cluster is made, to be renamed once it is whole.
const DRAFT: &str = "data.new";

pub(super) struct Cluster {
    home: Home,
    binaries: Binaries,
}

impl Cluster {
    pub fn new(home: Home, binaries: Binaries) -> Self {
        Self { home, binaries }
    }

    /// Starts the server, making the cluster first if there is none. It accepts connections once [`Self::is_ready`].
    pub fn launch(&self) -> Result<Child, EmbeddedError> {
        let lease = self.lease()?;
        let log = self.fresh_log()?;
        if self.home.major()?.is_none() {
            self.create(&lease, &log)?;
        }
        // No process is left that these could name, but after a reboot a stranger may have its number.
        for stale in [self.pid_file(), self.home.path().join(format!(".s.PGSQL.{PORT}.lock"))] {
            unless_absent(fs::remove_file(&stale)).on(&stale)?;
        }
        // The socket's folder is named from the cluster, which keeps it short.
        let mut server = self.command("postgres", CLUSTER, &lease, &log)?;
        // On macOS only this method flushes the drive's cache. It is an argument so that existing clusters get it too.
        if cfg!(target_os = "macos") {
            server.args(["-c", "wal_sync_method=fsync_writethrough"]);
        }
        server.args(["-h", "", "-k", "..", "-p", &PORT.to_string()]).spawn().on(&self.binaries.program("postgres"))
    }

    pub fn is_ready(&self) -> bool {
        self.pid_file_line(7).is_some_and(|status| status == "ready")
    }

    /// Why a program ended, in its own words if it left any.
    pub fn failure(&self, status: ExitStatus) -> EmbeddedError {
        let log = fs::read(self.log_file()).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let complaint = |line: &str| {
            let (_, words) = ["PANIC:", "FATAL:", "initdb:"].iter().find_map(|mark| line.split_once(mark))?;
            Some(words.trim().to_owned()).filter(|words| !words.starts_with("the database system is"))
        };
        let reason = log.lines().find_map(complaint).unwrap_or_else(|| status.to_string());
        EmbeddedError::Failed { reason, log: self.log_file() }
    }

    /// Locks the folder, which waits for every process of an earlier Postgres: a backend can outlive its postmaster.
    fn lease(&self) -> Result<File, EmbeddedError> {
        let folder = self.home.path();
        let lease = File::open(folder).on(folder)?;
        let began = Instant::now();
        // Only Linux tells Postgres that its owner was killed.
        let mut told = cfg!(target_os = "linux");
        while lease.try_lock().is_err() {
            if began.elapsed() > PATIENCE {
                return Err(EmbeddedError::Lingering { folder: folder.to_owned() });
            }
            if !told && let Some(orphan) = self.postmaster() {
                told = kill_process(orphan, Signal::INT).is_ok();
            }
            sleep(POLL);
        }
        Ok(lease)
    }

    fn create(&self, lease: &File, log: &File) -> Result<(), EmbeddedError> {
        let draft = self.home.path().join(DRAFT);
        unless_absent(fs::remove_dir_all(&draft)).on(&draft)?;

        let mut initdb = self.command("initdb", DRAFT, lease, log)?;
        self.run(initdb.args([
            "--username",
            NAME,
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--data-checksums",
        ]))?;

        let settings = draft.join("postgresql.conf");
        append(&settings, include_str!("settings.conf")).on(&settings)?;

        let (script, mut pen) = io::pipe().on(&draft)?;
        writeln!(pen, "CREATE DATABASE {NAME}").on(&draft)?;
        drop(pen);
        let mut alone = self.command("postgres", DRAFT, lease, log)?;
        self.run(alone.args(["--single", "-c", "exit_on_error=on", "postgres"]).stdin(script))?;

        fs::rename(&draft, self.home.cluster()).and_then(|()| lease.sync_all()).on(&draft)
    }

    fn command(&self, program: &str, cluster: &str, lease: &File, log: &File) -> Result<Command, EmbeddedError> {
        let mut command = self.home.command_on(&self.binaries.program(program), cluster, lease)?;
        let log = || log.try_clone().on(&self.log_file());
        command.stdout(log()?).stderr(log()?);
        Ok(command)
    }

    fn run(&self, command: &mut Command) -> Result<(), EmbeddedError> {
        let status = command.status().on(Path::new(command.get_program()))?;
        if status.success() { Ok(()) } else { Err(self.failure(status)) }
    }

    /// Each launch has its own log, and the one before is kept.
    fn fresh_log(&self) -> Result<File, EmbeddedError> {
        let log = self.log_file();
        unless_absent(fs::rename(&log, log.with_extension("log.old"))).on(&log)?;
        OpenOptions::new().append(true).create_new(true).open(&log).on(&log)
    }

    fn log_file(&self) -> PathBuf {
        self.home.path().join("postgres.log")
    }

    fn postmaster(&self) -> Option<Pid> {
        Pid::from_raw(self.pid_file_line(0)?.parse().ok().filter(|&pid| pid > 0)?)
    }

    fn pid_file(&self) -> PathBuf {
        self.home.cluster().join("postmaster.pid")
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
