//! Matchmaking.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Routes;
use super::shared::extract::{Creation, IdempotencyHeader, Query};
use crate::service::matchmaking::{TicketRequest, TicketView};
use crate::service::{Page, Paging, PagingParams, Player, Result, Service, StoredResponse};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TicketPath {
    /// The ticket's id.
    id: Uuid,
}

pub fn routes(config: &mut Routes) {
    config.service(create_ticket).service(get_ticket).service(cancel_ticket).service(list_my_tickets);
}

/// Look for a game
///
/// You are seated with players who ask for the same, the closest ratings first, and never with one whom you block or who
/// blocks you. Your stream then has `ticket.matched`, and the ticket has the `game_id`.
///
/// You have one waiting ticket at a time: asking for the same again gives that one, and asking for another cancels it.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(IdempotencyHeader),
    request_body(content = TicketRequest, example = json!({
        "rules": {"kind": "parchis", "preset": "quick"},
        "table_size": 4,
        "clock": {"turn_seconds": 30},
        "bots_after_seconds": 20,
    })),
    responses((status = CREATED, description = "The ticket, waiting", body = TicketView)),
)]
#[post("/v1/tickets")]
async fn create_ticket(
    service: Data<Service>,
    player: Player,
    request: Creation<TicketRequest>,
) -> Result<StoredResponse<TicketView>> {
    service.matchmaking.create_ticket(player, request.body, request.key.as_ref()).await
}

/// Read a ticket
///
/// It is kept until a day after its `expires_at`.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(TicketPath),
    responses((status = OK, description = "Your ticket", body = TicketView)),
)]
#[get("/v1/tickets/{id}")]
async fn get_ticket(service: Data<Service>, player: Player, ticket: Path<TicketPath>) -> Result<Json<TicketView>> {
    service.matchmaking.ticket(player, ticket.id).await.map(Json)
}

/// Stop looking for a game
///
/// A ticket that is already cancelled or expired stays as it is.
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(TicketPath),
    responses(
        (status = OK, description = "The ticket, which will not be matched", body = TicketView),
        (status = CONFLICT, description = "`ticket_matched`: its game has begun"),
    ),
)]
#[post("/v1/tickets/{id}/cancel")]
async fn cancel_ticket(service: Data<Service>, player: Player, ticket: Path<TicketPath>) -> Result<Json<TicketView>> {
    service.matchmaking.cancel_ticket(player, ticket.id).await.map(Json)
}

/// List your tickets
#[utoipa::path(
    tag = "Lobby",
    security(("player" = [])),
    params(PagingParams),
    responses((status = OK, description = "Your recent tickets, newest first", body = Page<TicketView>)),
)]
#[get("/v1/me/tickets")]
async fn list_my_tickets(
    service: Data<Service>,
    player: Player,
    Query(paging): Query<Paging<Uuid>>,
) -> Result<Json<Page<TicketView>>> {
    service.matchmaking.my_tickets(player, &paging).await.map(Json)
}
