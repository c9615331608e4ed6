//! A minimal HTTP/1.1 client. A general one uses as much CPU as the server under test, which is often on the same
//! machine.

use std::io::{self, Write};
use std::time::Duration;

use serde::de::DeserializeOwned;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use url::{Position, Url};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error("cannot reach the server: {0}")]
    Unreachable(#[from] io::Error),
    #[error("the server answered {status}: {body}")]
    Status { status: u16, body: String, retry_after: Duration },
    #[error("the server's answer is not Cubilete's: {0}")]
    InvalidResponse(#[from] serde_json::Error),
}

pub struct Connection<'a> {
    server: &'a Url,
    socket: Option<TcpStream>,
    buffer: Vec<u8>,
}

struct Head {
    status: u16,
    body: std::ops::Range<usize>,
    retry_after: Duration,
}

impl<'a> Connection<'a> {
    pub fn new(server: &'a Url) -> Self {
        Self { server, socket: None, buffer: Vec::new() }
    }

    pub async fn call<T: DeserializeOwned>(
        &mut self,
        method: &str,
        path: &str,
        token: &str,
        body: &str,
    ) -> Result<T, RequestError> {
        let (host, prefix) = (&self.server[Position::BeforeHost..Position::AfterPort], self.server.path());
        self.buffer.clear();
        write!(self.buffer, "{method} {}{path} HTTP/1.1\r\nhost: {host}\r\n", prefix.trim_end_matches('/'))?;
        if !token.is_empty() {
            write!(self.buffer, "authorization: Bearer {token}\r\n")?;
        }
        write!(self.buffer, "content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}", body.len())?;
        let Head { status, body, retry_after } =
            tokio::time::timeout(REQUEST_TIMEOUT, self.exchange()).await.map_err(io::Error::from)??;
        let body = str::from_utf8(&self.buffer[body]).map_err(io::Error::other)?;
        if status >= 300 {
            return Err(RequestError::Status { status, body: body.chars().take(300).collect(), retry_after });
        }
        Ok(serde_json::from_str(body)?)
    }

    /// Sends the buffer and reads the response into it. The socket is reused only after a complete exchange.
    async fn exchange(&mut self) -> io::Result<Head> {
        let mut socket = match self.socket.take() {
            Some(socket) => socket,
            None => TcpStream::connect(&*self.server.socket_addrs(|| None)?).await?,
        };
        socket.write_all(&self.buffer).await?;
        self.buffer.clear();
        loop {
            self.buffer.reserve(4096);
            if socket.read_buf(&mut self.buffer).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
            if let Some((head, stays_open)) =
                parse_head(&self.buffer)?.filter(|(head, _)| head.body.end <= self.buffer.len())
            {
                self.socket = stays_open.then_some(socket);
                return Ok(head);
            }
        }
    }
}

/// Parses a response head, and says whether the connection stays open. Returns `None` if the head is incomplete.
fn parse_head(bytes: &[u8]) -> io::Result<Option<(Head, bool)>> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut response = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = response.parse(bytes).map_err(io::Error::other)? else { return Ok(None) };
    let value = |name: &str| {
        let header = response.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
        str::from_utf8(header.value).ok()
    };
    let number = |name| value(name)?.parse::<u32>().ok();
    let length = number("content-length").ok_or_else(|| io::Error::other("an answer has no Content-Length"))?;
    let head = Head {
        status: response.code.unwrap_or_default(),
        body: start..start + length as usize,
        retry_after: Duration::from_secs(number("retry-after").unwrap_or_default().into()),
    };
    Ok(Some((head, value("connection") != Some("close"))))
}
