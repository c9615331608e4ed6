//! Middleware that gives each request an id and a tracing span, logs it, and records its metrics.

use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::InternalError;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpMessage};
use tracing::Instrument;
use uuid::Uuid;

use crate::metrics::{METRICS, RequestLabels};
use crate::service::Caller;
use crate::service::accounts::Identity;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// Longer ids from a client are not logged, so that a client cannot make log lines arbitrarily long.
const MAX_ID_LENGTH: usize = 64;
const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub async fn log_request(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let started = Instant::now();
    let id = request.headers().get(REQUEST_ID).filter(|id| is_valid_id(id)).cloned().unwrap_or_else(new_id);
    let span = tracing::info_span!("request", request_id = id.to_str().unwrap_or_default());
    let method = METHODS.into_iter().find(|&known| request.method() == known).unwrap_or("other");
    let mut response = match next.call(request).instrument(span.clone()).await {
        Ok(response) => response,
        // The request was dropped with its handler, so only the response can be logged.
        Err(error) => {
            let mut response = error.error_response();
            let status = response.status().as_u16();
            span.in_scope(|| tracing::warn!(%error, status, "a request was given up"));
            METRICS.record_request(&RequestLabels { method, route: None, status }, started.elapsed());
            response.headers_mut().insert(REQUEST_ID, id);
            return Err(InternalError::from_response(error, response).into());
        }
    };
    let (request, elapsed) = (response.request(), started.elapsed());
    // Record the route pattern and not the URL, whose path or query may contain a secret.
    let labels = RequestLabels { method, route: request.match_pattern(), status: response.status().as_u16() };
    METRICS.record_request(&labels, elapsed);
    // Log the limit and the caller, so that an operator can tell which setting to raise or whom to ban.
    let limit = response.response().error().filter(|_| labels.status == 429);
    let caller = limit.and_then(|_| request.extensions().get::<Identity>()?.caller().ok()?).map(Caller::id);
    span.in_scope(|| {
        tracing::info!(
            method,
            route = labels.route,
            id = request.match_info().get("id").filter(|id| id.len() <= MAX_ID_LENGTH),
            status = labels.status,
            micros = elapsed.as_micros() as u64,
            limit = limit.map(display),
            caller = caller.map(display),
        );
    });
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}

fn is_valid_id(id: &HeaderValue) -> bool {
    (1..=MAX_ID_LENGTH).contains(&id.len())
        && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
}

fn new_id() -> HeaderValue {
    HeaderValue::from_str(Uuid::now_v7().hyphenated().encode_lower(&mut Uuid::encode_buffer()))
        .expect("a UUID is ASCII")
}
