//! Starting a server, and startup errors.

use futures_util::future::join_all;

use crate::support::*;

#[tokio::test]
async fn a_bare_command_serves_from_a_database_of_its_own() {
    let mut command = cubilete([""; 0]);
    let mut process = command.env("CUBILETE_LISTEN", "127.0.0.1:0").start();
    let line = process.first_line().await;
    let client = Client::new(line.rsplit(' ').next().unwrap().to_owned());
    client.get("/health/live").await.ok();
    client.get("/health/ready").await.ok();
    client.guest("Ana").await;

    let cluster = command.get_current_dir().unwrap().join("cubilete-data/postgres/data");
    assert!(cluster.join("postmaster.pid").exists());
    assert!(process.end(Signal::INT).await.success().contains(&format!("{}/docs", client.url)));
    assert!(!cluster.join("postmaster.pid").exists());
}

#[tokio::test]
async fn a_data_directory_has_one_server_but_other_commands_share_it() {
    let server = Server::embedded(scratch_dir()).await;
    let line = server.command(["serve", "--listen", "127.0.0.1:0"]).run().await.failure();
    assert!(line.contains(server.data_dir.to_str().unwrap()), "{line}");
    server.command(["migrate"]).run().await.success();
    server.get("/health/ready").await.ok();
}

#[tokio::test]
async fn servers_started_at_once_on_an_empty_database_accept_each_others_tokens() {
    let db = Database::create().await;
    let servers = join_all((0..4).map(|_| Server::on(&db, &[]))).await;
    for issuer in &servers {
        let ana = issuer.guest("Ana").await;
        for server in &servers {
            Game::create(&ana.via(server), json!({"seats": [{}, {}]})).await;
        }
    }
}

#[tokio::test]
async fn a_taken_port_is_one_clear_line() {
    let server = Server::start().await;
    let line = server.command(["serve", "--listen", server.address()]).run().await.failure();
    assert!(line.contains(server.address()), "{line}");
}

#[tokio::test]
async fn a_bad_setting_is_one_line_that_names_it() {
    let db = Database::create().await;
    for (name, value, named) in [
        ("CUBILETE_LISTEN", "nonsense", "listen"),
        ("CUBILETE_PUBLIC_URL", "nonsense", "public"),
        ("CUBILETE_RATE_LIMIT", "perhaps", "rate"),
        ("CUBILETE_DATABASE_CONNECTIONS", "0", "connections"),
        ("DATABASE_URL", "nonsense", "database"),
    ] {
        let sound = [("DATABASE_URL", db.url.as_str()), ("CUBILETE_LISTEN", "127.0.0.1:0")];
        let line = cubilete(["serve"]).envs(sound).env(name, value).run().await.failure();
        assert!(line.to_lowercase().contains(named), "{name}: {line}");
    }
}

#[tokio::test]
async fn an_unreachable_database_is_one_clear_line_without_its_password() {
    // Bound, so that the port is ours, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = socket.local_addr().unwrap().to_string();

    let url = format!("postgres://ana:hunter2@{address}/games");
    let exit = cubilete(["serve", "--listen", "127.0.0.1:0"]).env("DATABASE_URL", url).run().await;
    assert!(!exit.stderr.contains("hunter2"), "{exit:?}");
    let line = exit.failure();
    assert!(line.contains("database") && line.contains("refused"), "{line}");
}
