//! Loading a roster.

use actix_web::http::StatusCode;
use actix_web::http::header::ContentType;
use actix_web::web::{Data, Path, Payload};
use actix_web::{HttpMessage, HttpRequest, HttpResponse, post};
use serde::Deserialize;
use utoipa::IntoParams;

use super::TournamentPath;
use crate::http::shared::extract::{IdempotencyHeader, Query, read_bytes};
use crate::http::shared::problem::Problem;
use crate::service::tournaments::Roster;
use crate::service::{Caller, Service};

const ROSTER_LIMIT: usize = 2 << 20;
/// A browser on Windows gives a CSV file Excel's type.
const SHEETS: [&str; 5] =
    ["text/csv", "text/plain", "text/tab-separated-values", "application/csv", "application/vnd.ms-excel"];

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct RosterQuery {
    /// Answers as it would, and enters nobody.
    #[serde(default)]
    #[param(required = false)]
    dry_run: bool,
}

/// Load a roster
///
/// For the organiser. The body is CSV of up to 2 MiB, however a spreadsheet saved it, with a `name` column and maybe
/// `email`, `external_id`, `team` and `seed`, headed in English or Spanish. Everybody is entered or nobody is, and each
/// bad row has an error at `/rows/{number}`. Loading it again enters nobody twice.
#[utoipa::path(
    tag = "Tournaments",
    security(("player" = []), ("app" = [])),
    params(TournamentPath, RosterQuery, IdempotencyHeader),
    request_body(content = String, content_type = "text/csv", example = json!("name,seed\nAna,1\nBen,2\n")),
    responses(
        (status = OK, description = "The entries", body = Roster),
        (status = CONFLICT, description = "`entries_closed`, `tournament_full` or `request_in_progress`"),
    ),
)]
#[post("/v1/tournaments/{id}/roster")]
pub async fn import_roster(
    service: Data<Service>,
    caller: Caller,
    path: Path<TournamentPath>,
    Query(query): Query<RosterQuery>,
    request: HttpRequest,
    payload: Payload,
) -> actix_web::Result<HttpResponse> {
    let file = read_bytes(&request, payload.into_inner(), ROSTER_LIMIT).await?;
    if !SHEETS.iter().any(|sheet| request.content_type().eq_ignore_ascii_case(sheet)) {
        let detail = "a roster is a spreadsheet saved as CSV, sent with `Content-Type: text/csv`";
        return Err(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", detail).into());
    }
    let key = IdempotencyHeader::key(&request, &file)?;
    if query.dry_run {
        return Ok(HttpResponse::Ok().json(service.tournaments.dry_run_roster(caller, path.id, file.into()).await?));
    }
    let loaded = service.tournaments.import_roster(caller, path.id, file.into(), key.as_ref()).await?;
    Ok(HttpResponse::Ok().content_type(ContentType::json()).body(loaded.0))
}
