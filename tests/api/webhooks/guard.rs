//! Webhooks are sent only to allowed addresses. Every URL here points to the test's own receiver.

use super::{WebhookFixture, newest_delivery, path_of, start_game};
use crate::support::*;

#[tokio::test]
async fn loopback_is_refused_however_it_is_named_until_the_operator_allows_it() {
    let (mut server, receiver) = (Server::start().await, Receiver::start().await);
    let (app, mut webhooks) = (server.app("Studio").await, Vec::new());
    for host in ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"] {
        let body = json!({"url": receiver.url.replace("127.0.0.1", host), "events": ["game.started"]});
        webhooks.push(path_of(&app.post("/v1/webhooks", body).await.created()));
    }
    start_game(&app).await;
    for webhook in &webhooks {
        let refused = newest_delivery(&app, webhook, |delivery| delivery["error"].is_string()).await;
        assert!(refused["error"].str().contains("CUBILETE_WEBHOOK_NETWORKS"), "{refused}");
    }
    assert_eq!(receiver.requests().len(), 0);

    server.stop().await.success();
    server.restart_with(&[LOOPBACK_WEBHOOKS]).await;
    // The last needs IPv6, which not every machine has.
    for webhook in &webhooks[..3] {
        newest_delivery(&app, webhook, |delivery| delivery["status"] == "succeeded").await;
    }
}

#[tokio::test]
async fn neither_a_redirect_nor_a_proxy_from_the_environment_is_followed() {
    let mut fixture = WebhookFixture::subscribed_to(&["game.started"]).await;
    let proxy = Receiver::start().await;
    fixture.server.kill().await;
    fixture
        .server
        .restart_with(&["HTTP_PROXY", "http_proxy", "ALL_PROXY"].map(|name| (name, proxy.url.as_str())))
        .await;
    fixture.receiver.set_behaviour(Behaviour::Respond(307));
    start_game(&fixture.app).await;

    let answered = fixture.delivery(|delivery| delivery["response_status"].is_number()).await;
    assert_eq!((answered["status"].str(), answered["response_status"].int()), ("pending", 307));
    assert!(fixture.receiver.requests().iter().all(|request| request.line == "POST /hook HTTP/1.1"));
    assert_eq!(proxy.requests().len(), 0);
}
