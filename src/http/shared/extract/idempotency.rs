//! The `Idempotency-Key` header.

use actix_web::dev::Payload;
use actix_web::{Error, FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};
use utoipa::IntoParams;

use super::body::{DEFAULT_BODY_LIMIT, parse, read_json_to_parse};
use crate::service::{IdempotencyKey, ServiceError};

/// Extracts the JSON body of a request that creates something, and its idempotency key if it has one.
pub struct IdempotentBody<T, const LIMIT: usize = DEFAULT_BODY_LIMIT> {
    pub body: T,
    pub key: Option<IdempotencyKey>,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub struct IdempotencyHeader {
    /// Makes the request safe to retry. For 24 hours, the same key and body return the same response.
    #[param(rename = "Idempotency-Key", nullable = false, min_length = 1, max_length = 255, pattern = "^[!-~][ -~]*$")]
    text: Option<String>,
}

impl IdempotencyHeader {
    /// Returns the request's key, with a hash of its URL and `body`.
    pub fn key(request: &HttpRequest, body: &[u8]) -> Result<Option<IdempotencyKey>, ServiceError> {
        let request_hash =
            || Sha256::new().chain_update(request.uri().to_string()).chain_update(body).finalize().into();
        Ok(Self::of(request)?.text.map(|text| IdempotencyKey { text, request_hash: request_hash() }))
    }

    fn of(request: &HttpRequest) -> Result<Self, ServiceError> {
        let Some(header) = request.headers().get("idempotency-key") else { return Ok(Self { text: None }) };
        let text = header.to_str().unwrap_or_default();
        let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
        if !(1..=255).contains(&text.len()) || text.contains('\t') {
            return Err(ServiceError::invalid("", "an Idempotency-Key has 1 to 255 printable ASCII characters"));
        }
        Ok(Self { text: Some(text.to_owned()) })
    }
}

impl<T: DeserializeOwned, const LIMIT: usize> FromRequest for IdempotentBody<T, LIMIT> {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self, Error>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move {
            let json = read_json_to_parse(&request, payload, LIMIT).await?;
            // Hash a canonical form, so that whitespace and field order do not matter. This tree is dropped before the
            // body is parsed again.
            let canonical = parse::<Value>(&json).map(|mut tree| {
                tree.sort_all_objects();
                tree.to_string()
            });
            Ok(Self { body: parse(&json)?, key: IdempotencyHeader::key(&request, canonical?.as_bytes())? })
        })
    }
}
