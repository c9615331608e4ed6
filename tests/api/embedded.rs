//! The embedded Postgres, through `cubilete database`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{Pid, kill_process};

use crate::support::*;

fn database_in(data_dir: &Path) -> Command {
    let mut command = cubilete(["database", "--data-dir"]);
    command.arg(data_dir);
    command
}

async fn open(data_dir: &Path) -> (Process, Database) {
    let mut process = database_in(data_dir).start();
    let database = Database::at(&process.first_line().await);
    (process, database)
}

fn postmaster(data_dir: &Path) -> Option<Pid> {
    let pid_file = fs::read_to_string(data_dir.join("postgres/data/postmaster.pid")).ok()?;
    Pid::from_raw(pid_file.lines().next()?.parse().ok()?)
}

#[tokio::test]
async fn it_is_durable_private_shared_and_stops_with_its_owner() {
    let private = scratch_dir();
    fs::set_permissions(&private, Permissions::from_mode(0o700)).unwrap();
    let data_dir = private.join("a long, odd name for the partidas de parchís ".repeat(4));
    let (mut owner, db) = open(&data_dir).await;
    db.execute("CREATE TABLE kept AS SELECT 'ñ' AS letter").await;
    for (setting, value) in [("fsync", "on"), ("synchronous_commit", "on"), ("listen_addresses", "")] {
        assert_eq!(db.value(format!("SELECT current_setting('{setting}')")).await, value);
    }
    let flushes_drive_cache = db.value("SELECT current_setting('wal_sync_method')").await == "fsync_writethrough";
    assert_eq!(flushes_drive_cache, cfg!(target_os = "macos"));
    assert_eq!(fs::metadata(data_dir.join("postgres")).unwrap().permissions().mode() & 0o777, 0o700);
    let group = rustix::process::getpgid(postmaster(&data_dir)).unwrap();
    assert_ne!(group, owner.pid(), "Ctrl-C in the owner's terminal would reach Postgres");

    let (mut visitor, visited) = open(&data_dir).await;
    assert_eq!(visited.value("TABLE kept").await, "ñ");
    visitor.end(Signal::INT).await.success();
    assert_eq!(db.value("TABLE kept").await, "ñ");

    owner.end(Signal::INT).await.success();
    assert_eq!(postmaster(&data_dir), None);
}

#[tokio::test]
async fn it_recovers_whatever_is_killed() {
    let data_dir = scratch_dir();
    let mut initialising = database_in(&data_dir).start();
    until(async || data_dir.join("postgres/data.new/global").exists()).await;
    initialising.end(Signal::KILL).await;

    let (mut owner, db) = open(&data_dir).await;
    db.execute("CREATE TABLE kept AS SELECT 1").await;
    let first = postmaster(&data_dir).unwrap();
    kill_process(first, Signal::KILL).unwrap();
    until(async || postmaster(&data_dir) != Some(first) && db.try_execute("TABLE kept").await.is_ok()).await;

    // A frozen backend outlives both its postmaster and the owner.
    let mut session = db.connect().await;
    let backend = sqlx::query_scalar("SELECT pg_backend_pid()").fetch_one(&mut session).await.unwrap();
    let backend = Pid::from_raw(backend).unwrap();
    kill_process(backend, Signal::STOP).unwrap();
    kill_process(postmaster(&data_dir).unwrap(), Signal::KILL).unwrap();
    owner.end(Signal::KILL).await;

    let mut heir = database_in(&data_dir).start();
    until(async || fs::File::open(&data_dir).unwrap().try_lock().is_err()).await;
    kill_process(backend, Signal::CONT).unwrap();
    assert_eq!(Database::at(&heir.first_line().await).value("TABLE kept").await, 1);
    heir.end(Signal::TERM).await.success();
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn it_stops_when_its_owner_is_killed() {
    let data_dir = scratch_dir();
    let (mut owner, _) = open(&data_dir).await;
    owner.end(Signal::KILL).await;
    until(async || postmaster(&data_dir).is_none()).await;
}

#[tokio::test]
async fn data_of_another_major_version_is_named_and_left_alone() {
    let data_dir = scratch_dir();
    let version = data_dir.join("postgres/data/PG_VERSION");
    fs::create_dir_all(version.parent().unwrap()).unwrap();
    fs::write(&version, "99\n").unwrap();

    let line = database_in(&data_dir).run().await.failure();
    assert!(line.contains("belongs to Postgres 99"), "{line}");
    assert_eq!(fs::read_to_string(version).unwrap(), "99\n");
}

#[tokio::test]
async fn a_wrong_folder_of_programs_or_of_data_is_named() {
    let empty = scratch_dir();
    let line = database_in(&scratch_dir()).env("CUBILETE_POSTGRES_BIN", &empty).run().await.failure();
    assert!(line.contains("CUBILETE_POSTGRES_BIN") && line.contains(empty.to_str().unwrap()), "{line}");

    let file = empty.join("file");
    fs::write(&file, "").unwrap();
    assert!(database_in(&file).run().await.failure().contains(file.to_str().unwrap()));
}
