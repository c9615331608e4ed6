//! Limits on the resources that large responses hold while nobody reads them.
#![cfg(target_os = "linux")]

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use super::long_game;
use crate::support::*;

const LIMITS_ON: [(&str, &str); 2] = [("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_TRUSTED_PROXIES", "127.0.0.1")];

/// Sends a request without reading the response's body. Returns the connection and the status.
async fn unread(caller: &Client, address: &str, path: &str) -> (u16, TcpStream) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut connection = socket.connect(caller.url.trim_start_matches("http://").parse().unwrap()).await.unwrap();
    let token =
        if caller.token.is_empty() { String::new() } else { format!("authorization: Bearer {}\r\n", caller.token) };
    let request = format!("GET {path} HTTP/1.1\r\nhost: test\r\nx-forwarded-for: {address}\r\n{token}\r\n");
    connection.write_all(request.as_bytes()).await.unwrap();
    let mut start = [0; 12];
    connection.read_exact(&mut start).await.unwrap();
    (str::from_utf8(&start[9..]).unwrap().parse().unwrap(), connection)
}

/// Requests `path` without reading, until a request is rejected. Returns the accepted connections and the rejection.
async fn until_refused(caller: &Client, address: &str, path: &str) -> (Vec<TcpStream>, u16) {
    let mut open = Vec::new();
    for _ in 0..250 {
        match unread(caller, address, path).await {
            (200, connection) => open.push(connection),
            (status, _) => return (open, status),
        }
    }
    panic!("{path} was never refused");
}

#[tokio::test]
async fn unread_records_of_the_longest_game_take_little_memory_and_no_connection() {
    let server = Server::with(&[("CUBILETE_DATABASE_CONNECTIONS", "4")]).await;
    let ana = server.guest("Ana").await;
    let path = long_game(&server, &ana, 99_998).await.at("/record");
    let mut open = Vec::new();
    let read_one_past_forty = async {
        for _ in 0..40 {
            let (status, connection) = unread(&ana, "192.0.2.1", &path).await;
            assert_eq!(status, 200);
            open.push(connection);
        }
        let whole = ana.get(&path).open().await.unwrap().text().await.unwrap();
        assert!(whole.len() > 15_000_000 && whole.ends_with("}]}"));
        assert_eq!(whole.matches(r#"{"seq":"#).count(), 99_999);
    };
    let growth = server.process.memory_growth(read_one_past_forty).await;
    assert!(growth < 16, "{growth} MiB");
}

#[tokio::test]
async fn a_player_and_an_address_have_a_share_which_hanging_up_frees() {
    let server = Server::with(&LIMITS_ON).await;
    let [ana, ben, cruz] = server.guests().await;
    let game = long_game(&server, &ana, 4000).await;
    let path = game.at("/record");

    let (anas, refusal) = until_refused(&ana, "192.0.2.1", &path).await;
    assert_eq!((anas.len(), refusal), (16, 429));
    for large in
        [&path, &game.at("/log?limit=101"), &game.at("/narration/log?limit=101"), "/v1/me/export", "/openapi.json"]
    {
        let refusal = ana.get(large).await;
        refusal.problem(429, "too_many_requests");
        assert_eq!(refusal.header("retry-after"), "1");
    }
    ana.get(game.at("/log")).await.ok();

    let (bens, _) = until_refused(&ben, "192.0.2.1", &path).await;
    assert_eq!(bens.len(), 16);
    cruz.get(&path).header("x-forwarded-for", "192.0.2.1").await.problem(429, "too_many_requests");
    cruz.get(&path).header("x-forwarded-for", "192.0.2.2").await.ok();
    drop(anas);
    until(async || ana.get(&path).await.status == 200).await;
}

#[tokio::test]
async fn a_few_addresses_cannot_take_the_whole_budget_and_many_get_503() {
    let server = Server::with(&LIMITS_ON).await;
    let path = long_game(&server, &server.guest("Ana").await, 2000).await.at("/record");
    let mut held = Vec::new();
    let status = loop {
        let (open, status) = until_refused(&server, &format!("192.0.2.{}", held.len()), &path).await;
        if status != 429 {
            break status;
        }
        held.push(open);
    };
    let counts: Vec<_> = held.iter().map(Vec::len).collect();
    assert_eq!((status, counts), (503, [[32; 3].as_slice(), &[2; 48]].concat()));
    assert_eq!(server.get(&path).await.header("retry-after"), "1");
    server.get("/health/ready").await.ok();
}

#[tokio::test]
async fn an_answer_that_is_built_whole_counts_at_its_size() {
    let server = Server::with(&LIMITS_ON).await;
    let document = server.get("/openapi.json").await;
    assert_eq!(document.header("content-length"), document.bytes.len().to_string());
    let (open, refusal) = until_refused(&server, "192.0.2.1", "/openapi.json").await;
    assert_eq!((open.len(), refusal), ((8_usize << 20).div_ceil(document.bytes.len()), 429));
}

#[tokio::test]
async fn a_large_answer_to_an_action_is_sent_even_past_the_share() {
    let server = Server::with(&LIMITS_ON).await;
    let ana = server.guest("Ana").await;
    let _open = until_refused(&ana, "192.0.2.1", &long_game(&server, &ana, 2000).await.at("/record")).await;
    let jumps: Vec<_> = (500..999).map(|from| json!({"from": from, "to": 1000, "name": "n".repeat(60)})).collect();
    let rules = json!({"kind": "snakes_and_ladders", "board": {"squares": 1000, "columns": 40, "jumps": jumps}});
    let game = Game::create(&ana, json!({"rules": rules, "seats": [{}, {}]})).await;
    assert_eq!(game.created["rules"]["board"], rules["board"]);
    ana.get(game.at("")).await.problem(429, "too_many_requests");
}

#[tokio::test]
async fn a_reader_that_stalls_is_dropped_and_never_sees_an_end() {
    let server = Server::with(&[LIMITS_ON.as_slice(), &[("CUBILETE_SLOW_READER_SECONDS", "1")]].concat()).await;
    let ana = server.guest("Ana").await;
    let path = long_game(&server, &ana, 4000).await.at("/record");
    let (_, mut stalled) = unread(&ana, "192.0.2.1", &path).await;
    // The server's end of the connection, as Linux lists it.
    let ports = [stalled.peer_addr(), stalled.local_addr()].map(|end| format!("0100007F:{:04X}", end.unwrap().port()));
    until(async || !std::fs::read_to_string("/proc/net/tcp").unwrap().contains(&ports.join(" "))).await;
    let mut received = Vec::new();
    stalled.read_to_end(&mut received).await.ok();
    assert!(received.len() < 100_000);
}

#[tokio::test]
async fn readers_that_only_trickle_lose_their_share() {
    let server = Server::with(&[LIMITS_ON.as_slice(), &[("CUBILETE_SLOW_READER_SECONDS", "3")]].concat()).await;
    let ana = server.guest("Ana").await;
    let path = long_game(&server, &ana, 4000).await.at("/record");
    let (open, _) = until_refused(&ana, "192.0.2.1", &path).await;
    until(async || {
        open.iter().for_each(|connection| drop(connection.try_read(&mut [0; 256])));
        ana.get(&path).await.status == 200
    })
    .await;
}

#[tokio::test]
async fn a_failure_on_the_way_breaks_the_connection() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = long_game(&server, &ana, 1000).await;
    server.db.execute("ALTER TABLE game_log DISABLE TRIGGER append_only; DELETE FROM game_log WHERE seq = 900").await;
    for path in ["/record", "/narration/log?limit=1000"] {
        assert!(ana.get(game.at(path)).try_send().await.is_err(), "{path}");
    }
    ana.get(game.at("/log?after=850&limit=200")).await.problem(500, "internal");
}
