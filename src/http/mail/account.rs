//! A player's address, and getting into their account through it.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, post, put};

use crate::http::shared::extract::Body;
use crate::service::accounts::SignedIn;
use crate::service::mail::{AddressChange, MailView, MailedToken, PasswordReset, SignInByMail, SignInTicket};
use crate::service::{ClientAddress, Player, Result, Service};

/// Read your mail address
#[utoipa::path(
    tag = "Mail",
    security(("player" = [])),
    responses((status = OK, description = "Your address, if you have one", body = MailView)),
)]
#[get("/v1/me/email")]
pub async fn get_email(service: Data<Service>, player: Player) -> Result<Json<MailView>> {
    service.mail.mail_account(player.id).await.map(Json)
}

/// Set your mail address
///
/// A new address is mailed a link, and is `pending_email` until that is used, within an hour. With the address that you
/// already have, this sets `play_by_mail` at once.
#[utoipa::path(
    tag = "Mail",
    security(("player" = [])),
    request_body(content = AddressChange, example = json!({"email": "ana@example.com", "play_by_mail": true})),
    responses((status = OK, description = "Your address", body = MailView)),
)]
#[put("/v1/me/email")]
pub async fn set_email(
    service: Data<Service>,
    player: Player,
    Body(change): Body<AddressChange>,
) -> Result<Json<MailView>> {
    service.mail.set_address(player, change).await.map(Json)
}

/// Remove your mail address
///
/// The links in the mails that you have stop working.
#[utoipa::path(tag = "Mail", security(("player" = [])), responses((status = NO_CONTENT, description = "Removed")))]
#[delete("/v1/me/email")]
pub async fn remove_email(service: Data<Service>, player: Player) -> Result<HttpResponse> {
    service.mail.remove_address(player).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Ask for a sign-in link
///
/// If a player has confirmed this address, it is mailed a link. The answer is the same if none has. Show the `code`, and
/// send the `token` to `POST /v1/sessions/mail` until the player has typed the code into the link's page.
#[utoipa::path(
    tag = "Mail",
    security(()),
    request_body(content = SignInByMail, example = json!({"email": "ana@example.com"})),
    responses((status = ACCEPTED, description = "What this device needs in order to be let in", body = SignInTicket)),
)]
#[post("/v1/mail/sign-ins")]
pub async fn request_sign_in_mail(
    service: Data<Service>,
    client: ClientAddress,
    Body(request): Body<SignInByMail>,
) -> Result<HttpResponse> {
    Ok(HttpResponse::Accepted().json(service.mail.mail_sign_in(client, request).await?))
}

/// Sign in by mail
///
/// Each token works once.
#[utoipa::path(
    tag = "Mail",
    security(()),
    request_body(content = MailedToken, example = json!({"token": "kaazihzjpqahvpen54asgrlhrgvqaaaa6bdik4ay5v4oxay2"})),
    responses(
        (status = OK, description = "The player, signed in", body = SignedIn),
        (status = UNAUTHORIZED, description = "`unauthorized`: the token is wrong, used or expired"),
        (status = FORBIDDEN, description = "`forbidden`: the player is banned"),
        (status = CONFLICT, description = "`not_approved`: the ticket has not been approved, or is spent"),
    ),
)]
#[post("/v1/sessions/mail")]
pub async fn sign_in_by_mail(service: Data<Service>, Body(shown): Body<MailedToken>) -> Result<Json<SignedIn>> {
    service.mail.sign_in_by_mail(&shown).await.map(Json)
}

/// Ask to reset a password
///
/// If a player has confirmed this address, it is mailed their username and a link to a page on which to choose a new
/// password. The answer is the same if none has.
#[utoipa::path(
    tag = "Mail",
    security(()),
    request_body(content = PasswordReset, example = json!({"email": "ana@example.com"})),
    responses((status = NO_CONTENT, description = "The mail is on its way, if there is anyone to send it to")),
)]
#[post("/v1/mail/password-resets")]
pub async fn request_password_reset(
    service: Data<Service>,
    client: ClientAddress,
    Body(request): Body<PasswordReset>,
) -> Result<HttpResponse> {
    service.mail.mail_password_reset(client, request).await?;
    Ok(HttpResponse::NoContent().finish())
}
