//! `cubilete bench`. The tests check its counts, but not its timings.

use crate::support::*;

const PLAYED: &str =
    "SELECT count(*) FROM game_log WHERE entry ->> 'by' = 'player' AND entry #>> '{action,type}' <> 'joined'";

fn bench(server: &Server, more: &[&str]) -> std::process::Command {
    cubilete([&["bench", "--url", &server.url, "--clients", "2", "--seconds", "1", "--json"], more].concat())
}

#[tokio::test]
async fn it_counts_acknowledged_actions_and_keeps_to_a_rate() {
    let server = Server::start().await;
    let report: Value =
        bench(&server, &["--rate", "40", "--watch", &server.url]).run().await.success().parse().unwrap();

    let logged = server.db.value(PLAYED).await.int();
    assert!((1..=logged).contains(&report["actions"].int()) && logged <= 80, "{logged} logged, {report}");
    assert_eq!((report["errors"].int(), report["lost"].int()), (0, 0));
    for figure in ["actions_per_second", "p50_ms", "p99_ms", "watcher_p99_ms"] {
        assert!(report[figure].as_f64().unwrap() > 0.0, "{report}");
    }
}

#[tokio::test]
async fn it_can_play_through_the_compact_route() {
    let server = Server::start().await;
    let report: Value = bench(&server, &["--rate", "40", "--compact"]).run().await.success().parse().unwrap();
    assert!((1..=server.db.value(PLAYED).await.int()).contains(&report["actions"].int()), "{report}");
    assert_eq!((report["errors"].int(), report["lost"].int()), (0, 0));
    until(async || server.process.stderr().contains("/actions")).await;
    assert!(!server.process.stderr().contains("/roll"));
}

#[tokio::test]
async fn it_fails_when_the_log_is_not_what_was_acknowledged() {
    let server = Server::start().await;
    let forge = r#"
        CREATE FUNCTION forge() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN new.entry = replace(new.entry::text, '"by":"player"', '"by":"auto"'); RETURN new; END $$;
        CREATE TRIGGER forge BEFORE INSERT ON game_log FOR EACH ROW EXECUTE FUNCTION forge()"#;
    server.db.execute(forge).await;

    assert!(bench(&server, &["--rate", "40"]).run().await.failure().contains("not in the log"));
}

#[tokio::test]
async fn it_says_when_rate_limits_are_in_its_way() {
    let server = Server::with(&[("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_SIGN_UPS_PER_HOUR", "1")]).await;
    assert!(bench(&server, &[]).run().await.failure().contains("CUBILETE_RATE_LIMIT=off"));
}
