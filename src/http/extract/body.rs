//! Request bodies in JSON.

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use actix_web::{Error, FromRequest, HttpMessage, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use super::service_of;
use super::upload::{SMALL_BODY, read_bytes};
use crate::http::problem::Problem;
use crate::rules::Invalid;
use crate::service::Failure;

pub const USUAL_LIMIT: usize = 64 * 1024;
/// About how many times more memory JSON takes once it is parsed into a tree.
const PARSED_SIZE_FACTOR: usize = 16;

/// A JSON object of at most `LIMIT` bytes. No body at all is read as `{}`.
pub struct Body<T, const LIMIT: usize = USUAL_LIMIT>(pub T);

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest for Body<T, LIMIT> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self, Error>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move { parse(&read_json_to_parse(&request, payload, LIMIT).await?).map(Self) })
    }
}

pub async fn read_json(request: &HttpRequest, payload: Payload, limit: usize) -> Result<Bytes, Error> {
    let body = read_bytes(request, payload, limit).await?;
    if body.is_empty() {
        return Ok(Bytes::from_static(b"{}"));
    }
    if !request.content_type().eq_ignore_ascii_case("application/json") {
        let detail = "the body must be JSON, sent with `Content-Type: application/json`";
        return Err(Problem::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, "unsupported_media_type", detail).into());
    }
    Ok(without_bom(body))
}

/// Also charges the budget of bodies, until the request ends, for what the JSON will be parsed into.
pub(super) async fn read_json_to_parse(request: &HttpRequest, payload: Payload, limit: usize) -> Result<Bytes, Error> {
    let json = read_json(request, payload, limit).await?;
    if json.len() > SMALL_BODY {
        let mut parsed = service_of(request).limits.bodies.allocation();
        parsed.grow(json.len() * PARSED_SIZE_FACTOR).map_err(Failure::from)?;
        request.extensions_mut().insert(parsed);
    }
    Ok(json)
}

pub fn without_bom(body: Bytes) -> Bytes {
    if body.starts_with("\u{feff}".as_bytes()) { body.slice(3..) } else { body }
}

pub fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Error> {
    let is_object = json.trim_ascii_start().starts_with(b"{");
    if let (true, Ok(value)) = (is_object, serde_json::from_slice(json)) {
        return Ok(value);
    }
    // Only a refusal pays for finding out where it went wrong.
    let not_json = |error| invalid_json(format!("the body is not valid JSON: {error}"));
    serde_json::from_slice::<IgnoredAny>(json).map_err(not_json)?;
    let invalid = match serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_slice(json)) {
        // serde_json also calls it bad syntax when an enumeration is given something other than a string.
        Err(error) if is_object && error.inner().is_syntax() => {
            serde_json::from_slice::<Value>(json).map_err(not_json)?;
            Invalid::unreadable("", error.path(), "invalid type, expected one of its values as a string")
        }
        Err(error) if is_object => Invalid::unreadable("", error.path(), error.inner()),
        _ => return Err(Failure::invalid("", "the body must be a JSON object").into()),
    };
    Err(Failure::from(invalid).into())
}

pub fn invalid_json(detail: String) -> Error {
    Problem::new(StatusCode::BAD_REQUEST, "invalid_json", detail).into()
}
