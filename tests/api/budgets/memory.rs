//! The budget of memory for request bodies.

use futures_util::future::select_all;

use super::*;

const BEHIND_A_PROXY: [(&str, &str); 1] = [("CUBILETE_TRUSTED_PROXIES", "127.0.0.1")];
const MIB: usize = 1 << 20;

fn upload(declared: usize, sent: usize) -> String {
    let head = "POST /v1/records/verify HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\n";
    format!("{head}content-length: {declared}\r\n\r\n{}", " ".repeat(sent))
}

/// A record padded to 2 MiB, verified from `address`.
async fn verify_large_record(server: &Server, address: &str) -> Reply {
    let ana = server.guest("Ana").await;
    let record =
        ana.get(Game::between([&ana, &ana], json!({})).await.at("/record")).await.text() + &" ".repeat(2 * MIB);
    server
        .request("POST", "/v1/records/verify")
        .body("application/json", record)
        .header("X-Forwarded-For", address)
        .await
}

#[tokio::test]
async fn unfinished_uploads_hold_one_callers_share_and_no_more() {
    let server = limited(&BEHIND_A_PROXY).await;
    let mut uploads = Vec::new();
    for _ in 0..20 {
        uploads.push(sent(&server, upload(MIB, MIB - 1)).await);
    }
    let mut answers: Vec<_> = uploads.iter_mut().map(|upload| Box::pin(status(upload))).collect();
    for _ in 0..11 {
        let (status, _, unanswered) = select_all(answers).await;
        assert_eq!(status, 429);
        answers = unanswered;
    }
    assert_eq!(verify_large_record(&server, "192.0.2.1").await.ok()["valid"], true);
}

#[tokio::test]
async fn all_uploads_together_have_a_bound_even_with_the_limits_off() {
    let server = Server::start().await;
    let mut uploads = Vec::new();
    for _ in 0..4 {
        uploads.push(sent(&server, upload(30 * MIB, 30 * MIB - 1)).await);
    }
    assert_eq!(select_all(uploads.iter_mut().map(|upload| Box::pin(status(upload)))).await.0, 503);
    server.guest("Ana").await;
}

#[tokio::test]
async fn a_body_that_is_only_announced_holds_nothing_and_one_that_trickles_is_cut_off() {
    let server = limited(&BEHIND_A_PROXY).await;
    let mut silent = Vec::new();
    for _ in 0..8 {
        silent.push(sent(&server, upload(60 * MIB, 0)).await);
    }
    assert_eq!(verify_large_record(&server, "127.0.0.1").await.ok()["valid"], true);

    let mut trickling = sent(&server, upload(60 * MIB, MIB)).await;
    until(async || {
        trickling.write_all(b" ").await.ok();
        futures_util::FutureExt::now_or_never(trickling.peek(&mut [0])).is_some()
    })
    .await;
    for mut upload in silent.into_iter().chain([trickling]) {
        assert_eq!(status(&mut upload).await, 408);
    }
}

#[tokio::test]
async fn json_counts_at_the_size_of_its_tree() {
    let server = limited(&[]).await;
    let app = server.app("Club").await;
    let objects = |count| json!({"games": [{"rules": vec![json!({"": 0}); count], "seats": []}]});
    app.post("/v1/games/bulk", objects(50_000)).await.problem(422, "invalid_value");
    let refused = app.post("/v1/games/bulk", objects(200_000)).await.problem(413, "too_large");
    assert!(refused["detail"].str().contains("too many objects"));
}
