//! Giving each request an id, a span, a line in the log and its place in the metrics.

use std::time::Instant;

use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::error::InternalError;
use actix_web::http::header::{HeaderName, HeaderValue};
use actix_web::middleware::Next;
use actix_web::{Error, HttpMessage};
use tracing::Instrument;
use uuid::Uuid;

use crate::metrics::{METRICS, Request};
use crate::service::Caller;
use crate::service::accounts::Identity;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// A client's longer id is not logged, so that no client chooses how long a line is.
const LONGEST_ID: usize = 64;
const METHODS: [&str; 7] = ["POST", "GET", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];

pub async fn observe(
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let began = Instant::now();
    let id = request.headers().get(REQUEST_ID).filter(|id| is_tidy(id)).cloned().unwrap_or_else(new_id);
    let span = tracing::info_span!("request", request_id = id.to_str().unwrap_or_default());
    let method = METHODS.into_iter().find(|&known| request.method() == known).unwrap_or("other");
    let mut response = match next.call(request).instrument(span.clone()).await {
        Ok(response) => response,
        // The request is gone with its handler, so there is only the answer to tell of.
        Err(error) => {
            let mut answer = error.error_response();
            let status = answer.status().as_u16();
            span.in_scope(|| tracing::warn!(%error, status, "a request was given up"));
            METRICS.request(&Request { method, route: None, status }, began.elapsed());
            answer.headers_mut().insert(REQUEST_ID, id);
            return Err(InternalError::from_response(error, answer).into());
        }
    };
    let (request, took) = (response.request(), began.elapsed());
    // The route and never the address, whose path or query may hold a secret.
    let kind = Request { method, route: request.match_pattern(), status: response.status().as_u16() };
    METRICS.request(&kind, took);
    // So that an operator can tell which setting to raise, or whom to ban.
    let limit = response.response().error().filter(|_| kind.status == 429);
    let caller = limit.and_then(|_| request.extensions().get::<Identity>()?.caller().ok()?).map(Caller::id);
    span.in_scope(|| {
        tracing::info!(
            method,
            route = kind.route,
            id = request.match_info().get("id").filter(|id| id.len() <= LONGEST_ID),
            status = kind.status,
            micros = took.as_micros() as u64,
            limit = limit.map(display),
            caller = caller.map(display),
        );
    });
    response.headers_mut().insert(REQUEST_ID, id);
    Ok(response)
}

fn is_tidy(id: &HeaderValue) -> bool {
    (1..=LONGEST_ID).contains(&id.len())
        && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(byte))
}

fn new_id() -> HeaderValue {
    HeaderValue::from_str(Uuid::now_v7().hyphenated().encode_lower(&mut Uuid::encode_buffer()))
        .expect("a UUID is ASCII")
}
