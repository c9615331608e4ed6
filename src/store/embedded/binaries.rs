//! Finds the programs of a Postgres that suits the data.

use std::cmp::Reverse;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use super::error::{EmbeddedError, OnPath};
use super::home::Home;
use super::{FOLDER, download};

pub(super) const OLDEST_MAJOR: u32 = 15;
/// Names the one folder to look in, or is `download` to pass over whatever is installed.
const SETTING: &str = "CUBILETE_POSTGRES_BIN";

/// Folders with a subfolder for each version, and how the names of those start.
const VERSIONED: [(&str, &str); 6] = [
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
    /// The first Postgres on this machine that can run the cluster in `home`. If there is none, downloads one.
    pub async fn find(home: &Home) -> Result<Self, EmbeddedError> {
        let needed = home.major()?;
        let major = needed.unwrap_or(download::MAJOR);
        let folders = candidates(downloads(major, home.path()));

        let (mut other, mut broken) = (None, None);
        for folder in &folders {
            match Self::probe(home, folder) {
                Ok(found) if needed.map_or(found.major >= OLDEST_MAJOR, |needed| found.major == needed) => {
                    return Ok(found);
                }
                Ok(found) => other = other.max(Some(found.major)),
                Err(error @ EmbeddedError::DoesNotRun { .. }) => broken = Some(error),
                Err(_) => {}
            }
        }
        let other_major = || EmbeddedError::OtherMajor { folder: home.cluster(), needed: major, found: other };
        if let Some(folder) = setting().filter(|folder| !means_download(folder)) {
            if needed.is_some() && other.is_some() {
                return Err(other_major());
            }
            return Err(broken.unwrap_or(EmbeddedError::NotInFolder { folder }));
        }
        let release = download::release_of(major).ok_or_else(other_major)?;
        Self::probe(home, &download::install(release, home.path()).await?)
    }

    pub fn program(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Runs the programs as the account that will have to, so that those out of its reach are passed over.
    fn probe(home: &Home, folder: &Path) -> Result<Self, EmbeddedError> {
        let server = folder.join("postgres").canonicalize().on(folder)?;
        let initdb = server.with_file_name("initdb");
        fs::metadata(&initdb).on(&initdb)?;
        let major = version(&mut home.command(&server))?;
        version(&mut home.command(&initdb))?;
        Ok(Self { folder: server.with_file_name(""), major })
    }
}

/// A client program, such as `pg_dump`.
pub struct ClientProgram {
    pub path: PathBuf,
    pub major: u32,
}

/// The program `name` of Postgres `major`, else of the nearest version, newer first. It is downloaded only if the setting
/// asks for that.
pub async fn client_program(name: &str, major: u32, data_dir: &Path) -> Result<Option<ClientProgram>, EmbeddedError> {
    let probe = |folder: PathBuf| {
        let path = folder.join(name);
        Ok(ClientProgram { major: version(&mut Command::new(&path))?, path })
    };
    let home = data_dir.join(FOLDER);
    let found = candidates(downloads("", &home)).into_iter().filter_map(|folder| probe(folder).ok());
    let nearest = found.min_by_key(|found| (found.major < major, found.major.abs_diff(major)));
    let is_exact = nearest.as_ref().is_some_and(|found| found.major == major);
    match download::release_of(major) {
        Some(release) if !is_exact && setting().is_some_and(|setting| means_download(&setting)) => {
            probe(download::install(release, &home).await?).map(Some)
        }
        _ => Ok(nearest),
    }
}

/// Earlier downloads whose version starts with `version`, in the user's cache and in the embedded Postgres's `home`.
fn downloads(version: impl Display, home: &Path) -> Vec<PathBuf> {
    let prefix = format!("{}{version}", download::PREFIX);
    let parents = download::user_cache().into_iter().chain([home.to_owned()]);
    parents.flat_map(|parent| newest_first(&parent, &prefix)).collect()
}

fn candidates(downloaded: Vec<PathBuf>) -> Vec<PathBuf> {
    match setting() {
        Some(folder) if means_download(&folder) => downloaded,
        Some(folder) => vec![folder],
        None => usual_folders().chain(downloaded).collect(),
    }
}

fn setting() -> Option<PathBuf> {
    env::var_os(SETTING).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn means_download(setting: &Path) -> bool {
    setting == Path::new("download")
}

/// Where a Postgres may be, what the user has chosen first.
fn usual_folders() -> impl Iterator<Item = PathBuf> {
    let path = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect::<Vec<_>>();
    let configured = Command::new("pg_config").arg("--bindir").output().ok();
    let configured = configured.map(|output| PathBuf::from(String::from_utf8_lossy(&output.stdout).trim()));
    let conda = env::var_os("CONDA_PREFIX").map(|prefix| Path::new(&prefix).join("bin"));
    let versioned = VERSIONED.into_iter().flat_map(|(parent, prefix)| newest_first(Path::new(parent), prefix));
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

/// The program's major version. If it cannot start, the error has what the dynamic loader said.
fn version(command: &mut Command) -> Result<u32, EmbeddedError> {
    let program = PathBuf::from(command.get_program());
    let output = command.arg("--version").output().on(&program)?;
    first_number(&String::from_utf8_lossy(&output.stdout)).ok_or_else(|| {
        let words = String::from_utf8_lossy(&output.stderr).split_whitespace().collect::<Vec<_>>().join(" ");
        EmbeddedError::DoesNotRun { program, message: if words.is_empty() { output.status.to_string() } else { words } }
    })
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
