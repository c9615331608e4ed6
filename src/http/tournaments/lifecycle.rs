//! Creating a tournament, finding it, and moving it along.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::TournamentPath;
use crate::http::shared::extract::{Creation, IdempotencyHeader, Query};
use crate::service::tournaments::{TournamentRequest, TournamentView, TournamentsQuery};
use crate::service::{Caller, Page, Result, Service, StoredResponse, Viewer};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct RoundPath {
    /// The tournament's id.
    id: Uuid,
    /// From 1.
    round: u32,
}

/// Create a tournament
///
/// You are its organiser, and it is open for entries until it is started.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(IdempotencyHeader),
    request_body(content = TournamentRequest, example = json!({
        "name": "Spring cup", "rules": {"kind": "parchis", "preset": "quick"}, "clock": {"turn_seconds": 60},
        "format": "swiss", "table_size": 4, "rounds": 3,
    })),
    responses((status = CREATED, description = "The tournament", body = TournamentView)),
)]
#[post("/v1/tournaments")]
pub async fn create_tournament(
    service: Data<Service>,
    caller: Caller,
    request: Creation<TournamentRequest>,
) -> Result<StoredResponse<TournamentView>> {
    service.tournaments.create_tournament(caller, request.body, request.key.as_ref()).await
}

/// List tournaments
///
/// A player gets those that they organise, have entered or are invited to. An app gets its own and its players'.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(TournamentsQuery),
    responses((status = OK, description = "The tournaments, newest first", body = Page<TournamentView>)),
)]
#[get("/v1/tournaments")]
pub async fn list_tournaments(
    service: Data<Service>,
    caller: Caller,
    Query(query): Query<TournamentsQuery>,
) -> Result<Json<Page<TournamentView>>> {
    service.tournaments.list(caller, &query).await.map(Json)
}

/// Get a tournament
///
/// Anyone in its community who has the id may read it, unless it is both private and by invitation.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = []), ()),
    params(TournamentPath),
    responses((status = OK, description = "The tournament", body = TournamentView)),
)]
#[get("/v1/tournaments/{id}")]
pub async fn get_tournament(
    service: Data<Service>,
    viewer: Viewer,
    path: Path<TournamentPath>,
) -> Result<Json<TournamentView>> {
    service.tournaments.tournament(viewer.caller, path.id).await.map(Json)
}

/// Start a tournament
///
/// For its organiser. It makes the draw and begins the first round. Starting again changes nothing.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(TournamentPath),
    responses(
        (status = OK, description = "The tournament, running", body = TournamentView),
        (status = CONFLICT, description = "`too_few_entries`, or `tournament_not_running` if it was cancelled"),
    ),
)]
#[post("/v1/tournaments/{id}/start")]
pub async fn start_tournament(
    service: Data<Service>,
    caller: Caller,
    path: Path<TournamentPath>,
) -> Result<Json<TournamentView>> {
    service.tournaments.start_tournament(caller, path.id).await.map(Json)
}

/// Start the next round
///
/// For the organiser, when rounds are `manual`, or ahead of their schedule. A round that has begun is left as it is.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(RoundPath),
    responses(
        (status = OK, description = "The tournament", body = TournamentView),
        (status = CONFLICT, description = "`round_unfinished` or `tournament_not_running`"),
    ),
)]
#[post("/v1/tournaments/{id}/rounds/{round}/start")]
pub async fn start_round(
    service: Data<Service>,
    caller: Caller,
    path: Path<RoundPath>,
) -> Result<Json<TournamentView>> {
    service.tournaments.start_round(caller, path.id, path.round).await.map(Json)
}

/// Cancel a tournament
///
/// For its organiser. Its running games are aborted, and its results so far stay. Cancelling again changes nothing.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(TournamentPath),
    responses(
        (status = OK, description = "The tournament, cancelled", body = TournamentView),
        (status = CONFLICT, description = "`tournament_not_running` if it has finished"),
    ),
)]
#[post("/v1/tournaments/{id}/cancel")]
pub async fn cancel_tournament(
    service: Data<Service>,
    caller: Caller,
    path: Path<TournamentPath>,
) -> Result<Json<TournamentView>> {
    service.tournaments.cancel_tournament(caller, path.id).await.map(Json)
}
