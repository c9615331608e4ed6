//! `cubilete backup` and `cubilete restore`.

use std::error::Error;
use std::fs::{self, File, OpenOptions};
use std::io;
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::storage::Storage;
use crate::store::operations::backup;

#[derive(clap::Args)]
pub struct Args {
    /// The backup file. Keep it private: it contains the signing keys and the dice seeds of running games
    file: PathBuf,

    #[command(flatten)]
    storage: Storage,
}

pub async fn back_up(Args { file, storage }: Args) -> Result<(), Box<dyn Error>> {
    if file.exists() {
        return Err(format!("{} exists, and a backup overwrites nothing: name a new file", file.display()).into());
    }
    storage.require_existing()?;
    let database = storage.open_without_migrating().await?;

    let cannot_write = |error| format!("cannot write {}: {error}", file.display());
    let partial = PartialFile::create(&file).map_err(cannot_write)?;
    backup::dump(&database.url, &storage.data_dir, &partial.path).await?;
    partial.persist(&file).map_err(cannot_write)?;
    println!("Backed up to {}.", file.display());
    Ok(())
}

pub async fn restore(Args { file, storage }: Args) -> Result<(), Box<dyn Error>> {
    let source = File::open(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let database = storage.open_without_migrating().await?;
    let restored = backup::restore(&database.url, &storage.data_dir, source).await;
    restored.map_err(|error| format!("cannot restore {}: {error}", file.display()))?;
    println!("Restored from {}.", file.display());
    Ok(())
}

/// A temporary file that only its owner can read. It gets its final name once it is complete and synced to disk.
struct PartialFile {
    path: PathBuf,
    file: File,
}

impl PartialFile {
    fn create(target: &Path) -> io::Result<Self> {
        let path = target.with_added_extension(format!("{}.partial", std::process::id()));
        Ok(Self { file: OpenOptions::new().write(true).create_new(true).mode(0o600).open(&path)?, path })
    }

    fn persist(self, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, target)?;
        File::open(std::path::absolute(target)?.with_file_name("."))?.sync_all()
    }
}

impl Drop for PartialFile {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
