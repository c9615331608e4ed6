//! `/metrics`.

use crate::support::*;

const TOKEN: &str = "scraper-token";
pub const METRICS_ON: (&str, &str) = ("CUBILETE_METRICS_TOKEN", TOKEN);

/// The value of one series, named without its prefix.
pub async fn reading(server: &Client, series: &str) -> Option<f64> {
    let page = server.bearer(TOKEN).get("/metrics").await.text();
    assert!(page.ends_with("# EOF\n"), "{page}");
    page.lines().find_map(|line| line.strip_prefix(&format!("cubilete_{series} "))?.parse().ok())
}

#[tokio::test]
async fn metrics_are_for_the_holder_of_the_token_alone() {
    let mut server = Server::with(&[("CUBILETE_METRICS_TOKEN", "")]).await;
    server.get("/metrics").await.problem(404, "not_found");
    server.stop().await;
    server.restart_with(&[METRICS_ON]).await;
    for caller in [Client::clone(&server), server.bearer("scraper-tokem"), server.guest("Ana").await] {
        caller.get("/metrics").await.problem(401, "unauthorized");
    }
    assert_eq!(reading(&server, "database_up").await, Some(1.0));
}

#[tokio::test]
async fn requests_batches_and_streams_are_counted_under_labels_that_no_client_chooses() {
    let server = Server::with(&[METRICS_ON]).await;
    let ana = server.guest("Ana").await;
    let game = Game::between([&ana, &ana], json!({"dice": "manual"})).await;
    for _ in 0..3 {
        game.roll([1]).await.ok();
    }
    server.request("BREW", "/coffee").await.problem(404, "not_found");
    let requests = |labels: &str| format!("http_request_duration_seconds_count{{{labels}}}");
    let rolls = requests(r#"method="POST",route="/v1/games/{id}/roll",status="200""#);
    assert_eq!(reading(&server, &rolls).await, Some(3.0));
    assert_eq!(reading(&server, &requests(r#"method="other",route="",status="404""#)).await, Some(1.0));
    assert_eq!(reading(&server, r#"batch_size_sum{statement="save"}"#).await, Some(3.0));
    assert!(reading(&server, r#"pool_connections{state="idle"}"#).await <= reading(&server, "pool_limit").await);

    let stream = ana.get(game.at("/stream")).stream().await;
    assert_eq!(reading(&server, "streams").await, Some(1.0));
    drop(stream);
    until(async || reading(&server, "streams").await == Some(0.0)).await;
}

#[tokio::test]
async fn work_that_is_late_shows_as_depth_age_and_lag() {
    let server = Server::with(&[METRICS_ON]).await;
    let ana = server.guest("Ana").await;
    Game::between([&ana, &ana], json!({})).await;
    assert_eq!(reading(&server, "deadline_lag_seconds").await, Some(0.0));
    let hold_up = "
        UPDATE games SET check_at = now() - interval '1 hour';
        ALTER TABLE games ADD CHECK (false) NOT VALID;
        INSERT INTO jobs (subject, id, queue, payload, due_at)
        SELECT gen_random_uuid(), gen_random_uuid(), 'unserved', '{}', now() + hours * interval '1 hour'
        FROM unnest('{-2, -1, 1}'::int[]) hours";
    server.db.execute(hold_up).await;
    let hours = async |series| reading(&server, series).await.map(|seconds| (seconds / 3600.0).round());
    assert_eq!(reading(&server, r#"queue_depth{queue="unserved"}"#).await, Some(2.0));
    assert_eq!(hours(r#"queue_age_seconds{queue="unserved"}"#).await, Some(2.0));
    assert_eq!(hours("deadline_lag_seconds").await, Some(1.0));
    until(async || reading(&server, r#"worker_failures_total{worker="clocks"}"#).await.is_some()).await;
}
