//! Routes for a player's vacation.

use actix_web::web::{Data, Json};
use actix_web::{delete, get, put};

use crate::http::Routes;
use crate::http::shared::extract::Body;
use crate::service::accounts::vacation::{VacationRequest, VacationView};
use crate::service::{Player, Result, Service};

pub fn routes(config: &mut Routes) {
    config.service(get_vacation).service(take_vacation).service(end_vacation);
}

/// Get your vacation and remaining allowance
#[utoipa::path(
    tag = "Accounts",
    security(("player" = [])),
    responses((status = OK, description = "Your vacation", body = VacationView)),
)]
#[get("/v1/me/vacation")]
async fn get_vacation(service: Data<Service>, player: Player) -> Result<Json<VacationView>> {
    service.accounts.vacation(player.id).await.map(Json)
}

/// Start a vacation
///
/// Pauses your clocks until the given time, in games that allow vacations and have turns of a day or more. You can
/// still play. If you are already on vacation, this changes its end.
#[utoipa::path(
    tag = "Accounts",
    security(("player" = [])),
    request_body(content = VacationRequest, example = json!({"until": "2027-01-07T09:00:00Z"})),
    responses((status = OK, description = "Your vacation", body = VacationView)),
)]
#[put("/v1/me/vacation")]
async fn take_vacation(
    service: Data<Service>,
    player: Player,
    Body(request): Body<VacationRequest>,
) -> Result<Json<VacationView>> {
    service.accounts.take_vacation(player, &request).await.map(Json)
}

/// End your vacation
///
/// Resumes your clocks, and returns the unused time to your allowance. Has no effect if you are not on vacation.
#[utoipa::path(
    tag = "Accounts",
    security(("player" = [])),
    responses((status = OK, description = "Your remaining allowance", body = VacationView)),
)]
#[delete("/v1/me/vacation")]
async fn end_vacation(service: Data<Service>, player: Player) -> Result<Json<VacationView>> {
    service.accounts.end_vacation(player).await.map(Json)
}
