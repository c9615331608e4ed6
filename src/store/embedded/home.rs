//! The private folder that holds the cluster, its socket and its log, and how programs are run in it.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::io::{FdFlags, fcntl_setfd};

use super::account::Account;
use super::error::{EmbeddedError, OnPath};

/// The subfolder that is the cluster.
pub(super) const CLUSTER: &str = "data";

pub(super) struct Home {
    path: PathBuf,
    account: Option<Account>,
}

impl Home {
    pub fn prepare(path: PathBuf) -> Result<Self, EmbeddedError> {
        fs::create_dir_all(&path).on(&path)?;
        // The socket asks for no password: this mode is what keeps other users out.
        fs::set_permissions(&path, Permissions::from_mode(0o700)).on(&path)?;
        let account = Account::for_folder(&path).on(&path)?;
        Ok(Self { path, account })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn cluster(&self) -> PathBuf {
        self.path.join(CLUSTER)
    }

    fn lends_account(&self) -> bool {
        self.account.is_some()
    }

    /// The major version of the Postgres that made the cluster, if there is one yet.
    pub fn major(&self) -> Result<Option<u32>, EmbeddedError> {
        let file = self.cluster().join("PG_VERSION");
        match fs::read_to_string(&file) {
            Ok(text) => text.trim().parse().map(Some).map_err(|_| io::Error::other("it holds no version")).on(&file),
            Err(error) if error.kind() == ErrorKind::NotFound && !self.cluster().exists() => Ok(None),
            Err(error) => Err(error).on(&file),
        }
    }

    /// A command that runs under the right account, and sees none of our settings or secrets.
    pub fn command(&self, program: &Path) -> Command {
        let kept = std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH");
        let mut command = Command::new(program);
        command.env_clear().envs(kept).env("LC_ALL", "C").env("TZ", "UTC").current_dir("/").stdin(Stdio::null());
        // Out of the terminal's reach: Ctrl-C is for the server, which stops Postgres when it has finished.
        command.process_group(0);
        if let Some(Account { uid, gid }) = self.account {
            command.uid(uid).gid(gid);
        }
        command
    }

    /// A command for `initdb` or `postgres` on the subfolder `cluster`.
    ///
    /// `lease` is this folder, open and locked. The program and every process that it forks inherit it, so the lock is
    /// free exactly when the last of them is gone. On Linux the program is also stopped when the calling thread ends.
    pub fn command_on(&self, program: &Path, cluster: &str, lease: &File) -> Result<Command, EmbeddedError> {
        let lease = lease.try_clone().on(&self.path)?;
        let mut command = self.command(program);
        // A lent account may be unable to walk the path from the top, but it can start from an open descriptor.
        let folder = if cfg!(target_os = "linux") && self.lends_account() {
            PathBuf::from(format!("/proc/self/fd/{}", lease.as_raw_fd()))
        } else {
            self.path.clone()
        };
        command.env("PGDATA", folder.join(cluster));

        let parent = rustix::process::getpid();
        let prepare = move || {
            fcntl_setfd(&lease, FdFlags::empty())?;
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::INT))?;
            if rustix::process::getppid() == Some(parent) { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
        };
        // SAFETY: between fork and exec, `prepare` makes only system calls and does not allocate.
        unsafe { command.pre_exec(prepare) };
        Ok(command)
    }
}
