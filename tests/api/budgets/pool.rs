//! How callers share the database connection pool.

use futures_util::StreamExt;
use futures_util::future::join_all;
use futures_util::stream::FuturesUnordered;

use super::*;

/// Counts the requests that wait for the lock. It leaves out the matchmaker, which also waits for it.
const BLOCKED: &str = "SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock' AND query NOT LIKE '%tickets%'";
const LEADERBOARD: &str = "/v1/leaderboards/parchis";

#[tokio::test]
async fn a_lock_on_ratings_that_holds_every_shared_connection_stops_neither_sign_in_nor_clocks() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let clock = json!({"clock": {"turn_seconds": 2, "on_timeout": "forfeit"}});
    let game = Game::between([&ana, &ben], clock).await;
    let mut blocker = server.db.connect().await;
    sqlx::raw_sql("BEGIN; LOCK ratings").execute(&mut blocker).await.unwrap();
    let readers = tokio::spawn(join_all((0..40).map(|_| ana.get(LEADERBOARD).send())));
    until(async || server.db.value(BLOCKED).await.int() >= 5).await;

    let cruz = server.guest("Cruz").await;
    server.post("/v1/sessions/refresh", json!({"refresh_token": cruz.session["refresh_token"]})).await.ok();
    server.get("/health/ready").await.ok();
    until(async || game.state().await["status"] == "finished").await;
    drop(blocker);
    assert!(readers.await.unwrap().iter().all(|reply| matches!(reply.status, 200 | 503)));
}

#[tokio::test]
async fn one_player_holds_half_of_the_shared_connections_at_most() {
    let server = limited(&[]).await;
    let [ana, ben] = server.guests().await;
    let mut blocker = server.db.connect().await;
    sqlx::raw_sql("BEGIN; LOCK ratings").execute(&mut blocker).await.unwrap();
    let mut readers: FuturesUnordered<_> = (0..20).map(|_| ana.get(LEADERBOARD).send()).collect();
    for _ in 0..17 {
        assert_refused(&readers.next().await.unwrap(), "database connections");
    }
    assert_eq!(server.db.value(BLOCKED).await, 3);
    Game::create(&ben, json!({"seats": [{}, {}]})).await;

    drop(blocker);
    while let Some(reply) = readers.next().await {
        reply.ok();
    }
}

#[tokio::test]
async fn the_expert_thinks_before_the_transaction_that_creates_its_game() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let rules = json!({"kind": "parchis", "pieces": 8, "dice_count": 2, "play_on": true});
    let body = json!({"rules": rules, "seats": vec![json!({"bot": "expert"}); 8]});
    let create = || ana.post("/v1/games", body.clone()).header("Idempotency-Key", "eight experts");
    let mut blocker = server.db.connect().await;
    sqlx::raw_sql("BEGIN; LOCK idempotency_keys").execute(&mut blocker).await.unwrap();
    let creating = tokio::spawn(create().send());
    server.db.until_a_query_is_blocked().await;
    let blocked_at = server.db.value("SELECT min(xact_start) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()").await;
    drop(blocker);

    // If the game were drafted inside the transaction, it would have the transaction's timestamp.
    let game = creating.await.unwrap().created();
    let is_earlier =
        format!("SELECT created_at < date_trunc('milliseconds', '{}'::timestamptz) FROM games", blocked_at.str());
    assert_eq!(server.db.value(is_earlier).await, true);
    assert!(game["seq"].int() > 32, "{game}");
    assert_eq!(create().await.created(), game);
}
