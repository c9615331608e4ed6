//! Letting pages from other origins call the API.

use actix_cors::Cors;
use actix_web::middleware::Condition;

const EXPOSED: [&str; 5] = ["etag", "retry-after", "x-request-id", "content-disposition", "www-authenticate"];
const SECONDS_TO_CACHE: usize = 7200;

/// Credentials are bearer tokens and never cookies, so an allowed page can do only what its own token may.
pub fn allow(origins: &[String]) -> Condition<Cors> {
    let cors = Cors::default().allow_any_method().allow_any_header().expose_headers(EXPOSED).max_age(SECONDS_TO_CACHE);
    let cors = if origins.iter().any(|origin| origin == "*") {
        cors.allow_any_origin().send_wildcard()
    } else {
        origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
    };
    Condition::new(!origins.is_empty(), cors)
}
