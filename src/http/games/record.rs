//! Exporting a game, and checking an export.

use actix_web::web::{Data, Json, Path, Payload};
use actix_web::{HttpRequest, HttpResponse, get, post};
use serde::Serialize;
use utoipa::ToSchema;

use super::GamePath;
use super::log::send_excerpt;
use crate::game::{Record, RecordError, Verified};
use crate::http::shared::extract::{invalid_json, read_json};
use crate::service::{Result, Service, ServiceError, Viewer};

const LARGEST_RECORD: usize = 64 << 20;

/// Whether a record is sound.
#[derive(Serialize, ToSchema)]
#[schema(as = RecordVerdict)]
struct Verdict {
    valid: bool,
    /// What was checked, or what is wrong.
    #[schema(example = "entry 12: its dice are [5], but the seed gives [3]")]
    detail: String,
    /// When it is not valid: the first entry that is wrong or missing.
    #[serde(skip_serializing_if = "Option::is_none")]
    seq: Option<u32>,
    /// When it is valid: whether the dice were checked too, which takes server dice and a game that is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice_checked: Option<bool>,
    /// When it is valid: the SHA-256 of its canonical JSON, to compare with the `game.finished` webhook's.
    #[serde(skip_serializing_if = "Option::is_none")]
    sha256: Option<String>,
}

impl From<Verified> for Verdict {
    fn from(verified: Verified) -> Self {
        let (detail, dice_checked) = (verified.to_string(), Some(verified.dice_checked()));
        Self { valid: true, detail, seq: None, dice_checked, sha256: Some(verified.sha256) }
    }
}

/// Export a game
///
/// One self-contained document that anyone can verify. It holds the seed once the game is over, and never a name.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath),
    responses((status = OK, description = "The record", body = Record)),
)]
#[get("/v1/games/{id}/record")]
pub async fn get_record(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let record = service.games.load_for_viewer(&viewer, game.id).await?.record()?;
    send_excerpt(&request, record).await
}

/// Verify a record
///
/// Its game is played again, and every action, effect and die is checked. It may be up to 64 MiB, in UTF-8 or UTF-16. A
/// record that fails the check is answered with 200 and `valid: false`; a body that is no record at all, with an error.
#[utoipa::path(
    tag = "Replay",
    security(()),
    request_body(content = Record, description = "A record, as it was exported"),
    responses((status = OK, description = "The verdict", body = Verdict)),
)]
#[post("/v1/records/verify")]
pub async fn verify_record(
    service: Data<Service>,
    request: HttpRequest,
    payload: Payload,
) -> actix_web::Result<Json<Verdict>> {
    let file = read_json(&request, payload.into_inner(), LARGEST_RECORD).await?;
    service.games.verify_record(file).await?.map(Verdict::from).or_else(refusal).map(Json)
}

fn refusal(error: RecordError) -> actix_web::Result<Verdict> {
    let detail = error.to_string();
    match error {
        RecordError::NotJson(_) => Err(invalid_json(detail)),
        RecordError::NotARecord { pointer, .. } => Err(ServiceError::invalid(pointer, detail).into()),
        RecordError::Unsound { seq, .. } => {
            Ok(Verdict { valid: false, detail, seq: Some(seq), dice_checked: None, sha256: None })
        }
    }
}
