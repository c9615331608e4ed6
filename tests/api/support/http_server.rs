//! A minimal HTTP server for tests. It handles one request per connection.

use reqwest::header::{HeaderMap, HeaderName};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::task::JoinSet;

/// A request as it was received.
#[derive(Clone, Debug)]
pub struct RawRequest {
    /// Such as `POST /hook HTTP/1.1`.
    pub line: String,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl RawRequest {
    async fn read(socket: &mut TcpStream) -> Option<Self> {
        let mut lines = BufReader::new(socket).lines();
        let (line, mut headers) = (lines.next_line().await.ok()??, HeaderMap::new());
        while let Some((name, value)) = lines.next_line().await.ok()??.split_once(':') {
            headers.append(name.parse::<HeaderName>().ok()?, value.trim().parse().ok()?);
        }
        let length = headers.get("content-length").map_or(0, |length| length.to_str().unwrap().parse().unwrap());
        let mut body = vec![0; length];
        lines.into_inner().read_exact(&mut body).await.ok()?;
        Some(Self { line, headers, body })
    }

    /// Serialises the request, with `connection: close` added.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut head = format!("{}\r\nconnection: close\r\n", self.line);
        for (name, value) in &self.headers {
            head += &format!("{name}: {}\r\n", value.to_str().unwrap());
        }
        [head.as_bytes(), b"\r\n", &self.body].concat()
    }
}

/// Serves a loopback port until it is dropped.
pub struct HttpServer {
    pub url: String,
    _serving: JoinSet<()>,
}

impl HttpServer {
    pub async fn serve<Handled: Future<Output = ()> + Send + 'static>(
        handle: impl Fn(RawRequest, TcpStream) -> Handled + Clone + Send + Sync + 'static,
    ) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, mut serving) = (format!("http://{}", listener.local_addr().unwrap()), JoinSet::new());
        serving.spawn(async move {
            let mut connections = JoinSet::new();
            while let Ok((mut socket, _)) = listener.accept().await {
                let handle = handle.clone();
                connections.spawn(async move {
                    if let Some(request) = RawRequest::read(&mut socket).await {
                        handle(request, socket).await;
                    }
                });
            }
        });
        Self { url, _serving: serving }
    }
}

/// A free loopback port for another process to listen on. On Linux, the returned socket keeps the port from being
/// assigned to anyone else.
pub fn reserve_port() -> (u16, Option<TcpSocket>) {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    (socket.local_addr().unwrap().port(), cfg!(target_os = "linux").then_some(socket))
}
