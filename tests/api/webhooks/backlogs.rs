//! One app's backlog of notices, events or deliveries does not delay other apps.

use super::{WebhookFixture, start_game};
use crate::support::*;

async fn finish_game(app: &Client) {
    app.post(start_game(app).await.at("/abort"), json!({})).await.ok();
}

#[tokio::test]
async fn notices_that_are_stuck_hold_up_no_other_apps_webhooks() {
    let WebhookFixture { server, app, receiver, .. } = WebhookFixture::subscribed_to(&["game.finished"]).await;
    let slow = server.app("Slow").await;
    finish_game(&slow).await;
    server.until_notices_are_processed().await;
    let mut gate = server.db.connect().await;
    sqlx::raw_sql("BEGIN; SELECT FROM feed_lengths FOR UPDATE").execute(&mut gate).await.unwrap();
    for _ in 0..20 {
        finish_game(&slow).await;
    }

    finish_game(&app).await;
    receiver.wait_for(1).await;
    let untried = "SELECT count(*) FROM jobs WHERE queue = 'notices' AND attempts = 0";
    assert!(server.db.value(untried).await.int() > 0, "the other app waited for all of them to be tried");
    drop(gate);
    until(async || slow.all("/v1/finished-games").await.list().len() == 21).await;
}

#[tokio::test]
async fn the_end_of_a_long_game_holds_up_no_short_one_of_any_app() {
    let WebhookFixture { server, app, receiver, .. } = WebhookFixture::subscribed_to(&["game.finished"]).await;
    let slow = server.app("Slow").await;
    receiver.register(&slow, &["game.finished"]).await;
    let mut long = Vec::new();
    for _ in 0..3 {
        long.push(start_game(&slow).await);
    }
    let short = [(&app, start_game(&app).await), (&slow, start_game(&slow).await)];
    for game in &long {
        let lengthen = format!(
            "INSERT INTO game_log SELECT game_id, n, jsonb_set(entry::jsonb, '{{seq}}', to_jsonb(n))::json
             FROM game_log, generate_series(2, 20000) n WHERE game_id = '{0}' AND seq = 1;
             UPDATE games SET seq = 20000, state = jsonb_set(state::jsonb, '{{seq}}', '20000')::json WHERE id = '{0}'",
            game.id
        );
        server.db.execute(lengthen).await;
    }
    for (owner, game) in long.iter().map(|game| (&slow, game)).chain(short.iter().map(|(owner, game)| (*owner, game))) {
        owner.post(game.at("/abort"), json!({})).await.ok();
    }

    let told: Vec<_> = receiver.wait_for(5).await.iter().map(|request| request.json()["data"]["seq"].int()).collect();
    assert_eq!(told[3..], [20_001, 20_001], "{told:?}");
}

#[tokio::test]
async fn one_apps_backlog_of_events_delays_no_other_apps_players() {
    let server = Server::start().await;
    let (crowded, ben) = (server.app("Crowded").await.guest("Ana").await, server.app("Quiet").await.guest("Ben").await);
    let backlog = format!(
        "INSERT INTO players (id, community, name)
         SELECT gen_random_uuid(), community, 'Crowd' FROM players, generate_series(1, 500) WHERE id = '{}';
         INSERT INTO unnumbered_events (player_ids, at, event)
         SELECT array(SELECT id FROM players WHERE name = 'Crowd'), now(), to_json(n) FROM generate_series(1, 40) n;
         INSERT INTO unnumbered_events (player_ids, at, event) VALUES ('{{{}}}', now(), '0')",
        crowded.id, ben.id
    );
    server.db.execute(backlog).await;
    until(async || server.db.value("SELECT count(*) FROM player_events").await == 20_001).await;

    let before_bens = "SELECT count(*) FROM player_events
                       WHERE xmin::text::bigint < (SELECT xmin::text::bigint FROM player_events WHERE event::text = '0')";
    assert_eq!(server.db.value(before_bens).await, 0);
    assert_eq!(server.db.value("SELECT count(DISTINCT xmin::text) FROM player_events").await, 10);
    let out_of_order = "SELECT count(*) FROM player_events WHERE event::text NOT IN ('0', seq::text)";
    assert_eq!(server.db.value(out_of_order).await, 0);
}

#[tokio::test]
async fn an_apps_webhooks_share_a_bound_on_open_requests_evenly() {
    let WebhookFixture { server, app, receiver, .. } = WebhookFixture::subscribed_to(&["game.started"]).await;
    receiver.set_behaviour(Behaviour::Stall);
    for _ in 1..8 {
        receiver.register(&app, &["game.started"]).await;
    }
    let due = r#"INSERT INTO deliveries (webhook_id, id, at, event)
                 SELECT id, gen_random_uuid(), now(), '{"type": "game.started"}' FROM webhooks, generate_series(1, 20)"#;
    server.db.execute(due).await;
    until(async || receiver.requests().len() >= 64).await;
    let open =
        "SELECT json_agg(count) FROM (SELECT count(*) FROM deliveries WHERE attempts > 0 GROUP BY webhook_id) open";
    assert_eq!(server.db.value(open).await, json!(vec![8; 8]));
}

#[tokio::test]
async fn deliveries_are_listed_replayed_and_pruned_across_batches() {
    let mut fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    fixture.app.patch(fixture.at(""), json!({"paused": true})).await.ok();
    let old = r#"INSERT INTO deliveries (webhook_id, id, at, event, status, due_at)
                 SELECT id, lpad(to_hex(n), 32, '0')::uuid, now(), '{"type": "game.started"}',
                        CASE WHEN n % 1000 = 0 THEN 'failed' ELSE 'succeeded' END, NULL
                 FROM webhooks, generate_series(1, 12000) n"#;
    fixture.server.db.execute(old).await;

    let failed = fixture.app.all(fixture.at("/deliveries?status=failed&limit=7")).await;
    let expected: Vec<_> = (1..=12).rev().map(|thousands| uuid::Uuid::from_u128(thousands * 1000)).collect();
    assert_eq!(failed.each("id"), json!(expected));
    assert_eq!(fixture.app.post(fixture.at("/replay"), json!({})).await.ok()["count"], 12);

    fixture.server.stop().await;
    fixture.server.db.execute("UPDATE deliveries SET at = now() - interval '15 days' WHERE status = 'succeeded'").await;
    fixture.server.restart().await;
    until(async || fixture.server.db.value("SELECT count(*) FROM deliveries").await == 12).await;
}
