//! The transport for a server with no SMTP relay: each mail is saved as an `.eml` file, which any mail client opens.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::{fs, io::AsyncWriteExt};
use uuid::Uuid;

use super::SendError;
use crate::present::mail::FailureCause;

/// The folder is pruned to this size, because anyone can trigger a mail and the operator may never empty it.
const MAX_FILES: usize = 10_000;
const PRUNE_EVERY_SAVES: usize = 100;

pub struct Folder {
    pub(super) path: PathBuf,
    saves: AtomicUsize,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, saves: AtomicUsize::new(0) }
    }

    pub(super) async fn save(&self, id: Uuid, message: &[u8]) -> Result<(), SendError> {
        let reason = |error| format!("cannot write to {}: {error}", self.path.display());
        self.write(id, message).await.map_err(|error| SendError::new(FailureCause::Temporary, reason(error)))
    }

    /// Writes a temporary file and renames it, so that a reader never sees half a mail. Only our user can read the
    /// file, because the links in it are credentials.
    async fn write(&self, id: Uuid, message: &[u8]) -> io::Result<()> {
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.path).await?;
        if self.saves.fetch_add(1, Ordering::Relaxed).is_multiple_of(PRUNE_EVERY_SAVES) {
            prune(&self.path, MAX_FILES).await?;
        }
        let temporary = self.path.join(format!(".{id}.draft"));
        let mut file =
            fs::OpenOptions::new().write(true).create(true).truncate(true).mode(0o600).open(&temporary).await?;
        file.write_all(message).await?;
        file.flush().await?;
        file.sync_all().await?;
        fs::rename(temporary, self.path.join(format!("{id}.eml"))).await
    }
}

/// Deletes all but the newest `keep` of our files. Their names are UUIDv7s, so they sort by time.
async fn prune(folder: &Path, keep: usize) -> io::Result<()> {
    let (mut entries, mut ids) = (fs::read_dir(folder).await?, Vec::<Uuid>::new());
    while let Some(entry) = entries.next_entry().await? {
        ids.extend(entry.file_name().to_str().and_then(|name| name.strip_suffix(".eml")?.parse::<Uuid>().ok()));
    }
    ids.sort_unstable();
    for id in &ids[..ids.len().saturating_sub(keep)] {
        // Another server, or whoever reads the folder, may have removed it first.
        fs::remove_file(folder.join(format!("{id}.eml"))).await.ok();
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn only_our_own_oldest_files_are_removed() {
        let directory = tempfile::tempdir().unwrap();
        let (folder, ids) = (Folder::new(directory.path().into()), [(); 3].map(|()| Uuid::now_v7()));
        std::fs::write(directory.path().join("0-saved.eml"), "").unwrap();
        for id in ids {
            folder.save(id, b"a mail").await.unwrap();
        }
        prune(directory.path(), 2).await.unwrap();
        assert_eq!(ids.map(|id| directory.path().join(format!("{id}.eml")).exists()), [false, true, true]);
        assert!(directory.path().join("0-saved.eml").exists());
    }
}
