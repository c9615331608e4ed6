//! Reading from a connection no faster than its requests are handled.
//!
//! Left alone, actix reads 128 KiB ahead on every connection and parses all the pipelined requests in it, which comes to
//! megabytes that no budget sees. So the socket gives it one request's head at a time, and a body only when it is asked
//! for.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, IoSlice, Read};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{ConnectionType, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use actix_web::{Error, HttpRequest};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Sleep, sleep, timeout};

use super::shared::extract::body_length;
use super::shared::problem::Problem;
use crate::service::ConnectionSlot;

const LARGEST_HEAD: usize = 16 * 1024;
/// How much is read at once when it is not known where a head or a body ends.
const READ_STEP: usize = 2048;
/// How long a refused upload is still read. Closing with unread data resets the connection, and loses the answer.
pub const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Reading {
    /// No request is in progress, and this many bytes of the next one have been read.
    Head(usize),
    /// A request is in progress, and its handler has asked for this many more bytes.
    Body(usize),
    /// A request is in progress, and its handler has asked for about this many more bytes of a body of unknown length.
    Chunks(usize),
    /// The last request left a large body unread, and the connection is about to close.
    Discarding,
}

/// What a socket and the handler of its current request share.
pub struct Connection {
    reading: Cell<Reading>,
    has_large_unread_body: Cell<bool>,
    waker: Cell<Option<Waker>>,
    slot: Cell<Option<ConnectionSlot>>,
}

pub struct Socket {
    stream: TcpStream,
    pub connection: Rc<Connection>,
    /// What was read from the stream, but belongs to a later request.
    unread: VecDeque<u8>,
    is_at_line_start: bool,
    /// Set after a blank line, which may have ended a head, so that actix parses it before more is read.
    must_yield: bool,
    is_write_blocked: bool,
    linger: Option<Pin<Box<Sleep>>>,
}

impl Connection {
    pub fn of(request: &HttpRequest) -> &Rc<Self> {
        request.conn_data().expect("the server gives every socket a connection")
    }

    /// Lets the socket read this much more of the current request's body, or its next chunks if the length is unknown.
    pub fn allow_body(&self, bytes: Option<usize>) {
        self.set(bytes.map_or(Reading::Chunks(2 * READ_STEP), Reading::Body));
    }

    pub fn finish_body(&self) {
        self.has_large_unread_body.set(false);
        self.reading.set(Reading::Body(0));
    }

    /// Stops counting the connection against its address.
    pub fn release_slot(&self) {
        self.slot.take();
    }

    fn set(&self, reading: Reading) {
        self.reading.set(reading);
        if let Some(waker) = self.waker.take() {
            waker.wake();
        }
    }
}

/// Lasts from a request's head until the end of its answer.
struct InProgress(Rc<Connection>);

impl Drop for InProgress {
    fn drop(&mut self) {
        self.0.set(if self.0.has_large_unread_body.get() { Reading::Discarding } else { Reading::Head(0) });
    }
}

/// An answer's body, which keeps its request in progress until it has been sent.
struct AnswerBody {
    body: BoxBody,
    _in_progress: InProgress,
}

impl MessageBody for AnswerBody {
    type Error = <BoxBody as MessageBody>::Error;

    fn size(&self) -> BodySize {
        self.body.size()
    }

    fn poll_next(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<Option<Result<Bytes, Self::Error>>> {
        Pin::new(&mut self.body).poll_next(context)
    }
}

/// Tells the socket when a request begins and ends.
pub async fn track_request(
    request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    let in_progress = InProgress(Connection::of(request.request()).clone());
    let is_large = body_length(request.request()).is_none_or(|length| length > LARGEST_HEAD as u64 / 2);
    in_progress.0.has_large_unread_body.set(is_large);
    in_progress.0.reading.set(Reading::Body(0));
    let mut response = next.call(request).await;
    if in_progress.0.has_large_unread_body.get() {
        // The socket must be polled after the answer to start closing, even if the client sends nothing more.
        in_progress.0.waker.set(Some(std::future::poll_fn(|context| Poll::Ready(context.waker().clone())).await));
        if let Ok(response) = &mut response {
            response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
        }
    }
    Ok(response?.map_body(|_, body| AnswerBody { body: body.boxed(), _in_progress: in_progress }))
}

/// Answers a connection that is not accepted, without reading its request.
pub async fn refuse(mut stream: TcpStream, problem: &Problem) {
    let answer = async {
        // Clients take an answer that comes before their request for a broken connection.
        stream.readable().await?;
        stream.write_all(&problem.to_http()).await?;
        stream.shutdown().await?;
        while stream.read(&mut [0; 256]).await? > 0 {}
        io::Result::Ok(())
    };
    timeout(LINGER, answer).await.ok();
}

impl Socket {
    pub fn new(stream: TcpStream, slot: Option<ConnectionSlot>) -> Self {
        let connection = Rc::new(Connection {
            reading: Cell::new(Reading::Head(0)),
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

    fn read_at_most(&mut self, context: &mut Context, buffer: &mut ReadBuf, most: usize) -> Poll<io::Result<usize>> {
        let space = buffer.initialize_unfilled_to(most.min(buffer.remaining()));
        let read = match self.unread.is_empty() {
            true => ready!(self.read_stream(context, space))?,
            false => Read::read(&mut self.unread, space)?,
        };
        buffer.advance(read);
        Poll::Ready(Ok(read))
    }

    /// Reads a step that holds one blank line at most, since a head and a chunked body both end with one. A small body
    /// thus comes along with its head, and a second request does not.
    fn read_step(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<usize>> {
        // Not the buffer's own space, which would have to be zeroed, and then stay in memory while the connection idles.
        let space = &mut [0; READ_STEP][..READ_STEP.min(buffer.remaining())];
        let length;
        if self.unread.is_empty() {
            let read = ready!(self.read_stream(context, space))?;
            (length, self.must_yield) = step_length(&space[..read], &mut self.is_at_line_start);
            self.unread.extend(&space[length..read]);
        } else {
            let unread = self.unread.make_contiguous();
            let most = unread.len().min(space.len());
            (length, self.must_yield) = step_length(&unread[..most], &mut self.is_at_line_start);
            Read::read_exact(&mut self.unread, &mut space[..length])?;
        }
        buffer.put_slice(&space[..length]);
        Poll::Ready(Ok(length))
    }

    /// Waits until there is something to read, and reads none of it. False at the end of the stream.
    fn has_more(&mut self, context: &mut Context) -> Poll<io::Result<bool>> {
        if !self.unread.is_empty() {
            return Poll::Ready(Ok(true));
        }
        self.stream.poll_peek(context, &mut ReadBuf::new(&mut [0])).map_ok(|peeked| peeked > 0)
    }

    fn discard(&mut self, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        while self.linger.get_or_insert_with(|| Box::pin(sleep(LINGER))).as_mut().poll(context).is_pending() {
            let mut scratch = ReadBuf::new(buffer.initialize_unfilled());
            ready!(Pin::new(&mut self.stream).poll_read(context, &mut scratch))?;
            if scratch.filled().is_empty() {
                break;
            }
        }
        Poll::Ready(Ok(()))
    }

    fn note_write(&mut self, context: &mut Context, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if std::mem::replace(&mut self.is_write_blocked, written.is_pending()) && written.is_ready() {
            context.waker().wake_by_ref();
        }
        written
    }
}

/// How many of `bytes` hold one blank line at most, and whether they hold one.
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
        let reading = match self.connection.reading.get() {
            // Answers would pile up behind a client that sends requests and reads nothing.
            Reading::Head(_) if self.is_write_blocked => return Poll::Pending,
            Reading::Head(LARGEST_HEAD..) => {
                let detail = format!("a request's address and headers may have {} KiB", LARGEST_HEAD / 1024);
                let problem = Problem::new(StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, "too_large", detail);
                self.stream.try_write(&problem.to_http())?;
                self.connection.reading.set(Reading::Discarding);
                return self.discard(context, buffer);
            }
            Reading::Head(before) => {
                let read = ready!(self.read_step(context, buffer))?;
                // actix parses the head again after each blank line, so one that ends no head counts as a whole step.
                Reading::Head(before + if self.must_yield { READ_STEP } else { read })
            }
            Reading::Chunks(allowed @ 1..) => {
                Reading::Chunks(allowed.saturating_sub(ready!(self.read_step(context, buffer))?))
            }
            // Nothing is wanted, but a client that hangs up must be noticed.
            Reading::Body(0) | Reading::Chunks(0) if !ready!(self.has_more(context))? => Reading::Body(0),
            Reading::Body(0) | Reading::Chunks(0) => {
                self.connection.waker.set(Some(context.waker().clone()));
                return Poll::Pending;
            }
            Reading::Body(allowed) => Reading::Body(allowed - ready!(self.read_at_most(context, buffer, allowed))?),
            Reading::Discarding => return self.discard(context, buffer),
        };
        self.connection.reading.set(reading);
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.note_write(context, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.note_write(context, written)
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
