//! The games and their options, apart from any one game.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, get, post};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::Ref;

use crate::http::Routes;
use crate::http::shared::extract::{Body, answer_in};
use crate::present::Language;
use crate::present::catalogue::Catalogue;
use crate::rules::{Odds, RulesSpec};
use crate::service::{Result, Service};

pub fn routes(config: &mut Routes) {
    config.service(describe_rules).service(solve_odds);
}

/// A game of Snakes and Ladders to solve.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct OddsRequest {
    #[schema(schema_with = snakes_and_ladders)]
    rules: serde_json::Value,
    /// How many play. Default 2.
    #[schema(minimum = 1, maximum = 6)]
    players: Option<u8>,
}

/// The one member of `RulesSpec` that has exact odds.
fn snakes_and_ladders() -> Ref {
    Ref::from_schema_name("SnakesAndLaddersRulesSpec")
}

/// Describe every game, preset and option
///
/// It is enough to build a settings screen from, in English or Spanish.
#[utoipa::path(
    tag = "Rules",
    security(()),
    params(Language),
    responses((status = OK, description = "The games", body = Catalogue)),
)]
#[get("/v1/rules")]
async fn describe_rules(language: Language) -> HttpResponse {
    answer_in(language).json(Catalogue::new(language))
}

/// Work out the exact odds of Snakes and Ladders
///
/// Any board and options are solved as a Markov chain. A board on which games practically never end may be refused.
#[utoipa::path(
    tag = "Rules",
    security(()),
    request_body(content = OddsRequest, example = json!({"rules": {"kind": "snakes_and_ladders"}, "players": 2})),
    responses((status = OK, description = "The odds", body = Odds)),
)]
#[post("/v1/rules/odds")]
async fn solve_odds(service: Data<Service>, Body(request): Body<OddsRequest>) -> Result<Json<Odds>> {
    let (rules, players) = (RulesSpec::from_json(&request.rules)?, request.players.unwrap_or(2));
    Ok(Json(service.cpu_pool.run(move || Odds::solve(&rules, players.into())).await??))
}
