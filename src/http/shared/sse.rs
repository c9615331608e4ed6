//! Server-sent events and long polls.

use std::convert::Infallible;
use std::str::FromStr;
use std::time::Duration;

use actix_web::web::{Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::{StreamExt, stream};
use serde::Serialize;
use tokio_util::sync::CancellationToken;

use crate::budget::Scope;
use crate::service::accounts::{SESSION_ENDED, StreamSlot};
use crate::service::{Page, Result, Service, ServiceError};

/// How long a stream may be silent. Writing is what finds a dead connection, and what keeps a proxy from closing it.
/// OkHttp gives up after 10 seconds by default.
const LONGEST_SILENCE: Duration = Duration::from_secs(7);
const BETWEEN_FAILED_READS: Duration = Duration::from_secs(1);
const LONGEST_WAIT_SECONDS: u32 = 60;
// Neither ends in a blank line. By the HTML standard, one that comes before a connection's first `id` makes the client
// forget its `Last-Event-ID`.
const OPENING: &str = "retry: 1000\n";
const COMMENT: &str = ":\n";

/// A reader's place in something that can be streamed.
pub trait Source: 'static {
    type Item: Serialize;

    fn id(item: &Self::Item) -> i64;

    fn has_ended(&self) -> bool {
        false
    }

    /// Waits until there is something to read, but no longer than `most` or than the server runs.
    fn wait(&mut self, stopping: &CancellationToken, timeout: Duration) -> impl Future<Output = ()>;

    async fn read(&mut self, service: &Service) -> Result<Page<Self::Item>>;
}

/// Where to resume. The header wins, because `EventSource` sends it while leaving the address as it was.
pub fn resume_after<T: FromStr>(request: &HttpRequest, after: Option<T>) -> Result<Option<T>> {
    let Some(header) = request.headers().get("last-event-id").filter(|id| !id.is_empty()) else { return Ok(after) };
    let id = header.to_str().ok().and_then(|id| id.parse().ok());
    id.map(Some).ok_or_else(|| ServiceError::invalid("", "Last-Event-ID must be the `id` of an event of this stream"))
}

/// Runs a read that may wait for `seconds`. One that does counts as a stream.
pub async fn poll<T>(
    seconds: Option<u32>,
    slot: impl FnOnce() -> Result<StreamSlot>,
    read: impl AsyncFnOnce(Duration) -> Result<T>,
) -> Result<T> {
    let seconds = seconds.unwrap_or(0);
    if seconds > LONGEST_WAIT_SECONDS {
        return Err(ServiceError::invalid("/wait", format!("a wait lasts at most {LONGEST_WAIT_SECONDS} seconds")));
    }
    let slot = (seconds > 0).then(slot).transpose()?;
    let found = read(Duration::from_secs(seconds.into())).await?;
    if slot.is_some_and(|slot| slot.is_revoked()) {
        return Err(ServiceError::Unauthorized(SESSION_ENDED.into()));
    }
    Ok(found)
}

/// A page is read only when the last has been sent, so nothing piles up behind a slow reader.
pub fn stream(service: Data<Service>, slot: StreamSlot, source: impl Source) -> HttpResponse {
    if source.has_ended() {
        return HttpResponse::NoContent().finish();
    }
    let reader = Reader { source, scope: Scope::admitted(), is_behind: false };
    let pages = stream::unfold((service, slot, reader), |(service, slot, mut reader)| async move {
        if reader.source.has_ended() {
            return None;
        }
        reader.source.wait(&service.stopping, LONGEST_SILENCE).await;
        // Boxed, so that an idle stream holds no more than its wait.
        let chunks =
            Box::pin(service.stopping.run_until_cancelled(reader.scope.enter(reader.next_chunks(&service)))).await??;
        (!slot.is_revoked()).then(|| (stream::iter(chunks), (service, slot, reader)))
    });
    let chunks = stream::iter([Bytes::from(OPENING)]).chain(pages.flatten());
    HttpResponse::Ok()
        .content_type("text/event-stream")
        .insert_header(("x-accel-buffering", "no"))
        .streaming(chunks.map(Ok::<_, Infallible>))
}

struct Reader<S> {
    source: S,
    /// That of the request, since a body is polled outside it.
    scope: Scope,
    is_behind: bool,
}

impl<S: Source> Reader<S> {
    /// `EventSource` gives up for good on a 503, so a stream outlasts an outage of the database, and waits out a spent
    /// budget. Other failures end it.
    async fn next_chunks(&mut self, service: &Service) -> Option<Vec<Bytes>> {
        let chunks = if self.is_behind { self.catch_up(service).await } else { self.read(service).await };
        match chunks {
            Ok(chunks) if chunks.is_empty() => {}
            Ok(chunks) => return Some(chunks),
            Err(ServiceError::Unavailable(_) | ServiceError::TooManyRequests { .. }) => {
                tokio::time::sleep(BETWEEN_FAILED_READS).await
            }
            Err(error) => {
                tracing::error!(%error, "a stream failed");
                return None;
            }
        }
        Some(vec![COMMENT.into()])
    }

    /// A replay is charged to its reader. News is not, so that it is never held back.
    async fn catch_up(&mut self, service: &Service) -> Result<Vec<Bytes>> {
        service.limits.check_request_time(self.scope.payer)?;
        service.limits.metered(self.scope.payer, self.read(service)).await
    }

    /// Each event is a chunk of its own, because a connection's buffer grows to its longest chunk and stays so.
    async fn read(&mut self, service: &Service) -> Result<Vec<Bytes>> {
        let page = self.source.read(service).await?;
        self.is_behind = page.next.is_some();
        Ok(page.items.iter().map(event::<S>).collect())
    }
}

fn event<S: Source>(item: &S::Item) -> Bytes {
    let data = serde_json::to_string(item).expect("an event has string keys and no failing fields");
    format!("id: {}\ndata: {data}\n\n", S::id(item)).into()
}
