//! Reading from a connection no faster than its requests are handled.
//!
//! Left alone, actix reads 128 KiB ahead on every connection and parses all the pipelined requests in it, which comes to
//! megabytes that no budget sees. So the socket gives it one request's head at a time, and a body only when it is asked
//! for.

use std::cell::Cell;
use std::io::{self, IoSlice};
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

use super::extract::body_length;
use super::problem::Problem;
use crate::service::ConnectionSlot;

const LARGEST_HEAD: usize = 16 * 1024;
/// A head is read in steps of this size, so at most this much of what follows it is read too.
pub const READ_STEP: usize = 2048;
/// How long a refused upload is still read. Closing with unread data resets the connection, and loses the answer.
pub const LINGER: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
enum Reading {
    /// No request is in progress, and this many bytes of the next one have been read.
    Head(usize),
    /// A request is in progress, and its handler has asked for this many more bytes.
    Body(usize),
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
    /// Set after a full step of a head, so that actix parses it before more is read.
    must_yield: bool,
    is_write_blocked: bool,
    linger: Option<Pin<Box<Sleep>>>,
}

impl Connection {
    pub fn of(request: &HttpRequest) -> &Rc<Self> {
        request.conn_data().expect("the server gives every socket a connection")
    }

    /// Lets the socket read this much more of the current request's body.
    pub fn allow_body(&self, bytes: usize) {
        self.set(Reading::Body(bytes));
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
    let mut response = next.call(request).await?;
    if in_progress.0.has_large_unread_body.get() {
        response.response_mut().head_mut().set_connection_type(ConnectionType::Close);
    }
    Ok(response.map_body(|_, body| AnswerBody { body: body.boxed(), _in_progress: in_progress }))
}

/// Answers a connection that is not accepted, without reading its request.
pub async fn refuse(mut stream: TcpStream, problem: &Problem) {
    let answer = async {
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
        Self { stream, connection, must_yield: false, is_write_blocked: false, linger: None }
    }

    fn read_at_most(&mut self, context: &mut Context, buffer: &mut ReadBuf, most: usize) -> Poll<io::Result<usize>> {
        let mut part = ReadBuf::new(buffer.initialize_unfilled_to(most.min(buffer.remaining())));
        ready!(Pin::new(&mut self.stream).poll_read(context, &mut part))?;
        let read = part.filled().len();
        buffer.advance(read);
        Poll::Ready(Ok(read))
    }

    /// Reads nothing, but reports the end of the stream, so that a client that hangs up is noticed.
    fn wait_for_hang_up(&mut self, context: &mut Context) -> Poll<io::Result<()>> {
        if ready!(self.stream.poll_peek(context, &mut ReadBuf::new(&mut [0])))? == 0 {
            return Poll::Ready(Ok(()));
        }
        self.connection.waker.set(Some(context.waker().clone()));
        Poll::Pending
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

impl AsyncRead for Socket {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        if std::mem::take(&mut self.must_yield) {
            context.waker().wake_by_ref();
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
                let read = ready!(self.read_at_most(context, buffer, READ_STEP - before % READ_STEP))?;
                self.must_yield = read > 0 && (before + read).is_multiple_of(READ_STEP);
                Reading::Head(before + read)
            }
            Reading::Body(0) => return self.wait_for_hang_up(context),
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
