//! Receiving a request's body: within its route's limit, the budget of memory, and a minimum rate.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::{StatusCode, header};
use actix_web::web::Bytes;
use actix_web::{Error, HttpRequest};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::{invalid_json, service_of};
use crate::budget::{Allocation, Payer};
use crate::http::connection::Connection;
use crate::http::shared::problem::Problem;
use crate::service::ServiceError;

/// A body up to this size is outside the budget, so that no upload can stand in the way of a move or a sign-in.
const SMALL_BODY: usize = 4096;
const LARGEST_READ: u64 = 32 * 1024;
/// A body may come in this many pieces, and one more for each `USUAL_PIECE` bytes, before its CPU time is checked.
const FREE_PIECES: usize = 256;
const USUAL_PIECE: usize = 512;
/// How far a body may fall behind the minimum rate.
const GRACE: Duration = Duration::from_secs(10);
/// 10 KB a second.
const TIME_PER_BYTE: Duration = Duration::from_micros(100);

/// A body that stays in the budget for as long as anything holds its bytes.
pub(super) struct Upload {
    pub bytes: Vec<u8>,
    pub allocation: Allocation,
}

impl AsRef<[u8]> for Upload {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Upload {
    /// Memory is taken as the bytes arrive, and not on the word of `Content-Length`.
    fn append(&mut self, chunk: &[u8], largest: usize) -> Result<(), ServiceError> {
        let (length, capacity) = (self.bytes.len() + chunk.len(), self.bytes.capacity());
        if length > capacity {
            let wanted = (length + length / 4).min(largest).max(length);
            if wanted > SMALL_BODY {
                self.allocation.grow(wanted - capacity)?;
            }
            self.bytes.reserve_exact(wanted - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

/// The declared length of a request's body. `None` if it is sent in chunks.
pub fn body_length(request: &HttpRequest) -> Option<u64> {
    let headers = request.headers();
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.trim().parse().ok());
    (!headers.contains_key(header::TRANSFER_ENCODING)).then_some(declared.unwrap_or(0))
}

/// A body of any type, of at most `limit` bytes.
pub async fn read_bytes(request: &HttpRequest, payload: Payload, limit: usize) -> Result<Bytes, Error> {
    receive(request, payload, limit).await.map(Bytes::from_owner)
}

pub(super) async fn receive(request: &HttpRequest, mut payload: Payload, limit: usize) -> Result<Upload, Error> {
    let limits = &service_of(request).limits;
    let declared = body_length(request);
    if declared.is_some_and(|length| length > limit as u64) {
        return Err(too_large(limit));
    }
    let mut upload = Upload { bytes: Vec::new(), allocation: limits.bodies.allocation() };
    let (connection, mut deadline) = (Connection::of(request), Instant::now() + GRACE);
    let mut pieces = 0;
    loop {
        let missing = declared.map(|length| length.saturating_sub(upload.bytes.len() as u64).clamp(1, LARGEST_READ));
        connection.allow_body(missing.map(|missing| missing as usize));
        let Some(chunk) = timeout_at(deadline, payload.next()).await.map_err(|_| too_slow())? else { break };
        let chunk = chunk.map_err(|error| invalid_json(format!("the body did not arrive whole: {error}")))?;
        if upload.bytes.len() + chunk.len() > limit {
            return Err(too_large(limit));
        }
        upload.append(&chunk, declared.map_or(limit, |length| length as usize))?;
        // A body sent in tiny pieces costs far more time than its size.
        pieces += 1;
        if pieces > FREE_PIECES + upload.bytes.len() / USUAL_PIECE {
            limits.check_request_time(Payer::current())?;
        }
        // A fast start earns no time to dawdle later.
        deadline = (deadline + TIME_PER_BYTE * chunk.len() as u32).min(Instant::now() + GRACE);
    }
    connection.finish_body();
    Ok(upload)
}

fn too_large(limit: usize) -> Error {
    let size = if limit >= 1 << 20 { format!("{} MiB", limit >> 20) } else { format!("{} KiB", limit >> 10) };
    Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "too_large", format!("this route takes a body of at most {size}"))
        .into()
}

fn too_slow() -> Problem {
    let detail = "the body took too long to arrive: send it again, at 10 KB a second or more";
    Problem::new(StatusCode::REQUEST_TIMEOUT, "timeout", detail)
}
