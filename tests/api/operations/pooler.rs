//! Through PgBouncer in transaction mode.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::Command;

use futures_util::future::join_all;
use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;

use crate::faults::DatabaseProxy;
use crate::support::*;

const NOBODY: u32 = 65534;

#[tokio::test]
#[ignore = "needs PgBouncer: .ci/run installs it, and passes --include-ignored"]
async fn two_servers_share_two_sessions_of_a_pooler_that_tracks_no_statements() {
    // PgBouncer will not run as root, and another user can reach neither our scratch folders nor Postgres.
    let folder = tempfile::tempdir_in("/tmp").unwrap();
    let (db, path) = (Database::create().await, folder.path());
    let _database_proxy = DatabaseProxy::listen_in(path, &db);
    let direct: PgConnectOptions = db.url.parse().unwrap();
    let (port, user, at) = (direct.get_port(), direct.get_username(), path.display());
    let settings = format!(
        "[databases]\n* = host={at} port={port} user={user}\n[pgbouncer]\nunix_socket_dir = {at}\nlisten_port = 6432\n\
         auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\n"
    );
    fs::write(path.join("pgbouncer.ini"), settings).unwrap();
    for file in ["", "pgbouncer.ini", &format!(".s.PGSQL.{port}")] {
        fs::set_permissions(path.join(file), fs::Permissions::from_mode(0o777)).unwrap();
    }
    let mut command = Command::new("pgbouncer");
    command.arg(path.join("pgbouncer.ini")).env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
    if rustix::process::geteuid().is_root() {
        command.uid(NOBODY);
    }
    let _pgbouncer = command.start();
    let pooled = Database::at(direct.socket(path).port(6432).to_url_lossy().as_str());
    until(async || path.join(".s.PGSQL.6432").exists()).await;

    let settings = [("CUBILETE_LISTEN_DATABASE_URL", db.url.as_str())];
    let mut servers = [Server::on(&pooled, &settings).await, Server::on(&pooled, &settings).await];
    let ana = servers[0].guest("Ana").await;
    let play = async |number: usize| {
        let player = ana.via(&servers[number % 2]);
        let game = Game::between([&player, &player], json!({})).await;
        let mut stream = ana.via(&servers[1 - number % 2]).get(game.at("/stream")).stream().await;
        game.play(20).await;
        player.post(game.at("/resign"), json!({"seat": 0})).await.ok();
        assert_eq!(Value::from(stream.rest().await), game.log().await);
    };
    assert!(servers[0].command(["backup", "games.dump"]).run().await.failure().contains("pooler"));
    join_all((0..8).map(play)).await;
    servers[0].command(["check"]).run().await.success();
    for server in &mut servers {
        assert_eq!(server.logs().iter().find(|line| line["level"] != "INFO"), None);
        server.stop().await.success();
    }
}
