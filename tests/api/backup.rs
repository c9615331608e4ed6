//! `cubilete backup` and `cubilete restore`.

use std::fs;
use std::os::unix::fs::PermissionsExt;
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

/// A folder whose `pg_dump` and `pg_restore` are the real ones, but claim to be of Postgres 99.
async fn newer_programs(db: &Database) -> PathBuf {
    let (folder, real) = (scratch_dir(), db.programs().await);
    for name in ["pg_dump", "pg_restore"] {
        let script = format!(
            "#!/bin/sh\n[ \"$1\" = --version ] && exec echo '{name} (PostgreSQL) 99.1'\nexec '{}' \"$@\"\n",
            real.join(name).display()
        );
        // Written by another process: a file that this one has open for writing as it forks cannot be run.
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
