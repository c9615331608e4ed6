//! Read backpressure: a socket wrapper that reads no faster than requests are handled.
//!
//! By default actix reads 128 KiB ahead on every connection and parses all the pipelined requests in it. That can take
//! megabytes, outside every memory budget. This socket gives actix one request head at a time, and gives it a body only
//! when the handler reads it.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, IoSlice, Read};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{ConnectionType, StatusCode, header};
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use actix_web::{Error, HttpRequest};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep, timeout};

use super::shared::problem::Problem;
use crate::service::ConnectionSlot;

const MAX_HEAD_BYTES: usize = 16 * 1024;
/// How much is read at a time when the length of a head or body is unknown.
const READ_STEP: usize = 2048;
/// How long a rejected upload is read and discarded. Closing with unread data resets the connection, and the client
/// loses the response.
pub const LINGER_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum ReadState {
    /// No request is in progress, and this many bytes of the next one have been read.
    Head(usize),
    /// A request is in progress, and its handler wants this many more bytes.
    Body(usize),
    /// A request is in progress, and its handler wants about this many more bytes of a chunked body.
    Chunks(usize),
    /// The last request left a large body unread, and the connection is about to close.
    Discarding,
}

/// State shared between a socket and the handler of its current request.
pub struct Connection {
    state: Cell<ReadState>,
    has_large_unread_body: Cell<bool>,
    waker: Cell<Option<Waker>>,
    slot: Cell<Option<ConnectionSlot>>,
}

pub struct Socket {
    stream: TcpStream,
    pub connection: Rc<Connection>,
    /// Bytes that were read from the stream but belong to a later request.
    unread: VecDeque<u8>,
    is_at_line_start: bool,
    /// Set after a blank line, which may be the end of a head, so that actix parses the head before more is read.
    must_yield: bool,
    is_write_blocked: bool,
    linger: Option<Pin<Box<Sleep>>>,
}

impl Connection {
    pub fn of(request: &HttpRequest) -> &Rc<Self> {
        request.conn_data().expect("the server gives every socket a connection")
    }

    /// Lets the socket read `bytes` more of the current request's body. `None` allows the next chunks of a chunked
    /// body.
    pub fn allow_body(&self, bytes: Option<usize>) {
        self.set(bytes.map_or(ReadState::Chunks(2 * READ_STEP), ReadState::Body));
    }

    pub fn finish_body(&self) {
        self.has_large_unread_body.set(false);
        self.state.set(ReadState::Body(0));
    }

    /// Stops counting the connection against its IP address's connection limit.
    pub fn release_slot(&self) {
        self.slot.take();
    }

    fn set(&self, state: ReadState) {
        self.state.set(state);
        if let Some(waker) = self.waker.take() {
            waker.wake();
        }
    }
}

/// A guard that lives from the end of a request's head until the end of its response.
struct RequestGuard(Rc<Connection>);

impl Drop for RequestGuard {
    fn drop(&mut self) {
        self.0.set(if self.0.has_large_unread_body.get() { ReadState::Discarding } else { ReadState::Head(0) });
    }
}

/// A response body that keeps its request in progress until it has been sent.
struct GuardedBody {
    body: BoxBody,
    _guard: RequestGuard,
}

impl MessageBody for GuardedBody {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(context)
    }
}

/// Middleware that tells the socket when a request begins and ends.
pub async fn track_request(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let guard = RequestGuard(Connection::of(request.request()).clone());
    let is_large = body_length(request.request()).is_none_or(|length| length > MAX_HEAD_BYTES as u64 / 2);
    guard.0.has_large_unread_body.set(is_large);
    guard.0.state.set(ReadState::Body(0));
    let mut response = next.call(request).await;
    if guard.0.has_large_unread_body.get() {
        // Store a waker, because the socket must be polled after the response to start closing, even if the client
        // sends nothing more.
        guard.0.waker.set(Some(std::future::poll_fn(|context| Poll::Ready(context.waker().clone())).await));
        if let Ok(response) = &mut response {
            response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
        }
    }
    Ok(response?.map_body(|_, body| GuardedBody { body: body.boxed(), _guard: guard }))
}

/// Sends an error response on a rejected connection, without parsing its request.
pub async fn reject(mut stream: TcpStream, problem: &Problem) {
    let respond = async {
        // Wait for the request: clients treat a response that arrives before it as a broken connection.
        stream.readable().await?;
        stream.write_all(&problem.to_http()).await?;
        stream.shutdown().await?;
        while stream.read(&mut [0; 256]).await? > 0 {}
        io::Result::Ok(())
    };
    timeout(LINGER_TIMEOUT, respond).await.ok();
}

/// Returns the declared length of a request's body, or `None` if it is chunked.
pub fn body_length(request: &HttpRequest) -> Option<u64> {
    let headers = request.headers();
    let declared = headers.get(header::CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.trim().parse().ok());
    (!headers.contains_key(header::TRANSFER_ENCODING)).then_some(declared.unwrap_or(0))
}

impl Socket {
    pub fn new(stream: TcpStream, slot: Option<ConnectionSlot>) -> Self {
        let connection = Rc::new(Connection {
            state: Cell::new(ReadState::Head(0)),
            has_large_unread_body: Cell::new(false),
            waker: Cell::new(None),
            slot: Cell::new(slot),
        });
        Self {
            stream,
            connection,
            unread: VecDeque::new(),
            is_at_line_start: false,
            must_yield: false,
            is_write_blocked: false,
            linger: None,
        }
    }

    fn read_stream(&mut self, context: &mut Context, space: &mut [u8]) -> Poll<io::Result<usize>> {
        let mut space = ReadBuf::new(space);
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut space))?;
        Poll::Ready(Ok(space.filled().len()))
    }

    fn read_at_most(&mut self, context: &mut Context, buffer: &mut ReadBuf, max: usize) -> Poll<io::Result<usize>> {
        let space = buffer.initialize_unfilled_to(max.min(buffer.remaining()));
        let read = match self.unread.is_empty() {
            true => ready!(self.read_stream(context, space))?,
            false => Read::read(&mut self.unread, space)?,
        };
        buffer.advance(read);
        Poll::Ready(Ok(read))
    }

    /// Reads up to [`READ_STEP`] bytes that contain at most one blank line, since a blank line ends both a head and a
    /// chunked body. A small body is therefore read together with its head, but a second request is not.
    fn read_step(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<usize>> {
        // Use the stack. The buffer's spare capacity would have to be zeroed, and would then stay resident while the
        // connection is idle.
        let space = &mut [0; READ_STEP][..READ_STEP.min(buffer.remaining())];
        let length;
        if self.unread.is_empty() {
            let read = ready!(self.read_stream(context, space))?;
            (length, self.must_yield) = step_length(&space[..read], &mut self.is_at_line_start);
            self.unread.extend(&space[length..read]);
        } else {
            let unread = self.unread.make_contiguous();
            let max = unread.len().min(space.len());
            (length, self.must_yield) = step_length(&unread[..max], &mut self.is_at_line_start);
            Read::read_exact(&mut self.unread, &mut space[..length])?;
        }
        buffer.put_slice(&space[..length]);
        Poll::Ready(Ok(length))
    }

    /// Waits until there is data, without consuming it. Returns false at the end of the stream.
    fn has_more(&mut self, context: &mut Context) -> Poll<io::Result<bool>> {
        if !self.unread.is_empty() {
            return Poll::Ready(Ok(true));
        }
        self.stream.poll_peek(context, &mut ReadBuf::new(&mut [0])).map_ok(|peeked| peeked > 0)
    }

    fn discard(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        while self.linger.get_or_insert_with(|| Box::pin(sleep(LINGER_TIMEOUT))).as_mut().poll(context).is_pending() {
            let mut scratch = ReadBuf::new(buffer.initialize_unfilled());
            ready!(Pin::new(&mut self.stream).poll_read(context, &mut scratch))?;
            if scratch.filled().is_empty() {
                break;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn track_write_blocking(
        &mut self,
        context: &mut Context,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if std::mem::replace(&mut self.is_write_blocked, written.is_pending()) && written.is_ready() {
            context.waker().wake_by_ref();
        }
        written
    }
}

/// Returns how many of `bytes` to pass on so that they contain at most one blank line, and whether they contain one.
fn step_length(bytes: &[u8], is_at_line_start: &mut bool) -> (usize, bool) {
    let mut first_end = None;
    for (index, &byte) in bytes.iter().enumerate() {
        if byte == b'\n' && *is_at_line_start {
            if let Some(end) = first_end {
                return (end, true);
            }
            first_end = Some(index + 1);
        }
        *is_at_line_start = byte == b'\n' || (byte == b'\r' && *is_at_line_start);
    }
    (bytes.len(), first_end.is_some())
}

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        if std::mem::take(&mut self.must_yield) {
            if self.has_more(context).is_ready() {
                context.waker().wake_by_ref();
            }
            return Poll::Pending;
        }
        let state = match self.connection.state.get() {
            // Otherwise responses would accumulate for a client that sends requests and never reads.
            ReadState::Head(_) if self.is_write_blocked => return Poll::Pending,
            ReadState::Head(MAX_HEAD_BYTES..) => {
                let detail = format!("a request's address and headers may have {} KiB", MAX_HEAD_BYTES / 1024);
                let problem = Problem::new(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "too_large", detail);
                self.stream.try_write(&problem.to_http())?;
                self.connection.state.set(ReadState::Discarding);
                return self.discard(context, buffer);
            }
            ReadState::Head(before) => {
                let read = ready!(self.read_step(context, buffer))?;
                // actix parses the head again after each blank line, so every blank line counts as a full step towards
                // the limit.
                ReadState::Head(before + if self.must_yield { READ_STEP } else { read })
            }
            ReadState::Chunks(allowed @ 1..) => {
                ReadState::Chunks(allowed.saturating_sub(ready!(self.read_step(context, buffer))?))
            }
            // The handler wants no data, but a disconnect must still be detected.
            ReadState::Body(0) | ReadState::Chunks(0) if !ready!(self.has_more(context))? => ReadState::Body(0),
            ReadState::Body(0) | ReadState::Chunks(0) => {
                self.connection.waker.set(Some(context.waker().clone()));
                return Poll::Pending;
            }
            ReadState::Body(allowed) => ReadState::Body(allowed - ready!(self.read_at_most(context, buffer, allowed))?),
            ReadState::Discarding => return self.discard(context, buffer),
        };
        self.connection.state.set(state);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.track_write_blocking(context, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.track_write_blocking(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
