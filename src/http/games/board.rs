//! A game's board: as geometry, and as pictures.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, get};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::GamePath;
use crate::http::shared::extract::Query;
use crate::http::shared::response::{Revalidation, tagged};
use crate::present::Language;
use crate::present::board::Geometry;
use crate::present::narration::Narrator;
use crate::present::picture::{self, Scene};
use crate::service::games::VisibleGame;
use crate::service::{Result, Service, Viewer};

const SVG: &str = "image/svg+xml";
/// An SVG opened by itself is a document of our origin. It may use its own font, and do nothing else.
const INERT: &str = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; sandbox";

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PictureQuery {
    /// Draws the game as it stood after this entry, instead of as it is now.
    seq: Option<u32>,
}

/// Read the shape of a game's board
///
/// Every square's outline and slots, and each seat's route over them, so that a client can draw any board without
/// knowing its rules. It never changes during a game.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath),
    responses(
        (status = OK, description = "The geometry", body = Geometry, headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "It is as you have it"),
    ),
)]
#[get("/v1/games/{id}/board")]
pub async fn get_board(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    request: HttpRequest,
) -> Result<HttpResponse> {
    tagged(&request, &Geometry::of(service.games.load_for_viewer(&viewer, game.id).await?.game.table()))
}

/// Draw a game as SVG
///
/// The board and its pieces, the last move, the players' names and whose turn it is. It carries its own font.
/// The language is that of its only words of ours: the bots' names, and those of Moksha Patam's squares.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath, PictureQuery, Language),
    responses(
        (status = OK, description = "The picture", body = String, content_type = "image/svg+xml", headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "It is as you have it"),
    ),
)]
#[get("/v1/games/{id}/board.svg")]
pub async fn get_board_svg(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    Query(query): Query<PictureQuery>,
    language: Language,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let visible = service.games.load_for_viewer(&viewer, game.id).await?;
    draw(&service, visible, query, language, &request, SVG, |scene| File(scene.svg().into_bytes())).await
}

/// Draw a game as PNG
///
/// The same picture as the SVG, 1,120 pixels wide and small enough for mail.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath, PictureQuery, Language),
    responses(
        (status = OK, description = "The picture", body = inline(File), content_type = "image/png", headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "It is as you have it"),
    ),
)]
#[get("/v1/games/{id}/board.png")]
pub async fn get_board_png(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    Query(query): Query<PictureQuery>,
    language: Language,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let visible = service.games.load_for_viewer(&viewer, game.id).await?;
    draw(&service, visible, query, language, &request, "image/png", |scene| File(scene.png())).await
}

/// Draw a game's empty board as SVG
///
/// The board with no pieces or names, in the coordinates of its geometry, for a client to move its own pieces over.
#[utoipa::path(
    tag = "Replay",
    security(("player" = []), ("app" = []), ("watch_token" = []), ()),
    params(GamePath, Language),
    responses(
        (status = OK, description = "The picture", body = String, content_type = "image/svg+xml", headers(("ETag" = String))),
        (status = NOT_MODIFIED, description = "It is as you have it"),
    ),
)]
#[get("/v1/games/{id}/backdrop.svg")]
pub async fn get_backdrop_svg(
    service: Data<Service>,
    viewer: Viewer,
    game: Path<GamePath>,
    language: Language,
    request: HttpRequest,
) -> Result<HttpResponse> {
    let game = service.games.load_for_viewer(&viewer, game.id).await?.game;
    let svg = service.cpu_pool.run(move || picture::backdrop(game.table(), language)).await?;
    Ok(match Revalidation::of(&request, &svg) {
        Revalidation::Held(response) => response,
        Revalidation::Wanted(response) => image(response, SVG, File(svg.into_bytes())),
    })
}

/// The tag names all that a picture depends on, so a client that has it costs no drawing.
async fn draw(
    service: &Service,
    mut visible: VisibleGame,
    query: PictureQuery,
    language: Language,
    request: &HttpRequest,
    content_type: &str,
    render: fn(&Scene) -> File,
) -> Result<HttpResponse> {
    if let Some(seq) = query.seq.filter(|&seq| seq != visible.game.state.seq) {
        visible = service.games.rewind(visible, seq).await?;
    }
    let names = Narrator::of(&visible.game, &visible.context, language).names().to_vec();
    let identity = format!("{} {} {} {names:?}", env!("CARGO_PKG_VERSION"), visible.game.state.seq, language.as_str());
    Ok(match Revalidation::of(request, identity) {
        Revalidation::Held(response) => response,
        Revalidation::Wanted(response) => {
            image(response, content_type, service.games.picture(visible, names, language, render).await?)
        }
    })
}

fn image(mut response: HttpResponseBuilder, content_type: &str, File(body): File) -> HttpResponse {
    response.insert_header((CONTENT_SECURITY_POLICY, INERT)).insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"));
    response.content_type(content_type).body(body)
}

/// The bytes of a file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct File(Vec<u8>);
