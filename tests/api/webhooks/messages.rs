//! The content and signatures of webhook requests.

use sha2::{Digest, Sha256};

use super::{WebhookFixture, start_game};
use crate::live::table_of;
use crate::support::*;

#[tokio::test]
async fn the_official_library_accepts_every_event_of_a_game() {
    let events = ["game.invited", "game.started", "game.turn_started", "game.deadline_near", "game.finished"];
    let fixture = WebhookFixture::subscribed_to(&events).await;
    let [ana, ben] = fixture.app.guests().await;
    let game = Game::between([&ana, &ben], json!({"clock": {"turn_seconds": 3600}})).await;
    let late = "UPDATE games SET check_at = now(),
                pace = jsonb_set(pace::jsonb, '{turn,began}', to_jsonb(now() - interval '50 minutes'))::json";
    fixture.server.db.execute(late).await;
    fixture.receiver.wait_for(4).await;
    ana.post(game.at("/resign"), json!({})).await.ok();

    let mut requests = fixture.receiver.wait_for(5).await;
    requests.sort_by_key(|request| request.headers["webhook-id"].clone());
    let described = fixture.server.get("/openapi.json").await.ok()["webhooks"].take();
    for (request, event) in requests.iter().zip(events) {
        let message = request.json();
        assert_eq!((message["type"].str(), message["data"]["type"].str()), (event, event));
        assert_eq!(message["data"]["game_id"], game.id);
        assert_eq!(request.headers["content-type"], "application/json");
        assert!(request.is_signed_with(&fixture.secret) && !request.is_signed_with("whsec_b3RoZXI="));
        assert!(described[event]["post"]["requestBody"].is_object());
    }
    assert_eq!(requests[2].json()["data"]["player_id"], ana.id);
    assert!(requests[2].json()["data"]["deadline"].is_string());
    assert_eq!(requests[4].json()["timestamp"], game.state().await["updated_at"]);
    assert!(!fixture.server.process.stderr().contains(&fixture.secret));
}

#[tokio::test]
async fn a_result_has_ranks_balances_the_reference_and_the_hash_of_the_record() {
    let fixture = WebhookFixture::subscribed_to(&["game.finished"]).await;
    let ana = fixture.app.guest("Ana").await;
    let rules = json!({"kind": "parchis", "pieces": 2, "stakes": {"win": 10}});
    let seats = json!([{"player_id": ana.id}, {"bot": "random"}]);
    let position = json!({"pieces": [[60, 66], [60, 66]], "turn": 0});
    let body = json!({"rules": rules, "seats": seats, "position": position, "external_ref": "cup/«1»"});
    let game = Game::create(&fixture.app, body).await;
    let state = game.clone().played_by([&ana]).play_out().await;

    let result = fixture.receiver.wait_for(1).await[0].json()["data"].take();
    for field in ["rank", "balance", "bot"] {
        assert_eq!(result["seats"].each(field), state["seats"].each(field));
    }
    assert_ne!(result["seats"][0]["balance"].int(), 0);
    assert_eq!((result["external_ref"].str(), &result["seq"]), ("cup/«1»", &state["seq"]));
    // With ASCII keys and no floats, sorted and compact JSON is the canonical form.
    let mut record = fixture.app.get(game.at("/record")).await.ok();
    record.sort_all_objects();
    assert_eq!(result["record_sha256"], hex::encode(Sha256::digest(record.to_string())));
}

#[tokio::test]
async fn a_webhook_hears_only_the_chosen_events_of_its_own_app() {
    let fixture = WebhookFixture::subscribed_to(&["game.turn_started"]).await;
    start_game(&fixture.server.app("Rival").await).await;
    start_game(&fixture.server).await;
    let [ana, ben] = fixture.app.guests().await;
    let game = table_of([&ana, &ben]).await;
    game.roll([1]).await.ok();

    fixture.receiver.wait_for(2).await;
    let sent = fixture.app.all(fixture.at("/deliveries")).await.each("message").each("data");
    assert_eq!(sent.each("player_id"), json!([ben.id, ana.id]));
    assert_eq!(sent.each("type"), json!(["game.turn_started", "game.turn_started"]));
}

#[tokio::test]
async fn the_old_secret_signs_as_well_until_its_grace_is_over() {
    let fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    let rotate = |body| fixture.app.post(fixture.at("/secret"), body);
    let second = rotate(json!({})).header("Idempotency-Key", "1").await.created();
    assert_eq!(rotate(json!({})).header("Idempotency-Key", "1").await.created(), second);
    start_game(&fixture.app).await;
    let request = fixture.receiver.wait_for(1).await.remove(0);
    assert!(request.is_signed_with(&fixture.secret) && request.is_signed_with(second["secret"].str()));

    let third = rotate(json!({"grace_seconds": 0})).await.created();
    start_game(&fixture.app).await;
    let request = fixture.receiver.wait_for(2).await.remove(1);
    let secrets = [fixture.secret.as_str(), second["secret"].str(), third["secret"].str()];
    assert_eq!(secrets.map(|secret| request.is_signed_with(secret)), [false, false, true]);
    rotate(json!({"grace_seconds": 604_801})).await.invalid("/grace_seconds");
}
