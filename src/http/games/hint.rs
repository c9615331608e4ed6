//! Advice on a move.

use actix_web::get;
use actix_web::web::{Data, Json, Path};

use super::GamePath;
use crate::service::games::Hint;
use crate::service::{Player, Result, Service};

/// Ask the expert bot for a hint
///
/// It ranks the legal moves for the player whose move is due. There are no hints in rated or tournament games.
#[utoipa::path(
    tag = "Play",
    security(("player" = [])),
    params(GamePath),
    responses(
        (status = OK, description = "The choices, best first", body = Hint),
        (status = CONFLICT, description = "`game_not_active`, `not_your_turn` or `must_roll`: no move of yours is due"),
    ),
)]
#[get("/v1/games/{id}/hint")]
pub async fn get_hint(service: Data<Service>, player: Player, game: Path<GamePath>) -> Result<Json<Hint>> {
    service.games.hint(player, game.id).await.map(Json)
}
