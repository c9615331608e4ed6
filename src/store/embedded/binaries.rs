//! Finds Postgres binaries whose version matches the data directory.

use std::cmp::Reverse;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::directory::{POSTGRES_FOLDER, PostgresDir};
use super::download;
use super::error::{EmbeddedError, WithPath};

const MIN_MAJOR: u32 = 15;
/// The environment variable that names the only folder to search, or is `download` to ignore installed versions.
const BIN_VARIABLE: &str = "CUBILETE_POSTGRES_BIN";

/// Folders that have a subfolder for each version, with the prefix of those subfolders' names.
const VERSIONED_FOLDERS: [(&str, &str); 6] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/libexec", "postgresql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

pub(super) struct Binaries {
    folder: PathBuf,
    major: u32,
}

impl Binaries {
    /// The first Postgres on this machine that can run the cluster in `dir`. If there is none, downloads one.
    pub async fn find(dir: &PostgresDir) -> Result<Self, EmbeddedError> {
        let needed = dir.major()?;
        let major = needed.unwrap_or(download::DEFAULT_MAJOR);
        let folders = candidates(downloads(major, dir.path()));

        let (mut other, mut broken) = (None, None);
        for folder in &folders {
            match Self::probe(dir, folder) {
                Ok(found) if needed.map_or(found.major >= MIN_MAJOR, |needed| found.major == needed) => {
                    return Ok(found);
                }
                Ok(found) => other = other.max(Some(found.major)),
                Err(error @ EmbeddedError::DoesNotRun { .. }) => broken = Some(error),
                Err(_) => {}
            }
        }
        let version_mismatch = || EmbeddedError::VersionMismatch { folder: dir.cluster(), needed: major, found: other };
        if let Some(folder) = bin_setting().filter(|folder| !means_download(folder)) {
            if needed.is_some() && other.is_some() {
                return Err(version_mismatch());
            }
            return Err(broken.unwrap_or(EmbeddedError::NotInFolder { folder, min_major: MIN_MAJOR }));
        }
        let release = download::release_of(major).ok_or_else(version_mismatch)?;
        Self::probe(dir, &download::install(release, dir.path()).await?)
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Runs the binaries as the user that will run Postgres, so that those which that user cannot execute are skipped.
    fn probe(dir: &PostgresDir, folder: &Path) -> Result<Self, EmbeddedError> {
        let server = folder.join("postgres").canonicalize().with_path(folder)?;
        let initdb = server.with_file_name("initdb");
        fs::metadata(&initdb).with_path(&initdb)?;
        let major = version(&mut dir.command(&server))?;
        version(&mut dir.command(&initdb))?;
        Ok(Self { folder: server.with_file_name(""), major })
    }
}

/// A client program, such as `pg_dump`.
pub struct ClientProgram {
    pub path: PathBuf,
    pub major: u32,
}

/// Finds the program `name` of Postgres `major`, or else of the nearest version, preferring newer ones. It is
/// downloaded only if [`BIN_VARIABLE`] is `download`.
pub async fn client_program(name: &str, major: u32, data_dir: &Path) -> Result<Option<ClientProgram>, EmbeddedError> {
    let probe = |folder: PathBuf| {
        let path = folder.join(name);
        Ok(ClientProgram { major: version(&mut Command::new(&path))?, path })
    };
    let dir = data_dir.join(POSTGRES_FOLDER);
    let found = candidates(downloads("", &dir)).into_iter().filter_map(|folder| probe(folder).ok());
    let nearest = found.min_by_key(|found| (found.major < major, found.major.abs_diff(major)));
    let is_exact = nearest.as_ref().is_some_and(|found| found.major == major);
    match download::release_of(major) {
        Some(release) if !is_exact && bin_setting().is_some_and(|bin_setting| means_download(&bin_setting)) => {
            probe(download::install(release, &dir).await?).map(Some)
        }
        _ => Ok(nearest),
    }
}

/// Earlier downloads whose version starts with `version`, in the user's cache and in `dir`.
fn downloads(version: impl Display, dir: &Path) -> Vec<PathBuf> {
    let prefix = format!("{}{version}", download::FOLDER_PREFIX);
    let parents = download::user_cache().into_iter().chain([dir.to_owned()]);
    parents.flat_map(|parent| newest_first(&parent, &prefix)).collect()
}

fn candidates(downloaded: Vec<PathBuf>) -> Vec<PathBuf> {
    match bin_setting() {
        Some(folder) if means_download(&folder) => downloaded,
        Some(folder) => vec![folder],
        None => usual_folders().chain(downloaded).collect(),
    }
}

fn bin_setting() -> Option<PathBuf> {
    env::var_os(BIN_VARIABLE).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn means_download(bin_setting: &Path) -> bool {
    bin_setting == Path::new("download")
}

/// The folders in which Postgres may be installed, starting with those from the user's environment.
fn usual_folders() -> impl Iterator<Item = PathBuf> {
    let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let configured = Command::new("pg_config").arg("--bindir").output().ok();
    let configured = configured.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
    let conda = env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin"));
    let versioned = VERSIONED_FOLDERS.into_iter().flat_map(|(parent, prefix)| newest_first(Path::new(parent), prefix));
    let fixed = ["/opt/conda/bin", "/usr/local/pgsql/bin"].map(PathBuf::from);
    path.into_iter().chain(configured).chain(conda).chain(versioned).chain(fixed).filter(|folder| folder.is_absolute())
}

fn newest_first(parent: &Path, prefix: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    let mut names: Vec<_> = names.filter(|name| name.starts_with(prefix)).collect();
    names.sort_by_key(|name| Reverse(first_number(name)));
    names.iter().flat_map(|name| [parent.join(name).join("bin"), parent.join(name)]).collect()
}

/// The program's major version. If it cannot start, the error includes the dynamic loader's message.
fn version(command: &mut Command) -> Result<u32, EmbeddedError> {
    let program = PathBuf::from(command.get_program());
    let output = command.arg("--version").output().with_path(&program)?;
    first_number(&String::from_utf8_lossy(&output.stdout)).ok_or_else(|| {
        let stderr = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        EmbeddedError::DoesNotRun {
            program,
            message: if stderr.is_empty() { output.status.to_string() } else { stderr },
        }
    })
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
