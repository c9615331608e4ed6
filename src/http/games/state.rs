//! A game as it is, and as it was.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpRequest, HttpResponse, get};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::GamePath;
use crate::game::GameView;
use crate::http::shared::response::tagged;
use crate::service::{Result, Service, Viewer};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct StatePath {
    /// The game's id.
    id: Uuid,
    /// An entry of its log.
    seq: u32,
}

/// Read a game
#[utoipa::path(
    tag = "Games",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath, ("If-None-Match" = Option<String>, Header, nullable = false, description = "An `ETag` that you hold")),
    responses(
        (status = OK, description = "The game", body = GameView, headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "It is as you have it"),
    ),
)]
#[get("/v1/games/{id}")]
pub async fn get_game(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    tagged(&request, &service.games.load_for_viewer(&viewer, game.id).await?.view())
}

/// Read a game as it stood after an entry
///
/// It is rebuilt from the log, so it has no deadline, banks or autoplay.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(StatePath),
    responses((status = OK, description = "The game as it was", body = GameView)),
)]
#[get("/v1/games/{id}/states/{seq}")]
pub async fn get_game_state(service: Data<Service>, viewer: Viewer, path: Path<StatePath>) -> Result<Json<GameView>> {
    let now = service.games.load_for_viewer(&viewer, path.id).await?;
    let mut then = service.games.rewind(now, path.seq).await?.view();
    then.seats.iter_mut().for_each(|seat| seat.autoplay = None);
    Ok(Json(then))
}
