//! A game's stream and its long poll.

use super::table_of;
use crate::support::*;

#[tokio::test]
async fn a_stream_is_the_log_from_its_first_entry_to_its_last_and_then_204() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let game = Game::between([&ana, &ben], json!({})).await;
    game.play(110).await;
    let mut stream = ben.get(game.at("/stream")).stream().await;
    assert_eq!(stream.response.headers()["cache-control"], "no-store");
    game.play(5).await;
    ana.post(game.at("/resign"), json!({})).await.ok();
    assert_eq!(stream.rest().await, game.log().await.list());

    let last = game.seq().await;
    let resume = |id: i64| ben.get(game.at("/stream?after=0")).header("Last-Event-ID", id.to_string());
    assert_eq!(resume(last - 1).stream().await.rest().await.len(), 1);
    resume(last).await.expect(204);
    assert_eq!(resume(last + 1).await.problem(409, "stale_seq")["seq"], last);
    resume(-1).await.problem(422, "invalid_value");
    let poll = ben.get(game.at(&format!("/log?after={last}&wait=60")));
    assert_eq!(poll.await.ok(), json!({"items": []}));
}

#[tokio::test]
async fn a_game_that_is_called_off_ends_its_stream() {
    let server = Server::start().await;
    let app = server.app("Club").await;
    let game = Game::create(&app, json!({"seats": [{}, {}]})).await;
    let mut stream = app.get(game.at("/stream?after=0")).stream().await;
    app.post(game.at("/abort"), json!({})).await.ok();
    assert_eq!(Value::from(stream.rest().await).each("action").each("type"), json!(["aborted"]));
}

#[tokio::test]
async fn a_move_on_one_server_is_announced_to_the_other_and_wakes_its_readers() {
    let server = Server::start().await;
    let other = Server::on(&server.db, &[]).await;
    let [ana, ben] = server.guests().await;
    let game = table_of([&ana, &ben]).await;
    let (ben, seq) = (ben.via(&other), game.seq().await);
    let mut stream = ben.get(game.at(&format!("/stream?after={seq}"))).stream().await;
    let poll = tokio::spawn(ben.get(game.at(&format!("/log?after={seq}&wait=60"))).send());
    let listeners = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'";
    until(async || server.db.value(listeners).await == 2).await;

    // This lock blocks the periodic sweep, so only the other server's notification can wake the readers.
    let mut holder = server.db.connect().await;
    sqlx::raw_sql("BEGIN; LOCK player_streams").execute(&mut holder).await.unwrap();
    let entries = game.roll([1]).await.ok()["entries"].take();
    assert_eq!(stream.take(1).await, entries);
    assert_eq!(poll.await.unwrap().ok()["items"], entries);
}

#[tokio::test]
async fn a_long_poll_with_no_news_is_answered_empty() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = table_of([&ana, &ana]).await;
    let poll = ana.get(game.at(&format!("/log?after={}&wait=1", game.seq().await)));
    let reply = poll.await;
    assert_eq!((reply.ok(), reply.header("cache-control")), (json!({"items": []}), "no-store"));
}

#[tokio::test]
async fn what_no_server_announced_is_swept_up_and_a_silent_stream_is_kept_alive() {
    let server = Server::start().await;
    let [ana, ben] = server.guests().await;
    let game = table_of([&ana, &ana]).await;
    let mut silent = ana.get(game.at(&format!("/stream?after={}", game.seq().await))).stream().await;
    let okhttp_gives_up = tokio::time::Instant::now() + std::time::Duration::from_secs(10);
    let mut events = ben.get("/v1/me/stream").stream().await;
    let unannounced = format!(
        "INSERT INTO player_events (player_id, seq, at, event) VALUES ('{0}', 1, now(), '{{}}');
         UPDATE player_streams SET seq = 1 WHERE player_id = '{0}'",
        ben.id
    );
    server.db.execute(unannounced).await;
    assert_eq!(events.take(1).await.each("seq"), json!([1]));

    // There must be no blank line: before the first `id`, one would make a client reset its last event id.
    for line in ["retry: 1000\n", ":\n"] {
        let chunk = tokio::time::timeout_at(okhttp_gives_up, silent.response.chunk()).await.unwrap();
        assert_eq!(chunk.unwrap().unwrap(), line);
    }
}

#[tokio::test]
async fn stopping_ends_streams_cleanly() {
    let mut server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = table_of([&ana, &ana]).await;
    let streams = [ana.get(game.at("/stream")).stream().await, ana.get("/v1/me/stream").stream().await];
    server.stop().await.success();
    for stream in streams {
        stream.response.bytes().await.expect("a stream that is cut off has no last chunk");
    }
}

#[tokio::test]
async fn spectators_need_a_watch_token_or_a_public_game() {
    let server = Server::start().await;
    let [ana, stranger] = server.guests().await;
    let private = table_of([&ana, &ana]).await;
    let public = Game::between([&ana, &ana], json!({"visibility": "public"})).await;
    stranger.get(private.at("/stream")).await.problem(404, "not_found");
    server.get(private.at("/stream")).await.problem(401, "unauthorized");
    server.get(private.at("/stream?watch_token=wrong")).await.problem(404, "not_found");
    server.app("Club").await.get(public.at("/stream")).await.problem(404, "not_found");

    let token = private.created["watch_token"].str();
    for (game, query) in [(&private, format!("?watch_token={token}")), (&public, String::new())] {
        let mut stream = server.get(game.at("/stream") + &query).stream().await;
        ana.post(game.at("/resign"), json!({"seat": 0})).await.ok();
        assert_eq!(stream.rest().await, game.log().await.list());
    }
}
