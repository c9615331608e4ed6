//! Resuming never skips or repeats, whatever is cut, restarted or lost.

use futures_util::future::join_all;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::table_of;
use crate::support::*;

/// Reads up to the item that `is_last`, disconnecting every few items and reconnecting to either server.
async fn watch_with_reconnects(doors: [Client; 2], path: &str, seed: u64, is_last: fn(&Value) -> bool) -> Value {
    let (mut dice, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(seed), Vec::<Value>::new());
    loop {
        let last_id = seen.last().map(|item| item["seq"].to_string()).unwrap_or_default();
        let mut stream = doors[dice.random_range(0..2)].get(path).header("Last-Event-ID", last_id).stream().await;
        for _ in 0..dice.random_range(0..12) {
            seen.push(stream.next().await.unwrap());
            if seen.last().is_some_and(is_last) {
                return seen.into();
            }
        }
    }
}

#[tokio::test]
async fn watchers_that_reconnect_at_random_between_two_servers_see_every_seq_once_and_in_order() {
    let server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    ana.get("/v1/me/events").await.ok();
    let game = table_of([&ana, &ben.via(&other)]).await;

    let (doors, path) = (|| [ana.clone(), ana.via(&other)], game.at("/stream"));
    let has_resigned = |entry: &Value| entry["action"]["type"] == "resign";
    let watchers = join_all((0..3).map(|seed| watch_with_reconnects(doors(), &path, seed, has_resigned)));
    let listener = watch_with_reconnects(doors(), "/v1/me/stream", 3, |item| item["event"]["type"] == "game.finished");
    let play = async {
        for _ in 0..120 {
            game.roll([1]).await.ok();
        }
        // One event for the start, and one for each of Ana's 61 turns.
        until(async || ana.all("/v1/me/events").await.list().len() == 62).await;
        ana.post(game.at("/resign"), json!({})).await.ok();
    };
    let (watched, heard, ()) = tokio::join!(watchers, listener, play);

    assert_eq!(watched, vec![game.log().await; 3]);
    assert_eq!(heard.each("seq"), json!((1..=63).collect::<Vec<_>>()));
    assert_eq!(heard, ana.all("/v1/me/events").await);
}

#[tokio::test]
async fn streams_resume_after_their_server_is_killed() {
    let mut server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    let mut events = ben.get("/v1/me/stream").stream().await;
    let game = table_of([&ana.via(&other), &ben.via(&other)]).await;
    let mut entries = ben.get(game.at("/stream")).stream().await;
    let (heard, mut seen) = (events.take(2).await, entries.take(1).await.list().to_vec());

    server.kill().await;
    seen.extend(entries.rest().await);
    game.roll([1]).await.ok();
    ana.via(&other).post(game.at("/resign"), json!({})).await.ok();
    server.restart().await;

    let resume = |path: &str, last: &Value| ben.get(path).header("Last-Event-ID", last["seq"].to_string()).stream();
    seen.extend(resume(&game.at("/stream"), seen.last().unwrap()).await.rest().await);
    assert_eq!(seen, game.log().await.list());
    assert_eq!(resume("/v1/me/stream", &heard[1]).await.take(2).await.each("seq"), json!([3, 4]));
}

#[tokio::test]
async fn open_streams_outlast_a_restart_of_postgres() {
    let data_dir = scratch_dir();
    let start_postgres = || cubilete(["database", "--data-dir"]).arg(&data_dir).start();
    let mut postgres = start_postgres();
    let db = Database::at(&postgres.first_line().await);
    let (server, other) = (Server::on(&db, &[]).await, Server::on(&db, &[]).await);
    let [ana, ben] = server.guests().await;
    let mut events = ben.via(&other).get("/v1/me/stream").stream().await;
    let game = table_of([&ana, &ben]).await;
    let mut entries = ben.via(&other).get(game.at("/stream")).stream().await;
    assert_eq!(events.take(2).await.each("seq"), json!([1, 2]));

    postgres.end(Signal::TERM).await.success();
    let _postgres = start_postgres();
    retrying(|| ana.post(game.at("/resign"), json!({}))).await.ok();
    assert_eq!(entries.rest().await, retrying(|| ana.get(game.at("/log"))).await.ok()["items"].list());
    let finished = events.next().await.unwrap();
    assert_eq!((&finished["seq"], finished["event"]["type"].str()), (&json!(3), "game.finished"));
}
