//! `cubilete backup` and `cubilete restore`.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;

use crate::support::*;

fn new_file() -> String {
    scratch_dir().join("games.dump").to_str().unwrap().to_owned()
}

#[tokio::test]
async fn games_move_from_a_running_embedded_database_to_an_external_one_and_back() {
    let origin = Server::embedded(scratch_dir()).await;
    let ana = origin.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let state = game.play(30).await;
    let file = new_file();
    origin.command(["backup", &file]).run().await.success();
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o077, 0, "it holds the seeds and the signing key");

    let db = Database::create().await;
    cubilete(["restore", &file]).env("DATABASE_URL", &db.url).run().await.success();
    let external = Server::on(&db, &[]).await;
    let moved = Game::of(&ana.via(&external), state.clone());
    assert_eq!((moved.state().await, moved.log().await), (state.clone(), game.log().await));
    assert!(db.try_execute("DELETE FROM game_log").await.is_err());
    // The same seed gives the same dice.
    assert_eq!(moved.play(30).await["seats"], game.play(30).await["seats"]);

    let (file, data_dir) = (new_file(), scratch_dir());
    external.command(["backup", &file]).run().await.success();
    cubilete(["restore", &file, "--data-dir"]).arg(&data_dir).run().await.success();
    let home = Server::embedded(data_dir).await;
    assert_eq!(Game::of(&ana.via(&home), state).log().await, moved.log().await);
}

#[tokio::test]
async fn neither_command_overwrites_anything() {
    let server = Server::start().await;
    let file = new_file();
    server.command(["backup", &file]).run().await.success();
    let first = fs::read(&file).unwrap();
    let ana = server.guest("Ana").await;

    assert!(server.command(["backup", &file]).run().await.failure().contains("exists"));
    assert!(fs::read(&file).unwrap() == first);
    assert!(server.command(["restore", &file]).run().await.failure().contains("not empty"));
    Game::between([&ana, &ana], json!({})).await;
}

#[tokio::test]
async fn a_damaged_file_restores_nothing() {
    let server = Server::start().await;
    let file = new_file();
    server.command(["backup", &file]).run().await.success();
    let whole = fs::read(&file).unwrap();

    let db = Database::create().await;
    for damaged in [&whole[..whole.len() - 40], b"not a backup", b""] {
        fs::write(&file, damaged).unwrap();
        cubilete(["restore", &file]).env("DATABASE_URL", &db.url).run().await.failure();
        assert_eq!(db.value("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'").await, 0);
    }
}

#[tokio::test]
async fn a_backup_of_the_wrong_place_fails_and_leaves_no_file() {
    let folder = scratch_dir();
    let line = cubilete(["backup", "games.dump", "--data-dir", "misspelt"]).current_dir(&folder).run().await.failure();
    assert!(line.contains("misspelt"), "{line}");

    let empty = Database::create().await;
    cubilete(["backup", "games.dump"]).current_dir(&folder).env("DATABASE_URL", &empty.url).run().await.failure();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

/// A folder with wrappers of the real `pg_dump` and `pg_restore` that report version 99.
async fn newer_programs(db: &Database) -> PathBuf {
    let (folder, real) = (scratch_dir(), db.programs().await);
    for name in ["pg_dump", "pg_restore"] {
        let script = format!(
            "#!/bin/sh\n[ \"$1\" = --version ] && exec echo '{name} (PostgreSQL) 99.1'\nexec '{}' \"$@\"\n",
            real.join(name).display()
        );
        // Another process writes the script. If this one forked while it had the file open for writing, running it
        // would fail.
        let mut write = Command::new("sh");
        write.args(["-c", r#"printf %s "$1" > "$0" && chmod +x "$0""#]).arg(folder.join(name)).arg(script);
        write.run().await.success();
    }
    folder
}

#[tokio::test]
async fn programs_of_another_version_make_no_backup_and_are_named_when_a_restore_fails() {
    let server = Server::start().await;
    let major = server.db.value("SELECT current_setting('server_version_num')::int / 10000").await;
    let (programs, folder) = (newer_programs(&server.db).await, scratch_dir());
    let mut backup = server.command(["backup", "games.dump"]);
    let line = backup.current_dir(&folder).env("CUBILETE_POSTGRES_BIN", &programs).run().await.failure();
    assert!(line.contains(&format!("postgresql-client-{major}")) && line.contains("99"), "{line}");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);

    let (file, db) = (new_file(), Database::create().await);
    fs::write(&file, "not a backup").unwrap();
    let mut restore = cubilete(["restore", &file]);
    let line = restore.env("DATABASE_URL", &db.url).env("CUBILETE_POSTGRES_BIN", &programs).run().await.failure();
    assert!(line.contains(&format!("postgresql-client-{major}")), "{line}");
}

#[tokio::test]
async fn a_file_from_a_newer_pg_dump_is_refused_as_such() {
    let server = Server::start().await;
    let file = new_file();
    server.command(["backup", &file]).run().await.success();
    // The format's minor version follows "PGDMP" and its major version.
    let mut bytes = fs::read(&file).unwrap();
    bytes[6] = 99;
    fs::write(&file, bytes).unwrap();

    let db = Database::create().await;
    let line = cubilete(["restore", &file]).env("DATABASE_URL", &db.url).run().await.failure();
    assert!(line.contains("a newer pg_dump made it"), "{line}");
}

#[tokio::test]
#[ignore = "needs openssl: .ci/run installs it, and passes --include-ignored"]
async fn both_commands_check_a_certificate_against_the_authority_that_the_url_names() {
    let mut postgres = Postgres::start().await;
    cubilete(["migrate"]).env("DATABASE_URL", &postgres.db.url).run().await.success();
    postgres.db.execute("CREATE DATABASE copy").await;
    let programs = postgres.db.programs().await;
    postgres.stop().await;

    // The embedded Postgres opens no TCP port, so the test starts its cluster directly, as the account that owns it.
    let cluster = postgres.socket_dir().join("data");
    let owner = fs::metadata(&cluster).unwrap();
    let in_cluster = |program: PathBuf| {
        let mut command = Command::new(program);
        command.current_dir(&cluster).uid(owner.uid()).gid(owner.gid());
        command
    };
    let new_certificate = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes";
    for arguments in [
        "-keyout ca.key -out ca.crt -subj /CN=authority",
        "-keyout server.key -out server.crt -subj /CN=localhost -CA ca.crt -CAkey ca.key \
         -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE",
    ] {
        in_cluster("openssl".into()).args(new_certificate.split(' ').chain(arguments.split(' '))).run().await.success();
    }
    let (port, _reserved) = reserve_port();
    let settings = ["-D", ".", "-l", "-h", "127.0.0.1", "-k", "", "-p", &port.to_string()];
    let mut listening = in_cluster(programs.join("postgres")).args(settings).start();
    let url = |database| format!("postgres://cubilete@localhost:{port}/{database}");
    let copy = Database::at(&url("copy"));
    until(async || copy.try_execute("SELECT").await.is_ok()).await;

    let (file, authority) = (new_file(), cluster.join("ca.crt"));
    let unknown = format!("{}?sslmode=verify-full", url("cubilete"));
    let line = cubilete(["backup", &file]).env("DATABASE_URL", &unknown).run().await.failure();
    assert!(line.contains("certificate"), "{line}");
    let known = format!("{unknown}&sslrootcert={}", authority.display());
    cubilete(["backup", &file]).env("DATABASE_URL", known).run().await.success();
    // Spellings that the server accepts and libpq does not.
    let known = format!("{}?ssl-mode=verify-full&ssl-ca={}", copy.url, authority.display());
    cubilete(["restore", &file]).env("DATABASE_URL", known).run().await.success();
    assert_eq!(copy.value("SELECT count(*) FROM heartbeat").await, 1);
    listening.end(Signal::INT).await.success();
}
