//! The routes that need only a join code.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::game::{GameView, JoinCode, Salt};
use crate::http::shared::extract::Body;
use crate::rules::Seat;
use crate::service::{ClientAddress, Player, Result, Service};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct CodePath {
    /// The game's `join_code`, as it was typed.
    code: JoinCode,
}

/// Where to sit, and what to add to the dice.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JoinByCodeRequest {
    /// By default the seat that you were invited to, or else the first that is open.
    seat: Option<Seat>,
    salt: Option<Salt>,
}

/// Preview a game from its join code
///
/// A code works until its game is over. Wrong codes are rate limited.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(CodePath),
    responses((status = OK, description = "The game", body = GameView)),
)]
#[get("/v1/join-codes/{code}")]
pub async fn preview_game(
    service: Data<Service>,
    player: Player,
    address: ClientAddress,
    path: Path<CodePath>,
) -> Result<Json<GameView>> {
    service.lobby.preview(player, address, &path.code).await.map(Json)
}

/// Join a game from its join code
///
/// Joining again changes nothing. Wrong codes are rate limited.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(CodePath),
    request_body(content = JoinByCodeRequest, example = json!({"salt": "x1"})),
    responses(
        (status = OK, description = "The game, with you in it", body = GameView),
        (status = CONFLICT, description = "`seat_taken`, `too_many_joins`, or `game_not_active` if it is over"),
    ),
)]
#[post("/v1/join-codes/{code}/join")]
pub async fn join_game_by_code(
    service: Data<Service>,
    player: Player,
    address: ClientAddress,
    path: Path<CodePath>,
    Body(request): Body<JoinByCodeRequest>,
) -> Result<Json<GameView>> {
    service.lobby.join_by_code(player, address, path.into_inner().code, request.seat, request.salt).await.map(Json)
}
