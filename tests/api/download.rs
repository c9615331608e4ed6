//! Downloading Postgres, from a mirror on this machine.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;

use crate::support::*;

/// A download mirror that serves the same programs for every release, and an empty download cache.
struct Mirror {
    port: HttpServer,
    downloads: Arc<AtomicUsize>,
    cache: TempDir,
}

#[derive(Clone, Copy, PartialEq)]
enum Serves {
    Archive,
    DamagedArchive,
    Nothing,
}

impl Mirror {
    async fn of(programs: PathBuf, serves: Serves) -> Self {
        let downloads = Arc::new(AtomicUsize::new(0));
        let count = downloads.clone();
        let port = HttpServer::serve(move |request, mut socket| {
            let file = request.line.split(' ').nth(1).unwrap().rsplit('/').next().unwrap();
            let (name, suffix) = file.split_once(".tar.gz").unwrap();
            let mut body = archive(name, &programs);
            if suffix == ".sha256" {
                body = format!("{}  {name}.tar.gz\n", hex::encode(Sha256::digest(&body))).into();
            } else {
                count.fetch_add(1, Ordering::Relaxed);
                body.truncate(body.len() - usize::from(serves == Serves::DamagedArchive));
            }
            let status = if serves == Serves::Nothing { "404 Not Found" } else { "200 OK" };
            let head = format!("HTTP/1.1 {status}\r\nconnection: close\r\ncontent-length: {}\r\n\r\n", body.len());
            async move { drop(socket.write_all(&[head.as_bytes(), &body].concat()).await) }
        });
        Self { port: port.await, downloads, cache: open_scratch_dir() }
    }

    /// A command that ignores any installed Postgres.
    fn command<const N: usize>(&self, args: [&str; N]) -> Command {
        let mut command = cubilete(args);
        command.env("CUBILETE_POSTGRES_BIN", "download").env("CUBILETE_POSTGRES_MIRROR", &self.port.url);
        command.env("XDG_CACHE_HOME", self.cache.path());
        command
    }

    fn downloads(&self) -> usize {
        self.downloads.load(Ordering::Relaxed)
    }

    fn cached(&self) -> Vec<String> {
        let entries = fs::read_dir(self.cache.path().join("cubilete")).unwrap();
        let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
        names.filter(|name| name != "download.lock").collect()
    }
}

/// An archive with the layout of a release. Its programs are symlinks into `programs`, which keeps it small.
fn archive(name: &str, programs: &Path) -> Vec<u8> {
    let mut archive = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
    for program in ["postgres", "initdb", "pg_dump", "pg_restore"] {
        let mut header = tar::Header::new_gnu();
        header.set_entry_type(tar::EntryType::Symlink);
        header.set_size(0);
        archive.append_link(&mut header, format!("{name}/bin/{program}"), programs.join(program)).unwrap();
    }
    archive.into_inner().unwrap().finish().unwrap()
}

async fn real_programs() -> PathBuf {
    Database::create().await.programs().await
}

#[tokio::test]
async fn processes_that_start_together_share_one_download_despite_an_interrupted_one() {
    let mirror = Mirror::of(real_programs().await, Serves::Archive).await;
    fs::create_dir_all(mirror.cache.path().join("cubilete/download.partial/left-over")).unwrap();

    let mut processes: Vec<_> = (0..3).map(|_| mirror.command(["database"]).start()).collect();
    for process in &mut processes {
        assert_eq!(Database::at(&process.first_line().await).value("SELECT 1").await, 1);
        process.end(Signal::TERM).await.success();
    }
    assert_eq!(mirror.downloads(), 1);
    assert_eq!(mirror.cached(), ["postgresql-17.11.1"]);
}

#[tokio::test]
async fn a_backup_can_download_the_programs_of_its_servers_version() {
    let server = Server::start().await;
    let mirror = Mirror::of(server.db.programs().await, Serves::Archive).await;
    for _ in 0..2 {
        mirror.command(["backup", "games.dump"]).env("DATABASE_URL", &server.db.url).run().await.success();
    }
    let major = server.db.value("SELECT current_setting('server_version_num')::int / 10000").await;
    assert_eq!(mirror.downloads(), 1);
    assert!(mirror.cached()[0].starts_with(&format!("postgresql-{major}.")));
}

#[tokio::test]
async fn a_failed_download_leaves_nothing_and_says_why_and_what_to_install() {
    for (serves, cause) in [(Serves::Nothing, "404"), (Serves::DamagedArchive, "checksum")] {
        let mirror = Mirror::of(scratch_dir(), serves).await;
        let line = mirror.command(["database"]).run().await.failure();
        assert!([cause, "apt install postgresql", "DATABASE_URL"].iter().all(|part| line.contains(part)), "{line}");
        assert_eq!(mirror.cached(), [""; 0]);
    }
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[tokio::test]
async fn a_download_that_cannot_load_a_library_shows_the_loaders_message_and_is_not_fetched_again() {
    // A real program, altered to need a library that no machine has.
    let programs = open_scratch_dir();
    let mut alter = Command::new("sh");
    let script =
        r#"LC_ALL=C sed 's/libc\.so\.6/libQ.so.6/' /bin/sh > postgres && chmod 755 postgres && cp postgres initdb"#;
    alter.args(["-c", script]).current_dir(&programs).run().await.success();

    let mirror = Mirror::of(programs.path().to_owned(), Serves::Archive).await;
    for _ in 0..2 {
        let line = mirror.command(["database"]).run().await.failure();
        assert!(line.contains("libQ.so.6: cannot open shared object file"), "{line}");
        assert!(line.contains("apt install postgresql"), "{line}");
    }
    assert_eq!(mirror.downloads(), 1);
}
