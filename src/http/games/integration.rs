//! The routes for a backend that runs its own competitions.

use actix_web::web::{Data, Json};
use actix_web::{get, post};

use crate::game::GameView;
use crate::http::Routes;
use crate::http::shared::extract::{Creation, IdempotencyHeader, Query};
use crate::service::games::{BulkGames, BulkRequest, FeedQuery, FinishedGame};
use crate::service::lobby::ReferenceQuery;
use crate::service::{App, Caller, Page, Result, Service, StoredResponse};

const BULK_LIMIT: usize = 2 << 20;

pub fn routes(config: &mut Routes) {
    config.service(create_games).service(find_games).service(list_finished_games);
}

/// Create up to 1,000 games
///
/// Either all are made or none is. Each error's pointer begins with its game, as in `/games/17/seats/0/player_id`. The
/// body may be 2 MiB.
#[utoipa::path(
    tag = "Integration",
    security(("app" = [])),
    params(IdempotencyHeader),
    request_body(content = BulkRequest, example = json!({"games": [
        {"rules": {"kind": "parchis"}, "seats": [{}, {}], "external_ref": "cup-7/table-1"},
        {"rules": {"kind": "parchis"}, "seats": [{}, {}], "external_ref": "cup-7/table-2"},
    ]})),
    responses((status = CREATED, description = "The new games", body = BulkGames)),
)]
#[post("/v1/games/bulk")]
async fn create_games(
    service: Data<Service>,
    app: App,
    request: Creation<BulkRequest, BULK_LIMIT>,
) -> Result<StoredResponse<BulkGames>> {
    service.games.create_games(app, request.body, request.key.as_ref()).await
}

/// Find games by `external_ref`
///
/// Only the games that you made yourself are found: an app does not find those that its players made.
#[utoipa::path(
    tag = "Integration",
    security(("player" = []), ("app" = [])),
    params(ReferenceQuery),
    responses((status = OK, description = "The games, newest first", body = Page<GameView>)),
)]
#[get("/v1/games")]
async fn find_games(
    service: Data<Service>,
    caller: Caller,
    Query(query): Query<ReferenceQuery>,
) -> Result<Json<Page<GameView>>> {
    service.lobby.find_games(caller, &query).await.map(Json)
}

/// Read the feed of finished games
///
/// Every game of the app comes once, moments after it has finished or been aborted. Reading on from the last `cursor`
/// that you saw never skips or repeats one.
#[utoipa::path(
    tag = "Integration",
    security(("app" = [])),
    params(FeedQuery),
    responses((status = OK, description = "The games, oldest first", body = Page<FinishedGame>)),
)]
#[get("/v1/finished-games")]
async fn list_finished_games(
    service: Data<Service>,
    app: App,
    Query(query): Query<FeedQuery>,
) -> Result<Json<Page<FinishedGame>>> {
    service.games.finished_games(app, &query).await.map(Json)
}
