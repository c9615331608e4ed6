//! Lists of games, and of people to play with.

use actix_web::get;
use actix_web::web::{Data, Json};
use uuid::Uuid;

use crate::game::GameView;
use crate::http::shared::extract::Query;
use crate::service::lobby::{LobbyQuery, MyGamesQuery, Opponent};
use crate::service::{Caller, Page, Paging, PagingParams, Player, Result, Service};

/// List your games, the most urgent first
///
/// First come those in which it is your turn, then the other active ones, each by deadline; then those that have not
/// started; then those that are over, the latest first. Games that you made are here, and invitations are not.
///
/// A game that has just ended takes a moment to appear among those that are over.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(MyGamesQuery),
    responses((status = OK, description = "Your games", body = Page<GameView>)),
)]
#[get("/v1/me/games")]
pub async fn list_my_games(
    service: Data<Service>,
    player: Player,
    Query(query): Query<MyGamesQuery>,
) -> Result<Json<Page<GameView>>> {
    service.lobby.my_games(player, &query).await.map(Json)
}

/// List your invitations
///
/// Accept one by joining its game, or decline it.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(PagingParams),
    responses((status = OK, description = "The games that keep a seat for you, newest first", body = Page<GameView>)),
)]
#[get("/v1/me/invitations")]
pub async fn list_my_invitations(
    service: Data<Service>,
    player: Player,
    Query(paging): Query<Paging<Uuid>>,
) -> Result<Json<Page<GameView>>> {
    service.lobby.my_invitations(player, &paging).await.map(Json)
}

/// List your recent opponents
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(PagingParams),
    responses((status = OK, description = "Those that you played with, the latest first", body = Page<Opponent>)),
)]
#[get("/v1/me/opponents")]
pub async fn list_my_opponents(
    service: Data<Service>,
    player: Player,
    Query(paging): Query<Paging<(i64, Uuid)>>,
) -> Result<Json<Page<Opponent>>> {
    service.lobby.my_opponents(player, &paging).await.map(Json)
}

/// List public games
#[utoipa::path(
    tag = "Lobby",
    security(("player" = []), ("app" = [])),
    params(LobbyQuery),
    responses((status = OK, description = "The games that pass every filter, newest first", body = Page<GameView>)),
)]
#[get("/v1/lobby")]
pub async fn list_public_games(
    service: Data<Service>,
    caller: Caller,
    Query(query): Query<LobbyQuery>,
) -> Result<Json<Page<GameView>>> {
    service.lobby.list_public_games(caller, &query).await.map(Json)
}
