//! More requests than the server can handle, and clients that send theirs slowly.

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::support::*;

#[tokio::test]
async fn requests_beyond_the_queue_are_refused_at_once_and_those_in_it_are_played() {
    let server = Server::with(&[("CUBILETE_QUEUE_LENGTH", "4")]).await;
    let [ana] = server.guests().await;
    let mut games = Vec::new();
    for _ in 0..12 {
        games.push(Game::between([&ana, &ana], json!({})).await);
    }
    until(async || server.db.value("SELECT count(*) FROM jobs").await == 0).await;
    let logged = server.db.value("SELECT count(*) FROM game_log").await.int();

    let mut blocker = server.db.connect().await;
    sqlx::raw_sql("BEGIN; LOCK games").execute(&mut blocker).await.unwrap();
    let roll = |game: &Game| ana.post(game.at("/roll"), json!({"seq": game.created["seq"]})).send();
    let mut rolls: FuturesUnordered<_> = games.iter().map(roll).collect();
    for _ in 0..8 {
        let refused = rolls.next().await.unwrap();
        assert_eq!((refused.status, refused.header("retry-after")), (503, "1"));
    }
    drop(blocker);
    while let Some(queued) = rolls.next().await {
        queued.ok();
    }
    assert_eq!(server.db.value("SELECT count(*) FROM game_log").await, logged + 4);
}

#[tokio::test]
async fn stalled_clients_hold_no_place_in_the_queue_and_are_cut_off() {
    let server = Server::with(&[("CUBILETE_QUEUE_LENGTH", "4")]).await;
    let [ana] = server.guests().await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let head = format!("POST {} HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\n", game.at("/roll"), ana.token);
    let half_a_body = format!("{head}content-type: application/json\r\ncontent-length: 9\r\n\r\n{{\"seq\"");
    let mut stalled = Vec::new();
    for begun in [&head, &half_a_body].into_iter().cycle().take(40) {
        let mut socket = TcpStream::connect(server.address()).await.unwrap();
        socket.write_all(begun.as_bytes()).await.unwrap();
        stalled.push(socket);
    }

    assert_eq!(game.play(20).await["seq"], game.created["seq"].int() + 20);
    for mut socket in stalled {
        let mut status = [0; 12];
        socket.read_exact(&mut status).await.unwrap();
        assert_eq!(&status, b"HTTP/1.1 408");
    }
}
