//! Webhooks: what they are sent, how they are managed, and what happens when they fail.

mod backlogs;
mod failing;
mod guard;
mod managing;
mod messages;

use crate::support::*;

/// An app with one webhook, on a server that may reach it.
struct WebhookFixture {
    server: Server,
    app: Client,
    receiver: Receiver,
    /// The webhook's path.
    path: String,
    secret: String,
}

impl WebhookFixture {
    async fn subscribed_to(events: &[&str]) -> Self {
        let (server, receiver) = (Server::with(&[LOOPBACK_WEBHOOKS]).await, Receiver::start().await);
        let app = server.app("Studio").await;
        let made = receiver.register(&app, events).await;
        Self { path: path_of(&made), secret: made["secret"].str().to_owned(), server, app, receiver }
    }

    fn at(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    /// Waits until the newest delivery satisfies `wanted`.
    async fn delivery(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        newest_delivery(&self.app, &self.path, wanted).await
    }
}

fn path_of(made: &Value) -> String {
    format!("/v1/webhooks/{}", made["webhook"]["id"].str())
}

async fn newest_delivery(app: &Client, webhook: &str, wanted: impl Fn(&Value) -> bool) -> Value {
    eventually(async || app.all(format!("{webhook}/deliveries")).await.get(0).filter(|one| wanted(one)).cloned()).await
}

/// Causes one `game.started`.
async fn start_game(app: &Client) -> Game {
    let player = app.guest("Ana").await;
    Game::between([&player, &player], json!({})).await
}
