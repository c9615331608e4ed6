//! The OpenAPI document, generated from the routes.

mod errors;
mod examples;
mod optionals;
mod pages;
mod streams;
mod unions;
mod webhooks;

use serde_json::{Map, Value, json};
use utoipa::OpenApi;
use utoipa::openapi::security::{ApiKey, ApiKeyValue, HttpAuthScheme, HttpBuilder, SecurityScheme};

use super::shared::problem::Problem;
use super::{Routes, routes};
use crate::present::sheets::Separator;
use crate::service::Limit;
use crate::service::lobby::LobbyStatus;

#[derive(OpenApi)]
#[openapi(
    info(title = "Cubilete", description = include_str!("introduction.md")),
    servers((url = "/", description = "This server")),
    tags(
        (name = "Accounts", description = "Players, and how they sign in"),
        (name = "Apps", description = "What an app does with its own players and games"),
        (name = "Games", description = "Creating, reading and joining games"),
        (name = "Lobby", description = "Finding games and opponents"),
        (name = "Play", description = "What a seat's player does"),
        (name = "Live", description = "Hearing of things as they happen"),
        (name = "Webhooks", description = "Having an app's backend told of what happens"),
        (name = "Callbacks", description = "What the service sends to a webhook"),
        (name = "Replay", description = "A game's past, its pictures and its proof"),
        (name = "Mail", description = "Addresses, signing in by mail, and replies"),
        (name = "Ratings", description = "How strong each player is"),
        (name = "Tournaments", description = "Running a tournament, and playing in one"),
        (name = "Integration", description = "For a backend that runs its own competitions"),
        (name = "Rules", description = "The games and their options"),
        (name = "Service", description = "The state of the server"),
    ),
    // utoipa finds only the schemas of the bodies that routes name.
    components(schemas(Problem, Limit, LobbyStatus, Separator)),
)]
struct Outline;

pub fn document() -> Value {
    let mut api = Outline::openapi();
    routes(&mut Routes::Described(&mut api));
    let bearer = |description| {
        SecurityScheme::Http(HttpBuilder::new().scheme(HttpAuthScheme::Bearer).description(Some(description)).build())
    };
    let watch_token = ApiKeyValue::with_description("watch_token", "A game's `watch_token`, which only reads");
    let stream_token = ApiKeyValue::with_description("stream_token", "A token that only reads a player's events");
    api.components.get_or_insert_default().add_security_schemes_from_iter([
        ("player", bearer("A player's access token")),
        ("app", bearer("An app's key")),
        ("mail_in_secret", bearer("The server's `CUBILETE_MAIL_IN_SECRET`")),
        ("watch_token", SecurityScheme::ApiKey(ApiKey::Query(watch_token))),
        ("stream_token", SecurityScheme::ApiKey(ApiKey::Query(stream_token))),
    ]);
    let mut document = serde_json::to_value(api).expect("the document is JSON");
    for pass in [pages::name, unions::lift, optionals::tidy, streams::untype, errors::add, webhooks::add, examples::add]
    {
        pass(&mut document);
    }
    document
}

fn operations(document: &mut Value) -> impl Iterator<Item = &mut Value> {
    operations_in(&mut document["paths"])
}

fn operations_in(section: &mut Value) -> impl Iterator<Item = &mut Value> {
    let items = section.as_object_mut().into_iter().flatten();
    items.flat_map(|(_, item)| item.as_object_mut()).flat_map(|item| item.values_mut())
}

fn schemas(document: &mut Value) -> &mut Map<String, Value> {
    document["components"]["schemas"].as_object_mut().expect("the outline has schemas")
}

fn reference(schema: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{schema}")})
}

/// Whether an object refuses unknown fields, as every part of a request does.
fn is_closed(schema: &Value) -> bool {
    schema["additionalProperties"] == false
}
