use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::binaries::OLDEST_MAJOR;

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
        "CUBILETE_POSTGRES_BIN is {}, but no Postgres {OLDEST_MAJOR} or later runs from there: name the folder that \
         holds `postgres` and `initdb`",
        folder.display()
    )]
    NotInFolder { folder: PathBuf },

    #[error(
        "the data in {} belongs to Postgres {needed}, but {}: install {needed} (or name its folder in \
         CUBILETE_POSTGRES_BIN); `cubilete backup` and `restore` move data to a newer one",
        folder.display(),
        found.map_or("no Postgres was found".into(), |found| format!("the Postgres found is {found}"))
    )]
    OtherMajor { folder: PathBuf, needed: u32, found: Option<u32> },

    #[error("the embedded Postgres did not start: {reason} (see {})", log.display())]
    Failed { reason: String, log: PathBuf },

    #[error("processes of an earlier Postgres still use {}: wait for them, or end them", folder.display())]
    Lingering { folder: PathBuf },

    #[error("another cubilete process holds {}, but its Postgres does not answer: {cause}", data_dir.display())]
    Silent { data_dir: PathBuf, cause: sqlx::Error },
}

/// What provides the library that the dynamic loader's message names.
fn library_to_install(message: &str) -> &'static str {
    if message.contains("openssl@3") {
        "OpenSSL from Homebrew (`brew install openssl@3`)"
    } else if message.contains("libxml2.so.2") {
        "libxml2 2.13 or older (Ubuntu has none from 25.10 on)"
    } else {
        "the library that it lacks"
    }
}

/// Names the path that an I/O error is about.
pub(super) trait OnPath<T> {
    fn on(self, path: &Path) -> Result<T, EmbeddedError>;
}

impl<T> OnPath<T> for io::Result<T> {
    fn on(self, path: &Path) -> Result<T, EmbeddedError> {
        self.map_err(|cause| EmbeddedError::Path { path: path.to_owned(), cause })
    }
}

pub(super) fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
