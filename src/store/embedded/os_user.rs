//! The operating system user that runs Postgres when the server runs as root, which Postgres does not allow.

use std::os::unix::fs::{MetadataExt, lchown};
use std::path::Path;
use std::{fs, io};

#[derive(Clone, Copy)]
pub(super) struct OsUser {
    pub uid: u32,
    pub gid: u32,
}

impl OsUser {
    const NOBODY: Self = Self { uid: 65534, gid: 65534 };

    /// The user that must run Postgres in `folder`, or `None` if the current user can. If root owns the folder, its
    /// ownership is transferred to that user.
    pub fn for_folder(folder: &Path) -> io::Result<Option<Self>> {
        if !rustix::process::geteuid().is_root() {
            return Ok(None);
        }
        let owner = fs::metadata(folder)?;
        if owner.uid() != 0 {
            return Ok(Some(Self { uid: owner.uid(), gid: owner.gid() }));
        }
        let user = Self::named("postgres").unwrap_or(Self::NOBODY);
        user.chown_recursively(&folder.canonicalize()?)?;
        Ok(Some(user))
    }

    fn named(name: &str) -> Option<Self> {
        fs::read_to_string("/etc/passwd").ok()?.lines().find_map(|line| match line.split(':').collect::<Vec<_>>()[..] {
            [user, _, uid, gid, ..] if user == name => Some(Self { uid: uid.parse().ok()?, gid: gid.parse().ok()? }),
            _ => None,
        })
    }

    /// Changes the contents first, so that a folder with the new owner is never half done.
    fn chown_recursively(self, path: &Path) -> io::Result<()> {
        if fs::symlink_metadata(path)?.is_dir() {
            for entry in fs::read_dir(path)? {
                self.chown_recursively(&entry?.path())?;
            }
        }
        lchown(path, Some(self.uid), Some(self.gid))
    }
}
