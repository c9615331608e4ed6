//! CORS middleware, which lets pages from other origins call the API.

use actix_cors::Cors;
use actix_web::middleware::Condition;

const EXPOSED_HEADERS: [&str; 5] = ["etag", "retry-after", "x-request-id", "content-disposition", "www-authenticate"];
const PREFLIGHT_TTL_SECONDS: usize = 7200;

/// Credentials are bearer tokens, never cookies, so a page from an allowed origin can do only what its own token
/// permits.
pub fn middleware(origins: &[String]) -> Condition<Cors> {
    let cors = Cors::default()
        .allow_any_method()
        .allow_any_header()
        .expose_headers(EXPOSED_HEADERS)
        .max_age(PREFLIGHT_TTL_SECONDS);
    let cors = if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    };
    Condition::new(!origins.is_empty(), cors)
}
