//! The HTTP face of the service: routes, extractors, problems and the OpenAPI document.

mod accounts;
mod connection;
mod cors;
mod document;
mod download;
mod events;
mod extract;
mod games;
mod gate;
mod head;
mod health;
mod integration;
mod lobby;
mod mail;
mod metrics;
mod observe;
mod outage;
mod play;
mod player_events;
mod problem;
mod ratings;
mod reply;
mod routes;
mod rules;
mod server;
mod tournaments;
mod unexpected;
mod unrouted;
mod vacation;
mod webhooks;

pub use self::document::document;
use self::routes::Routes;
pub use self::server::{bind, serve};

/// Every documented route. They are tried in order, so the busiest come first.
fn routes(config: &mut Routes) {
    games::routes(config);
    player_events::routes(config);
    lobby::routes(config);
    tournaments::routes(config);
    integration::routes(config);
    accounts::routes(config);
    vacation::routes(config);
    ratings::routes(config);
    webhooks::routes(config);
    mail::routes(config);
    rules::routes(config);
    health::routes(config);
}
