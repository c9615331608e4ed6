//! Limits on the resources of one connection, and on the connections of one address.

use super::*;

const LIVE: &str = "GET /health/live HTTP/1.1\r\nhost: x\r\n\r\n";

#[tokio::test]
async fn an_address_has_a_quota_of_connections_which_an_apps_key_does_not_use() {
    let server = limited(&[("CUBILETE_ADDRESS_CONNECTIONS", "3"), ("CUBILETE_TRUSTED_PROXIES", "10.0.0.1")]).await;
    let with_key =
        format!("GET /v1/app HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\n\r\n", server.app("Club").await.token);
    let mut open = Vec::new();
    for request in [&with_key, &with_key, LIVE, LIVE, LIVE] {
        let mut stream = sent(&server, request).await;
        assert_eq!(status(&mut stream).await, 200);
        open.push(stream);
    }
    assert_refused(&server.get("/v1/rules").await, "3 connections from one address");
    open.pop();
    until(async || server.get("/v1/rules").await.status == 200).await;
}

#[tokio::test]
async fn a_head_may_have_16_kib() {
    let server = Server::start().await;
    server.get("/health/live").header("cookie", "a".repeat(16_000)).await.ok();
    let refused = server.get("/health/live").header("cookie", "a".repeat(17_000)).await;
    assert!(refused.problem(431, "too_large")["detail"].str().contains("16 KiB"));
}

#[tokio::test]
async fn a_few_blank_lines_may_come_before_a_request() {
    let server = Server::start().await;
    assert_eq!(status(&mut sent(&server, format!("\r\n\r\n\r\n{LIVE}")).await).await, 200);
    assert_eq!(status(&mut sent(&server, "\n".repeat(100) + LIVE).await).await, 431);
}

#[tokio::test]
async fn pipelined_requests_are_all_answered_in_order() {
    let server = Server::start().await;
    let body = format!(r#"{{"name": "Ana"}}{}"#, " ".repeat(10_000));
    let head = "POST /v1/players HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\n";
    let whole = format!("{head}content-length: {}\r\n\r\n{body}", body.len());
    let chunked = format!("{head}transfer-encoding: chunked\r\n\r\n{:x}\r\n{body}\r\n0\r\n\r\n", body.len());
    let last = "GET /nowhere HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n";
    let requests = [&LIVE.repeat(100), &whole, LIVE, &chunked, LIVE, last].concat();
    let (mut stream, mut answers) = (sent(&server, requests).await, String::new());
    stream.read_to_string(&mut answers).await.unwrap();
    let statuses: Vec<_> = answers.split("HTTP/1.1 ").skip(1).map(|answer| &answer[..3]).collect();
    assert_eq!(statuses, [vec!["200"; 100], vec!["201", "200", "201", "200", "404"]].concat());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn requests_pipelined_behind_a_stream_take_no_memory() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({})).await;
    let stream = game.at(&format!("/stream?watch_token={}", game.created["watch_token"].str()));
    let requests = format!("GET {stream} HTTP/1.1\r\nhost: x\r\n\r\n{}", "GET / HTTP/1.0\n\n".repeat(2500));
    let resident_kb = || server.process.memory_kb("RssAnon");
    ana.get(game.at("/stream")).stream().await.next().await;
    let (before, mut open) = (resident_kb(), Vec::new());
    for _ in 0..50 {
        let mut stream = sent(&server, &requests).await;
        assert_eq!(status(&mut stream).await, 200);
        open.push(stream);
    }
    assert!(resident_kb() < before + 50 * 100, "{} KB, from {before}", resident_kb());
}

#[tokio::test]
async fn an_upload_that_is_refused_unread_still_gets_its_answer() {
    let server = Server::start().await;
    let head = "POST /v1/games HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\n";
    let body = " ".repeat(60_000);
    for rest in [
        format!("content-length: 60000\r\n\r\n{body}"),
        format!("transfer-encoding: chunked\r\n\r\nea60\r\n{body}"),
        "transfer-encoding: chunked\r\n\r\n".into(),
    ] {
        let (mut stream, mut answer) = (sent(&server, format!("{head}{rest}")).await, String::new());
        stream.read_to_string(&mut answer).await.unwrap();
        assert!(answer.starts_with("HTTP/1.1 401") && answer.ends_with('}'), "{answer}");
    }
}
