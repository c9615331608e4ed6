//! The page at `/play`: a client like any other, which is only handed out from here.

use actix_web::http::header::{CONTENT_SECURITY_POLICY, REFERRER_POLICY, X_CONTENT_TYPE_OPTIONS};
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, Route};

use super::shared::response::Revalidation;
use crate::present::picture::FONT;
use crate::service::Settings;

/// Our own files and our own API, and no way to turn text into markup. The board's picture comes as a blob.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$((concat!("/play/", $name), include_bytes!(concat!("page/", $name)))),*]
    };
}

const FILES: &[(&str, &[u8])] = files![
    "api.js",
    "board.js",
    "choices.js",
    "cup.svg",
    "dom.js",
    "extras.js",
    "failure.js",
    "home.js",
    "links.js",
    "main.js",
    "match.js",
    "names.js",
    "network.js",
    "notices.js",
    "options.js",
    "page.css",
    "parchis.svg",
    "pieces.css",
    "players.js",
    "playhead.js",
    "replay.js",
    "rulebook.js",
    "setup.js",
    "share.js",
    "snakes_and_ladders.svg",
    "start.css",
    "storage.js",
    "story.js",
    "table.css",
    "table.js",
    "tokens.js",
    "turn.js",
    "waiting.js",
    "words.js",
];

pub fn routes(config: &mut ServiceConfig, settings: &Settings) {
    if !settings.play_page {
        return;
    }
    // Relative, like every address in the page, so that a proxy may put us under a prefix.
    config.service(web::redirect("/", "play")).service(web::redirect("/play/", "../play"));
    let others: [(&str, &[u8]); 2] = [("/play", include_bytes!("page/index.html")), ("/play/font.ttf", FONT)];
    for &(path, bytes) in others.iter().chain(FILES) {
        config.route(path, file(path, bytes));
    }
}

fn file(path: &str, bytes: &'static [u8]) -> Route {
    let content_type = match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("ttf") => "font/ttf",
        _ => "text/html; charset=utf-8",
    };
    web::get().to(move |request: HttpRequest| std::future::ready(answer(&request, content_type, bytes)))
}

fn answer(request: &HttpRequest, content_type: &str, bytes: &'static [u8]) -> HttpResponse {
    match Revalidation::of(request, bytes) {
        Revalidation::Held(response) => response,
        Revalidation::Wanted(mut response) => response
            .insert_header((CONTENT_SECURITY_POLICY, POLICY))
            .insert_header((X_CONTENT_TYPE_OPTIONS, "nosniff"))
            .insert_header((REFERRER_POLICY, "no-referrer"))
            .content_type(content_type)
            .body(bytes),
    }
}
