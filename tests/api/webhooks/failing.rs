//! Receivers that fail, and servers that crash.

use std::collections::BTreeSet;

use super::{WebhookFixture, start_game};
use crate::live::table_of;
use crate::support::*;

/// Makes every pending delivery due now.
const SKIP_THE_WAIT: &str = "UPDATE deliveries SET due_at = now() WHERE due_at IS NOT NULL";

#[tokio::test]
async fn a_receiver_that_is_down_through_a_restart_gets_every_event_afterwards() {
    let mut fixture = WebhookFixture::subscribed_to(&["game.started", "game.turn_started", "game.finished"]).await;
    fixture.receiver.set_behaviour(Behaviour::HangUp);
    let [ana, ben] = fixture.app.guests().await;
    let game = table_of([&ana, &ben]).await;
    fixture.delivery(|delivery| delivery["error"].is_string()).await;
    for _ in 0..9 {
        game.roll([1]).await.ok();
    }
    ana.post(game.at("/resign"), json!({})).await.ok();
    fixture.server.kill().await;
    // Expires the leases of the work that the killed server had claimed.
    fixture.server.db.execute(format!("{SKIP_THE_WAIT}; UPDATE jobs SET due_at = now()")).await;
    fixture.server.restart().await;
    fixture.receiver.set_behaviour(Behaviour::Respond(200));

    let requests = fixture.receiver.wait_for(12).await;
    let bodies: BTreeSet<_> = requests.iter().map(|request| &request.body).collect();
    assert_eq!(bodies.len(), 12, "the start, ten turns and the result");
    assert!(requests.iter().all(|request| request.is_signed_with(&fixture.secret)));
    until(async || fixture.app.all(fixture.at("/deliveries?status=succeeded&limit=5")).await.list().len() == 12).await;
}

#[tokio::test]
async fn a_delivery_is_retried_for_three_days_and_can_then_be_replayed() {
    let fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    fixture.receiver.set_behaviour(Behaviour::Respond(500));
    // A trigger records each retry delay and then removes it.
    let skip_waits = "CREATE TABLE waits (wait interval);
        CREATE FUNCTION skip() RETURNS trigger LANGUAGE plpgsql AS
            'BEGIN INSERT INTO waits VALUES (new.due_at - now()); new.due_at = now(); RETURN new; END';
        CREATE TRIGGER skip BEFORE UPDATE OF error ON deliveries FOR EACH ROW WHEN (new.due_at IS NOT NULL)
            EXECUTE FUNCTION skip()";
    fixture.server.db.execute(skip_waits).await;
    start_game(&fixture.app).await;

    let failed = fixture.delivery(|delivery| delivery["status"] == "failed").await;
    assert_eq!((failed["attempts"].int(), failed["response_status"].int()), (14, 500));
    assert_eq!(failed.get("next_attempt_at"), None);
    let hours = fixture.server.db.value("SELECT extract(epoch FROM sum(wait))::int / 3600 FROM waits").await.int();
    assert!((71..80).contains(&hours), "{hours}");

    fixture.receiver.set_behaviour(Behaviour::Respond(204));
    let replay = |since: &str| fixture.app.post(fixture.at("/replay"), json!({"since": since}));
    assert_eq!(replay("2999-01-01T00:00:00Z").await.ok()["count"], 0);
    assert_eq!(replay(failed["message"]["timestamp"].str()).await.ok()["count"], 1);
    fixture.delivery(|delivery| delivery["status"] == "succeeded").await;
    assert_eq!(replay("0001-01-01T00:00:00Z").await.ok()["count"], 0);
    fixture.app.post(fixture.at(&format!("/deliveries/{}/replay", failed["id"].str())), json!({})).await.ok();
    fixture.receiver.wait_for(2).await;
    for request in fixture.receiver.requests() {
        assert_eq!(request.headers["webhook-id"], failed["id"].str());
        assert_eq!(request.json(), failed["message"]);
    }
}

#[tokio::test]
async fn a_receiver_that_hangs_holds_up_no_move_and_no_other_receiver() {
    let fixture = WebhookFixture::subscribed_to(&["game.turn_started"]).await;
    fixture.receiver.set_behaviour(Behaviour::Stall);
    let healthy = Receiver::start().await;
    healthy.register(&fixture.app, &["game.turn_started"]).await;
    let [ana, ben] = fixture.app.guests().await;
    let game = table_of([&ana, &ben]).await;
    for _ in 0..39 {
        game.roll([1]).await.ok();
    }

    healthy.wait_for(40).await;
    until(async || fixture.receiver.requests().len() >= 16).await;
    let stalled = fixture.app.all(fixture.at("/deliveries")).await;
    let is_open = |delivery: &&Value| delivery["attempts"] == 1 && delivery.get("error").is_none();
    assert_eq!(stalled.list().iter().filter(is_open).count(), 16);
    assert!(stalled.list().iter().any(|delivery| delivery["attempts"] == 0));
}

#[tokio::test]
async fn two_servers_send_each_event_once() {
    let fixture = WebhookFixture::subscribed_to(&["game.turn_started"]).await;
    let _other = Server::on(&fixture.server.db, &[LOOPBACK_WEBHOOKS]).await;
    fixture.app.patch(&fixture.path, json!({"paused": true})).await.ok();
    let [ana, ben] = fixture.app.guests().await;
    let game = table_of([&ana, &ben]).await;
    for _ in 0..79 {
        game.roll([1]).await.ok();
    }
    assert_eq!(fixture.receiver.requests().len(), 0);
    fixture.app.patch(&fixture.path, json!({"paused": false})).await.ok();
    until(async || fixture.app.all(fixture.at("/deliveries?status=succeeded")).await.list().len() == 80).await;
    assert_eq!(fixture.receiver.requests().len(), 80);
}

#[tokio::test]
async fn answering_410_pauses_the_webhook_and_loses_nothing() {
    let fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    fixture.receiver.set_behaviour(Behaviour::Respond(410));
    start_game(&fixture.app).await;
    until(async || fixture.app.get(&fixture.path).await.ok()["paused"] == true).await;

    let moved = Receiver::start().await;
    fixture.app.patch(&fixture.path, json!({"url": moved.url, "paused": false})).await.ok();
    assert!(moved.wait_for(1).await[0].is_signed_with(&fixture.secret));
}

#[tokio::test]
async fn retry_after_in_seconds_or_as_a_date_puts_the_next_attempt_off_by_up_to_an_hour() {
    let fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    for (status, seconds) in [(429, 600), (503, 3600)] {
        fixture.receiver.set_behaviour(Behaviour::Respond(status));
        start_game(&fixture.app).await;
        let delivery = fixture.delivery(|delivery| delivery["response_status"] == status).await;
        let time = |field: &str| chrono::DateTime::parse_from_rfc3339(delivery[field].str()).unwrap();
        let wait = (time("next_attempt_at") - time("attempted_at")).num_seconds();
        assert!(delivery["attempts"] == 1 && (seconds..2 * seconds).contains(&wait), "{delivery}");
    }
}
