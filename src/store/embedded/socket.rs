//! The address of Postgres's Unix socket, which works even if its folder's path is long or has special characters.

use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind};
use std::os::fd::AsRawFd;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, symlink};
use std::path::Path;

use sqlx::postgres::{PgConnectOptions, PgSslMode};

use super::error::{EmbeddedError, WithPath};

/// The name of both the database and its one role.
pub(super) const DATABASE_NAME: &str = "cubilete";
/// No port is opened; the number is only part of the socket's name.
pub(super) const PORT: u16 = 5432;
/// A socket's path may have 103 bytes on macOS, and its name takes 14.
const MAX_FOLDER_BYTES: usize = 89;

pub(super) struct Socket {
    folder: String,
    /// Keeps the file descriptor open, because `folder` may be its path under `/proc`.
    _open: File,
}

impl Socket {
    pub fn in_folder(path: &Path) -> Result<Self, EmbeddedError> {
        let open = File::open(path).with_path(path)?;
        let folder = match path.to_str() {
            Some(path) if path.len() <= MAX_FOLDER_BYTES && path.bytes().all(needs_no_escape) => path.to_owned(),
            _ if cfg!(target_os = "linux") => format!("/proc/{}/fd/{}", std::process::id(), open.as_raw_fd()),
            _ => short_link(path).with_path(path)?,
        };
        Ok(Self { folder, _open: open })
    }

    pub fn connect_options(&self) -> PgConnectOptions {
        PgConnectOptions::new_without_pgpass()
            .socket(&self.folder)
            .port(PORT)
            .ssl_mode(PgSslMode::Disable)
            .username(DATABASE_NAME)
            .database(DATABASE_NAME)
    }

    pub fn url(&self) -> String {
        format!("postgres://{DATABASE_NAME}@{}:{PORT}/{DATABASE_NAME}", self.folder.replace('/', "%2F"))
    }
}

fn needs_no_escape(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"/._-".contains(&byte)
}

/// A short path to `folder` on systems without `/proc`: a symlink in a folder of `/tmp` that only this user can write.
fn short_link(folder: &Path) -> io::Result<String> {
    let uid = rustix::process::geteuid().as_raw();
    let links = format!("/tmp/cubilete-{uid}");
    DirBuilder::new().recursive(true).mode(0o700).create(&links)?;
    let found = fs::symlink_metadata(&links)?;
    if found.uid() != uid || found.mode() & 0o077 != 0 {
        return Err(io::Error::other(format!("its path is too long for a socket, and {links} is not private")));
    }

    let target = fs::metadata(folder)?;
    let link = format!("{links}/{}-{}", target.dev(), target.ino());
    if fs::read_link(&link).is_ok_and(|old| old != folder) {
        fs::remove_file(&link)?;
    }
    match symlink(folder, &link) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error),
        _ => Ok(link),
    }
}
