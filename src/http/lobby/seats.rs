//! Changing who sits in a game that has not started, and asking for another. Each is safe to send again.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, post};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::bots::Bot;
use crate::game::GameView;
use crate::http::games::GamePath;
use crate::http::shared::extract::Body;
use crate::service::{Caller, Player, Result, Service};

/// Who fills the open seats.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct FillRequest {
    /// `casual` by default.
    bot: Option<Bot>,
}

/// Decline an invitation
///
/// The seat becomes open. Declining again changes nothing.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(GamePath),
    responses(
        (status = NO_CONTENT, description = "You are not invited any more"),
        (status = CONFLICT, description = "`already_joined`, or `game_not_active` if it was called off"),
    ),
)]
#[post("/v1/games/{id}/decline")]
pub async fn decline_invitation(service: Data<Service>, player: Player, game: Path<GamePath>) -> Result<HttpResponse> {
    service.lobby.decline(player, game.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Leave a game before it starts
///
/// Your seats become open. Leaving again changes nothing.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(GamePath),
    responses(
        (status = NO_CONTENT, description = "You have no seat any more"),
        (status = CONFLICT, description = "`game_started`, so resign instead; or `game_not_active` if it is over"),
    ),
)]
#[post("/v1/games/{id}/leave")]
pub async fn leave_game(service: Data<Service>, player: Player, game: Path<GamePath>) -> Result<HttpResponse> {
    service.lobby.leave(player, game.id).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Cancel a game before it starts
///
/// For its creator or its app. Cancelling again changes nothing.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = []), ("app" = [])),
    params(GamePath),
    responses(
        (status = OK, description = "The game, aborted", body = GameView),
        (status = CONFLICT, description = "`game_started`"),
    ),
)]
#[post("/v1/games/{id}/cancel")]
pub async fn cancel_game(service: Data<Service>, caller: Caller, game: Path<GamePath>) -> Result<Json<GameView>> {
    service.lobby.cancel(caller, game.id).await.map(Json)
}

/// Fill the open seats with bots
///
/// For the game's creator or its app. Invited players keep their seats, and a game with a bot is not rated. With no seat
/// open it changes nothing.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = []), ("app" = [])),
    params(GamePath),
    request_body(content = FillRequest, example = json!({"bot": "expert"})),
    responses(
        (status = OK, description = "The game, started unless it waits for somebody", body = GameView),
        (status = CONFLICT, description = "`game_not_active` if it was called off"),
    ),
)]
#[post("/v1/games/{id}/fill")]
pub async fn fill_seats(
    service: Data<Service>,
    caller: Caller,
    game: Path<GamePath>,
    Body(request): Body<FillRequest>,
) -> Result<Json<GameView>> {
    service.lobby.fill_with_bots(caller, game.id, request.bot.unwrap_or(Bot::Casual)).await.map(Json)
}

/// Ask for a rematch
///
/// The first to ask makes a private game on the same terms, with everyone moved up one seat, and invites the others.
/// Whoever asks after that joins it, so a game has one rematch however many ask, and however often.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(GamePath),
    responses(
        (status = OK, description = "The rematch, with you in it", body = GameView),
        (status = CONFLICT, description = "`game_not_finished`, or `seat_taken` if you declined and it has been filled"),
    ),
)]
#[post("/v1/games/{id}/rematch")]
pub async fn request_rematch(service: Data<Service>, player: Player, game: Path<GamePath>) -> Result<Json<GameView>> {
    service.lobby.rematch(player, game.id).await.map(Json)
}
