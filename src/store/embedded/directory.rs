//! The private folder that holds the cluster, its socket and its log, and the commands that run in it.

use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rustix::io::{FdFlags, fcntl_setfd};

use super::error::{EmbeddedError, WithPath};
use super::os_user::OsUser;

/// The name of this folder within the data directory.
pub(super) const POSTGRES_FOLDER: &str = "postgres";
/// The subfolder that holds the cluster (`PGDATA`).
pub(super) const CLUSTER_FOLDER: &str = "data";

pub(super) struct PostgresDir {
    path: PathBuf,
    user: Option<OsUser>,
}

impl PostgresDir {
    pub fn prepare(path: PathBuf) -> Result<Self, EmbeddedError> {
        fs::create_dir_all(&path).with_path(&path)?;
        // The socket needs no password, so only this mode keeps other users out.
        fs::set_permissions(&path, Permissions::from_mode(0o700)).with_path(&path)?;
        let user = OsUser::for_folder(&path).with_path(&path)?;
        Ok(Self { path, user })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn cluster(&self) -> PathBuf {
        self.path.join(CLUSTER_FOLDER)
    }

    fn switches_user(&self) -> bool {
        self.user.is_some()
    }

    /// The major version of the Postgres that created the cluster, or `None` if there is no cluster yet.
    pub fn major(&self) -> Result<Option<u32>, EmbeddedError> {
        let file = self.cluster().join("PG_VERSION");
        match fs::read_to_string(&file) {
            Ok(text) => {
                text.trim().parse().map(Some).map_err(|_| io::Error::other("it holds no version")).with_path(&file)
            }
            Err(error) if error.kind() == ErrorKind::NotFound && !self.cluster().exists() => Ok(None),
            Err(error) => Err(error).with_path(&file),
        }
    }

    /// A command that runs as the right user, without the server's environment, which holds secrets.
    pub fn command(&self, program: &Path) -> Command {
        let inherited = std::env::vars_os().filter(|(name, _)| name == "PATH" || name == "LD_LIBRARY_PATH");
        let mut command = Command::new(program);
        command.env_clear().envs(inherited).env("LC_ALL", "C").env("TZ", "UTC").current_dir("/").stdin(Stdio::null());
        // Use a new process group, so that Ctrl-C reaches only the server. It stops Postgres after its own shutdown.
        command.process_group(0);
        if let Some(OsUser { uid, gid }) = self.user {
            command.uid(uid).gid(gid);
        }
        command
    }

    /// A command for `initdb` or `postgres` on the subfolder `cluster`.
    ///
    /// `folder_lock` is this folder, open and locked. The program and every process that it forks inherit it, so the
    /// lock is released exactly when the last of them exits. On Linux the program is also stopped when the calling
    /// thread ends.
    pub fn cluster_command(&self, program: &Path, cluster: &str, folder_lock: &File) -> Result<Command, EmbeddedError> {
        let folder_lock = folder_lock.try_clone().with_path(&self.path)?;
        let mut command = self.command(program);
        // The other user may lack access to the parent folders, but can reach this one through an open descriptor.
        let folder = if cfg!(target_os = "linux") && self.switches_user() {
            PathBuf::from(format!("/proc/self/fd/{}", folder_lock.as_raw_fd()))
        } else {
            self.path.clone()
        };
        command.env("PGDATA", folder.join(cluster));

        let parent = rustix::process::getpid();
        let prepare = move || {
            fcntl_setfd(&folder_lock, FdFlags::empty())?;
            #[cfg(target_os = "linux")]
            rustix::process::set_parent_process_death_signal(Some(rustix::process::Signal::INT))?;
            if rustix::process::getppid() == Some(parent) { Ok(()) } else { Err(ErrorKind::Interrupted.into()) }
        };
        // SAFETY: between fork and exec, `prepare` makes only system calls and does not allocate.
        unsafe { command.pre_exec(prepare) };
        Ok(command)
    }
}
