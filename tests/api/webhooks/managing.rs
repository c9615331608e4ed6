//! Registering, changing and deleting webhooks.

use futures_util::future::join_all;

use super::{WebhookFixture, start_game};
use crate::support::*;

#[tokio::test]
async fn a_webhook_is_listed_changed_and_deleted_and_never_shows_its_secret_again() {
    let fixture = WebhookFixture::subscribed_to(&["game.started", "game.finished", "game.started"]).await;
    let WebhookFixture { app, path, receiver, .. } = &fixture;
    let webhook = app.get(path).await.ok();
    assert_eq!(webhook["events"], json!(["game.finished", "game.started"]));
    assert_eq!((webhook["url"].str(), &webhook["paused"]), (receiver.url.as_str(), &json!(false)));
    assert!(!webhook.to_string().contains("secret"));

    let changes = json!({"events": ["tournament.finished"]});
    assert_eq!(app.patch(path, changes.clone()).await.ok(), merged(webhook, changes));
    let second = receiver.register(app, &["ticket.matched"]).await["webhook"].take();
    assert_eq!(app.all("/v1/webhooks?limit=1").await, json!([app.get(path).await.ok(), second]));
    app.delete(path).await.expect(204);
    app.get(fixture.at("/deliveries")).await.problem(404, "not_found");
    assert_eq!(app.all("/v1/webhooks").await, json!([second]));
}

#[tokio::test]
async fn a_bad_webhook_is_refused_with_its_cause() {
    let WebhookFixture { app, receiver, server: _server, .. } = WebhookFixture::subscribed_to(&["game.started"]).await;
    let register =
        |changes| app.post("/v1/webhooks", merged(json!({"url": receiver.url, "events": ["game.started"]}), changes));
    let (with_password, long) = (receiver.url.replace("//", "//ana:secret@"), receiver.url.clone() + &"a".repeat(2000));
    for url in ["", "/hook", "http://", &receiver.url.replace("http", "ftp"), &with_password, &long] {
        register(json!({"url": url})).await.invalid("/url");
    }
    register(json!({"events": []})).await.invalid("/events");
    assert!(register(json!({"events": ["game.over"]})).await.invalid("/events/0").contains("game.finished"));

    let replies = join_all((0..22).map(|_| register(json!({})).send())).await;
    let (made, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 201);
    assert_eq!(made.len(), 19);
    refused[0].problem(409, "too_many_webhooks");
}

#[tokio::test]
async fn another_app_can_do_nothing_with_a_webhook() {
    let fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    start_game(&fixture.app).await;
    let replay = format!("/deliveries/{}/replay", fixture.delivery(|_| true).await["id"].str());
    let (rival, player) = (fixture.server.app("Rival").await, fixture.app.guest("Ana").await);
    let calls = [
        ("GET", ""),
        ("PATCH", ""),
        ("DELETE", ""),
        ("POST", "/secret"),
        ("GET", "/deliveries"),
        ("POST", "/replay"),
        ("POST", &replay),
    ];
    for (method, rest) in calls {
        rival.request(method, fixture.at(rest)).await.problem(404, "not_found");
        player.request(method, fixture.at(rest)).await.problem(403, "forbidden");
    }
    assert_eq!(rival.all("/v1/webhooks").await, json!([]));
    let own = super::path_of(&fixture.receiver.register(&rival, &["game.started"]).await);
    rival.post(own + &replay, json!({})).await.problem(404, "not_found");
}

#[tokio::test]
async fn deliveries_are_kept_for_two_weeks() {
    let mut fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    start_game(&fixture.app).await;
    fixture.delivery(|_| true).await;
    fixture.server.db.execute("UPDATE deliveries SET at = at - interval '2 days'").await;
    let newer = start_game(&fixture.app).await;
    fixture.receiver.wait_for(2).await;
    fixture.server.db.execute("UPDATE deliveries SET at = at - interval '13 days'").await;
    fixture.server.kill().await;
    fixture.server.restart().await;
    let kept = async || fixture.app.all(fixture.at("/deliveries")).await.each("message").each("data").each("game_id");
    until(async || kept().await == json!([newer.id])).await;
}
