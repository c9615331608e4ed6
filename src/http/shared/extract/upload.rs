//! Reads a request body, enforcing the route's size limit, the memory budget and a minimum transfer rate.

use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::StatusCode;
use actix_web::web::Bytes;
use actix_web::{Error, HttpRequest};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use super::service_of;
use crate::budget::{Allocation, Payer};
use crate::http::connection::{Connection, body_length};
use crate::http::shared::problem::{Problem, invalid_json};
use crate::service::ServiceError;

/// A body up to this size is not charged to the budget, so that large uploads cannot block moves and sign-ins.
const SMALL_BODY_BYTES: usize = 4096;
const MAX_READ_BYTES: u64 = 32 * 1024;
/// A body may arrive in this many chunks, plus one for every [`BYTES_PER_FREE_CHUNK`], before the caller's time budget
/// is checked.
const FREE_CHUNKS: usize = 256;
const BYTES_PER_FREE_CHUNK: usize = 512;
/// How far a body may fall behind the minimum rate.
const MAX_LAG: Duration = Duration::from_secs(10);
/// The minimum rate, 10 KB per second.
const TIME_PER_BYTE: Duration = Duration::from_micros(100);

/// A body, and its allocation from the budget. The allocation is freed with the bytes.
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
    /// Allocates as bytes arrive, because `Content-Length` cannot be trusted.
    fn append(&mut self, chunk: &[u8], max_length: usize) -> Result<(), ServiceError> {
        let (length, capacity) = (self.bytes.len() + chunk.len(), self.bytes.capacity());
        if length > capacity {
            let wanted = (length + length / 4).min(max_length).max(length);
            if wanted > SMALL_BODY_BYTES {
                self.allocation.grow(wanted - capacity)?;
            }
            self.bytes.reserve_exact(wanted - self.bytes.len());
        }
        self.bytes.extend_from_slice(chunk);
        Ok(())
    }
}

/// Reads a body of any content type, of at most `limit` bytes.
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
    let (connection, mut deadline) = (Connection::of(request), Instant::now() + MAX_LAG);
    let mut chunks = 0;
    loop {
        let missing = declared.map(|length| length.saturating_sub(upload.bytes.len() as u64).clamp(1, MAX_READ_BYTES));
        connection.allow_body(missing.map(|missing| missing as usize));
        let Some(chunk) = timeout_at(deadline, payload.next()).await.map_err(|_| too_slow())? else { break };
        let chunk = chunk.map_err(|error| invalid_json(format!("the body did not arrive whole: {error}")))?;
        if upload.bytes.len() + chunk.len() > limit {
            return Err(too_large(limit));
        }
        upload.append(&chunk, declared.map_or(limit, |length| length as usize))?;
        // A body sent in tiny chunks costs far more CPU time than its size suggests.
        chunks += 1;
        if chunks > FREE_CHUNKS + upload.bytes.len() / BYTES_PER_FREE_CHUNK {
            limits.check_request_time(Payer::current())?;
        }
        // The deadline is capped, so that a fast start does not allow a long stall later.
        deadline = (deadline + TIME_PER_BYTE * chunk.len() as u32).min(Instant::now() + MAX_LAG);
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
