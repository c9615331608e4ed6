//! A corrupt game or a job that always fails affects nothing else, and can be found and dealt with.

use futures_util::future::join_all;

use super::metrics::{METRICS_ON, reading};
use crate::support::*;

#[tokio::test]
async fn a_corrupt_game_holds_up_no_batch_no_list_and_no_clock() {
    let server = Server::with(&[METRICS_ON]).await;
    let ana = server.guest("Ana").await;
    let start = |_| Game::between([&ana, &ana], json!({}));
    let games = join_all((0..8).map(start)).await;
    let (unreadable, unwritable, sound) = (&games[0], &games[1], &games[2..]);
    let next_seq = unwritable.seq().await + 1;
    let damage = format!(
        "UPDATE games SET state = '{{}}', check_at = now() - interval '1 day' WHERE id = '{}';
         INSERT INTO game_log VALUES ('{}', {next_seq}, '{{}}')",
        unreadable.id, unwritable.id
    );
    server.db.execute(damage).await;

    let fail = async |game: &Game| {
        for _ in 0..10 {
            ana.post(game.at("/roll"), json!({"seq": game.created["seq"]})).await.problem(500, "internal");
        }
    };
    let (played, ..) =
        tokio::join!(join_all(sound.iter().map(|game| game.play(10))), fail(unreadable), fail(unwritable));
    assert!(played.iter().all(|state| state["seq"] == next_seq + 9));
    assert_eq!(ana.all("/v1/me/games").await.list().len(), games.len() - 1);
    let timed = Game::between([&ana, &ana], json!({"clock": {"turn_seconds": 1, "on_timeout": "forfeit"}})).await;
    until(async || timed.state().await["status"] == "finished").await;

    assert!(reading(&server, "corrupt_games_total").await >= Some(10.0));
    assert!(server.logs().iter().any(|line| line["level"] == "ERROR" && line.to_string().contains(&unreadable.id)));
}

#[tokio::test]
async fn a_poisonous_job_is_given_up_shown_and_can_be_retried() {
    let server = Server::with(&[METRICS_ON]).await;
    let app = server.app("club").await;
    let ana = app.guest("Ana").await;
    let finish = async || {
        let game = Game::between([&ana, &ana], json!({})).await;
        ana.post(game.at("/resign"), json!({"seat": 0})).await.ok();
    };
    let fed = async || app.get("/v1/finished-games").await.ok()["items"].list().len();
    let poison = "
        ALTER TABLE feed ADD CONSTRAINT poison CHECK (false);
        INSERT INTO jobs (subject, id, queue, payload) VALUES (gen_random_uuid(), gen_random_uuid(), 'notices', '7')";
    server.db.execute(poison).await;
    finish().await;
    // One job cannot be parsed. The other always fails, so the test skips to its last attempt.
    until(async || {
        server.db.execute("UPDATE jobs SET attempts = 99 WHERE last_error IS NOT NULL").await;
        reading(&server, r#"queue_given_up{queue="notices"}"#).await == Some(2.0)
    })
    .await;
    server.db.execute("ALTER TABLE feed DROP CONSTRAINT poison").await;
    finish().await;
    until(async || fed().await == 1).await;

    let listed = server.command(["jobs", "failed"]).run().await.success();
    assert!(listed.lines().count() == 2 && listed.contains("poison"), "{listed}");
    server.command(["jobs", "retry"]).run().await.success();
    until(async || fed().await == 2).await;
}

#[tokio::test]
async fn old_jobs_keys_and_tokens_are_pruned_and_newer_ones_kept() {
    let mut server = Server::start().await;
    server.guests::<2>().await;
    server.stop().await;
    let age = "
        INSERT INTO jobs (subject, id, queue, payload, due_at, created_at)
        SELECT gen_random_uuid(), gen_random_uuid(), 'old', '{}', NULL, now() - days * interval '1 day'
        FROM unnest('{29, 31}'::int[]) days;
        INSERT INTO idempotency_keys SELECT gen_random_uuid(), '', '', '', now() - hours * interval '1 hour'
        FROM unnest('{23, 25}'::int[]) hours;
        UPDATE sessions SET expires_at = now() WHERE id = (SELECT id FROM sessions LIMIT 1)";
    server.db.execute(age).await;
    server.restart().await;
    for table in ["jobs", "idempotency_keys", "sessions"] {
        until(async || server.db.value(format!("SELECT count(*) FROM {table}")).await == 1).await;
    }
}
