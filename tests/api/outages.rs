//! What a server does while its database is unavailable, and afterwards.

use crate::faults::DatabaseProxy;
use crate::support::*;

/// Asserts that requests are rejected with a `Retry-After`, and that the server reports itself live but not ready.
async fn assert_unavailable(server: &Server, ana: &Client, game: &Game) {
    let (read, roll, sign_up, ready) = tokio::join!(
        ana.get(game.at("")),
        ana.post(game.at("/roll"), json!({"seq": game.created["seq"]})),
        server.post("/v1/players", json!({"name": "Ben"})),
        server.get("/health/ready"),
    );
    for reply in [read, roll, sign_up, ready] {
        reply.problem(503, "unavailable");
        assert!(reply.header("retry-after").parse::<u32>().is_ok());
    }
    server.get("/health/live").await.ok();
}

async fn assert_resumes(server: &Server, ana: &Client, game: &Game) {
    until(async || server.get("/health/ready").await.status == 200).await;
    let roll = || ana.post(game.at("/roll"), json!({"seq": game.created["seq"]}));
    until(async || roll().await.status != 503).await;
    assert_eq!(roll().await.ok()["game"]["seq"], game.created["seq"].int() + 1);
}

#[tokio::test]
async fn with_the_database_down_requests_get_503_and_service_resumes_by_itself() {
    let data_dir = scratch_dir();
    let start_postgres = || cubilete(["database", "--data-dir"]).arg(&data_dir).start();
    let mut postgres = start_postgres();
    let server = Server::on(&Database::at(&postgres.first_line().await), &[]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;

    postgres.end(Signal::TERM).await.success();
    assert_unavailable(&server, &ana, &game).await;
    let _postgres = start_postgres();
    assert_resumes(&server, &ana, &game).await;
}

#[tokio::test]
async fn a_database_that_vanishes_without_hanging_up_gets_503_too_and_leaves_nothing_waiting() {
    let db = Database::create().await;
    let database_proxy = DatabaseProxy::listen_in(&scratch_dir(), &db);
    let server = Server::on(&database_proxy.proxied_db, &[]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;

    database_proxy.set_silent(true);
    assert_unavailable(&server, &ana, &game).await;
    database_proxy.set_silent(false);
    assert_resumes(&server, &ana, &game).await;

    let timed = Game::between([&ana, &ana], json!({"clock": {"turn_seconds": 1, "on_timeout": "forfeit"}})).await;
    until(async || timed.state().await["status"] == "finished").await;
    server.until_notices_are_processed().await;
    let listens = "SELECT true FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    until(async || db.value(listens).await == true).await;
}

#[tokio::test]
async fn a_database_with_no_room_is_not_ready() {
    let db = Database::create().await;
    let name = db.value("SELECT current_database()").await;
    // The readiness check fails on this as it would on a full disk.
    db.execute(format!("ALTER DATABASE {name} SET temp_file_limit = 0")).await;
    Server::on(&db, &[]).await.get("/health/ready").await.problem(503, "unavailable");
}
