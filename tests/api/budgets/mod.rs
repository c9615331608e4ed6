//! Limits on the memory, CPU time and writes that one caller can cause, while other callers are still served.

mod bots;
mod connections;
mod cpu;
mod games;
mod memory;
mod pool;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};

use crate::support::*;

async fn limited(settings: &[(&str, &str)]) -> Server {
    Server::with(&[&[("CUBILETE_RATE_LIMIT", "on")], settings].concat()).await
}

#[track_caller]
fn assert_refused(reply: &Reply, limit: &str) {
    assert!(reply.problem(429, "too_many_requests")["detail"].str().contains(limit), "{reply:?}");
    assert!(reply.header("retry-after").parse::<u32>().unwrap() >= 1);
}

/// Connects from 127.0.0.1 and sends `bytes`. The receive buffer is small, so an unread response stays in the server.
async fn sent(server: &Server, bytes: impl AsRef<[u8]>) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    socket.set_recv_buffer_size(4096).unwrap();
    let mut stream = socket.connect(server.address().parse().unwrap()).await.unwrap();
    // The server may reject the request and close the connection before everything is sent.
    stream.write_all(bytes.as_ref()).await.ok();
    stream
}

async fn status(stream: &mut TcpStream) -> u16 {
    let mut line = [0; 12];
    stream.read_exact(&mut line).await.unwrap();
    str::from_utf8(&line[9..]).unwrap().parse().unwrap()
}

/// Five squares in six lead back to square 1, so a game on it runs until its log is full.
fn endless_board() -> Value {
    let snakes: Vec<_> = (2..120).filter(|square| square % 6 != 0).map(|from| json!({"from": from, "to": 1})).collect();
    json!({"kind": "snakes_and_ladders", "board": {"squares": 120, "columns": 10, "jumps": snakes}})
}
