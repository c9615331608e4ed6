//! Limits on the memory and connections that streams use.

use futures_util::future::join_all;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};

use super::table_of;
use crate::support::*;

const ONE_STREAM_EACH: [(&str, &str); 2] = [("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_PLAYER_STREAMS", "1")];

/// Requests `path` on a raw TCP connection, which reads nothing until the test does.
async fn raw_get(socket: TcpSocket, server: &Server, player: &Client, path: &str) -> TcpStream {
    let mut connection = socket.connect(server.address().parse().unwrap()).await.unwrap();
    let request = format!("GET {path} HTTP/1.1\r\nhost: test\r\nauthorization: Bearer {}\r\n\r\n", player.token);
    connection.write_all(request.as_bytes()).await.unwrap();
    connection.peek(&mut [0]).await.unwrap();
    connection
}

async fn may_stream(player: &Client) -> bool {
    player.get("/v1/me/stream").open().await.unwrap().status() == 200
}

#[tokio::test]
async fn many_streams_need_no_more_than_two_connections_to_the_database() {
    let server = Server::with(&[("CUBILETE_DATABASE_CONNECTIONS", "4")]).await;
    let ana = server.guest("Ana").await;
    let game = table_of([&ana, &ana]).await;
    let path = game.at(&format!("/stream?after={}", game.seq().await));
    let mut streams = join_all((0..100).map(|_| ana.get(&path).stream())).await;
    let entries = game.roll([1]).await.ok()["entries"].take();
    for stream in &mut streams {
        assert_eq!(stream.take(1).await, entries);
    }
}

#[tokio::test]
async fn streams_and_long_polls_share_a_quota_which_hanging_up_frees() {
    let server = Server::with(&ONE_STREAM_EACH).await;
    let [ana, ben] = server.guests().await;
    let game = table_of([&ana, &ben]).await;
    let token = ana.post("/v1/me/stream-token", json!({})).await.ok()["stream_token"].take();
    let stream = ana.get(game.at("/stream")).stream().await;
    for one_too_many in [
        ana.get(game.at("/stream")),
        ana.get(game.at("/log?wait=1")),
        ana.get(game.at("/narration/log?wait=1")),
        ana.get("/v1/me/events?wait=1"),
        server.get(format!("/v1/me/stream?stream_token={}", token.str())),
    ] {
        let refusal = one_too_many.await;
        refusal.problem(429, "too_many_requests");
        assert_eq!(refusal.header("retry-after"), "15");
    }
    ana.get(game.at("/log")).await.ok();
    assert!(may_stream(&ben).await);
    drop(stream);
    until(async || may_stream(&ana).await).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_reader_that_takes_nothing_is_dropped() {
    let server = Server::with(&[ONE_STREAM_EACH.as_slice(), &[("CUBILETE_SLOW_READER_SECONDS", "1")]].concat()).await;
    let ana = server.guest("Ana").await;
    let game = table_of([&ana, &ana]).await;
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(1).unwrap();
    let _asleep = raw_get(socket, &server, &ana, &game.at("/stream")).await;
    assert!(!may_stream(&ana).await);
    until(async || game.roll([1]).await.status == 200 && may_stream(&ana).await).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_idle_stream_costs_under_20_kb_even_after_a_long_replay() {
    use tokio::io::AsyncReadExt;
    const BATCH: usize = 100;

    // One thread, because each thread has its own heap, which would add noise to the measurement.
    let server = Server::with(&[("CUBILETE_HTTP_THREADS", "1")]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let last = format!("id: {}\n", game.play(120).await["seq"]);
    let replay = async || {
        let mut connection = raw_get(TcpSocket::new_v4().unwrap(), &server, &ana, &game.at("/stream")).await;
        let mut read = Vec::new();
        while !String::from_utf8_lossy(&read).contains(&last) {
            assert_ne!(connection.read_buf(&mut read).await.unwrap(), 0);
        }
        connection
    };
    let kilobytes = || server.process.memory_kb("RssAnon");

    let mut open = join_all((0..20).map(|_| replay())).await;
    let mut costs = [0; 5];
    for cost in &mut costs {
        let before = kilobytes();
        for _ in 0..BATCH {
            open.push(replay().await);
        }
        *cost = kilobytes().saturating_sub(before);
    }
    // The median excludes one-time growth, such as that of the connection pool.
    costs.sort_unstable();
    assert!(costs[2] < 20 * BATCH, "{costs:?} KB for each {BATCH}");
}
