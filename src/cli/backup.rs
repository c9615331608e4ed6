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
    /// The backup, which holds the signing keys and the seeds of games in play: keep it private
    file: PathBuf,

    #[command(flatten)]
    storage: Storage,
}

pub async fn back_up(Args { file, storage }: Args) -> Result<(), Box<dyn Error>> {
    if file.exists() {
        return Err(format!("{} exists, and a backup overwrites nothing: name a new file", file.display()).into());
    }
    storage.must_exist()?;
    let database = storage.find().await?;

    let cannot_write = |error| format!("cannot write {}: {error}", file.display());
    let draft = Draft::of(&file).map_err(cannot_write)?;
    backup::dump(&database.url, &storage.data_dir, &draft.path).await?;
    draft.keep_as(&file).map_err(cannot_write)?;
    println!("Backed up to {}.", file.display());
    Ok(())
}

pub async fn restore(Args { file, storage }: Args) -> Result<(), Box<dyn Error>> {
    let source = File::open(&file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let database = storage.find().await?;
    let restored = backup::restore(&database.url, &storage.data_dir, source).await;
    restored.map_err(|error| format!("cannot restore {}: {error}", file.display()))?;
    println!("Restored from {}.", file.display());
    Ok(())
}

/// A private file that takes its real name only once it is whole and on disk.
struct Draft {
    path: PathBuf,
    file: File,
}

impl Draft {
    fn of(target: &Path) -> io::Result<Self> {
        let path = target.with_added_extension(format!("{}.partial", std::process::id()));
        Ok(Self { file: OpenOptions::new().write(true).create_new(true).mode(0o600).open(&path)?, path })
    }

    fn keep_as(self, target: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        fs::rename(&self.path, target)?;
        File::open(std::path::absolute(target)?.with_file_name("."))?.sync_all()
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
