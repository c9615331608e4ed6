//! Errors of the embedded Postgres.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

const HOW_TO_INSTALL: &str = "`apt install postgresql`, `dnf install postgresql-server`, `brew install postgresql@17`";

/// Why the embedded Postgres cannot be used. Each displays as one line that says what to do.
#[derive(Debug, thiserror::Error)]
pub enum EmbeddedError {
    #[error("cannot use {}: {cause}", path.display())]
    Path { path: PathBuf, cause: io::Error },

    #[error("downloading Postgres {release} failed ({cause}): install Postgres ({HOW_TO_INSTALL}) or set DATABASE_URL")]
    Download { release: &'static str, cause: String },

    #[error(
        "{} does not run ({message}): install {}, or install Postgres ({HOW_TO_INSTALL}), or set DATABASE_URL",
        program.display(),
        library_to_install(message)
    )]
    DoesNotRun { program: PathBuf, message: String },

    #[error(
        "CUBILETE_POSTGRES_BIN is {}, but no Postgres {min_major} or later runs from there: name the folder that \
         holds `postgres` and `initdb`",
        folder.display()
    )]
    NotInFolder { folder: PathBuf, min_major: u32 },

    #[error(
        "the data in {} belongs to Postgres {needed}, but {}: install {needed} (or name its folder in \
         CUBILETE_POSTGRES_BIN); `cubilete backup` and `restore` move data to a newer one",
        folder.display(),
        found.map_or("no Postgres was found".into(), |found| format!("the Postgres found is {found}"))
    )]
    VersionMismatch { folder: PathBuf, needed: u32, found: Option<u32> },

    #[error("the embedded Postgres did not start: {reason} (see {})", log.display())]
    Failed { reason: String, log: PathBuf },

    #[error("processes of an earlier Postgres still use {}: wait for them, or end them", folder.display())]
    StillRunning { folder: PathBuf },

    #[error("another cubilete process holds {}, but its Postgres does not answer: {cause}", data_dir.display())]
    OwnerNotResponding { data_dir: PathBuf, cause: sqlx::Error },
}

/// The package to install for the library that the dynamic loader's message names.
fn library_to_install(message: &str) -> &'static str {
    if message.contains("openssl@3") {
        "OpenSSL from Homebrew (`brew install openssl@3`)"
    } else if message.contains("libxml2.so.2") {
        "libxml2 2.13 or older (Ubuntu has none from 25.10 on)"
    } else {
        "the library that it lacks"
    }
}

/// Adds the path to an I/O error.
pub(super) trait WithPath<T> {
    fn with_path(self, path: &Path) -> Result<T, EmbeddedError>;
}

impl<T> WithPath<T> for io::Result<T> {
    fn with_path(self, path: &Path) -> Result<T, EmbeddedError> {
        self.map_err(|cause| EmbeddedError::Path { path: path.to_owned(), cause })
    }
}

pub(super) fn ignore_not_found(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
