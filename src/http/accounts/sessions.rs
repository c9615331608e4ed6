//! Signing up, in and out.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, post};

use crate::budget::Reserve;
use crate::http::shared::extract::{Body, Creation, IdempotencyHeader};
use crate::service::accounts::{Identity, Refresh, Session, SignIn, SignUp, SignedIn};
use crate::service::{Caller, ClientAddress, Player, Result, Service};

/// Make a player
///
/// Without a key this makes a guest, of the open community or of the app that `app_id` names. With an app's key it makes
/// a player of that app, or finds the one with this `external_id`. Either way the player is signed in.
///
/// Without a key, an `Idempotency-Key` needs 22 characters or more. A repeat gets the same player, with fresh tokens,
/// until that player signs out or sets a password.
#[utoipa::path(
    tag = "Accounts",
    security((), ("app" = [])),
    params(IdempotencyHeader),
    request_body(content = SignUp, example = json!({"name": "Ana"})),
    responses((status = CREATED, description = "The player, signed in", body = SignedIn)),
)]
#[post("/v1/players")]
pub async fn create_player(
    service: Data<Service>,
    identity: Identity,
    address: ClientAddress,
    request: Creation<SignUp>,
) -> Result<HttpResponse> {
    let app = match identity.caller()? {
        Some(Caller::App(app)) => Some(app),
        _ => None,
    };
    let signed_in =
        Reserve::SignIn.scope(service.accounts.sign_up(app, address, request.body, request.key.as_ref())).await?;
    Ok(HttpResponse::Created().json(signed_in))
}

/// Sign in
///
/// With the username and password that the player chose. Their other devices stay signed in.
#[utoipa::path(
    tag = "Accounts",
    security(()),
    request_body(content = SignIn, example = json!({"username": "ana.garcia", "password": "cinco para salir"})),
    responses(
        (status = OK, description = "The player, signed in", body = SignedIn),
        (status = UNAUTHORIZED, description = "`unauthorized`: the username or the password is wrong"),
        (status = FORBIDDEN, description = "`forbidden`: the player is banned"),
    ),
)]
#[post("/v1/sessions")]
pub async fn sign_in(
    service: Data<Service>,
    address: ClientAddress,
    Body(request): Body<SignIn>,
) -> Result<Json<SignedIn>> {
    Reserve::SignIn.scope(service.accounts.sign_in(address, request)).await.map(Json)
}

/// Get new tokens
///
/// Keep the new refresh token in place of the old. If the answer is lost, send the old one again. Sending it after the
/// new one has been used ends the sign-in, because then two parties hold it.
#[utoipa::path(
    tag = "Accounts",
    security(()),
    request_body(content = Refresh, example = json!({"refresh_token": "the newest that you were given"})),
    responses(
        (status = OK, description = "The new tokens", body = SignedIn),
        (status = UNAUTHORIZED, description = "`unauthorized`: the sign-in has ended"),
    ),
)]
#[post("/v1/sessions/refresh")]
pub async fn refresh_session(service: Data<Service>, Body(request): Body<Refresh>) -> Result<Json<SignedIn>> {
    Reserve::SignIn.scope(service.accounts.refresh(&request)).await.map(Json)
}

/// Sign out here
///
/// Both tokens of this sign-in stop working. A guest has no other way back in.
#[utoipa::path(tag = "Accounts", security(("player" = [])), responses((status = NO_CONTENT, description = "Signed out")))]
#[delete("/v1/sessions/current")]
pub async fn sign_out(service: Data<Service>, session: Session) -> Result<HttpResponse> {
    service.accounts.sign_out(session).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Sign out everywhere
///
/// Every token of the player stops working, this one too.
#[utoipa::path(tag = "Accounts", security(("player" = [])), responses((status = NO_CONTENT, description = "Signed out")))]
#[delete("/v1/sessions")]
pub async fn sign_out_everywhere(service: Data<Service>, player: Player) -> Result<HttpResponse> {
    service.accounts.sign_out_everywhere(player).await?;
    Ok(HttpResponse::NoContent().finish())
}
