//! A server whose standard output and standard error are a pipe that nobody reads.

use std::io::{self, BufRead, BufReader, PipeReader, Write};
use std::sync::mpsc;

use super::metrics::{METRICS_ON, reading};
use crate::support::*;

struct PipedServer {
    client: Client,
    process: Process,
    _db: Database,
}

impl PipedServer {
    /// The pipe is full before the server starts.
    async fn start() -> (Self, PipeReader) {
        let (reader, mut writer) = io::pipe().unwrap();
        rustix::io::ioctl_fionbio(&writer, true).unwrap();
        while writer.write(b"\n").is_ok() {}
        rustix::io::ioctl_fionbio(&writer, false).unwrap();

        // The port is chosen here, because the server cannot print it to a full pipe.
        let (port, _reserved) = reserve_port();
        let address = format!("127.0.0.1:{port}");
        let db = Database::create().await;
        let settings = [("DATABASE_URL", db.url.as_str()), ("CUBILETE_RATE_LIMIT", "off"), METRICS_ON];
        let process = cubilete(["serve", "--listen", &address]).envs(settings).start_on_pipe(writer);
        let client = Client::new(format!("http://{address}"));
        until(async || client.get("/health/ready").try_send().await.is_ok()).await;
        (Self { client, process, _db: db }, reader)
    }

    async fn dropped_lines(&self) -> f64 {
        reading(&self.client, "log_lines_dropped_total").await.unwrap()
    }
}

/// Starts to read the pipe, and returns its JSON lines as they arrive.
fn read(pipe: PipeReader) -> mpsc::Receiver<Value> {
    let (sender, lines) = mpsc::channel();
    let json = BufReader::new(pipe).lines().map_while(Result::ok).filter(|line| line.starts_with('{'));
    std::thread::spawn(move || json.map(|line| line.parse().unwrap()).try_for_each(|line| sender.send(line)));
    lines
}

#[tokio::test]
async fn lines_that_nobody_reads_are_dropped_and_counted_and_the_log_says_so_afterwards() {
    let (server, pipe) = PipedServer::start().await;
    until(async || {
        for _ in 0..1000 {
            server.client.get("/health/live").await.ok();
        }
        server.dropped_lines().await > 0.0
    })
    .await;
    server.client.guest("Ana").await;

    let lines = read(pipe);
    let notice = eventually(async || lines.try_iter().find(|line| line["lines"].is_number())).await;
    assert!(notice["message"].str().contains("dropped"), "{notice}");
    assert_eq!(notice["lines"].as_f64(), Some(server.dropped_lines().await));
}

#[tokio::test]
async fn a_client_cannot_make_a_line_long() {
    let server = Server::start().await;
    server.guest("Ana").await.get(format!("/v1/games/{}", "x".repeat(4000))).await;
    assert!(server.logs().iter().any(|line| line["route"] == "/v1/games/{id}"));
    assert!(server.process.stderr().lines().all(|line| line.len() < 4000));
}

#[tokio::test]
async fn lines_still_queued_at_a_stop_are_written() {
    let (mut server, pipe) = PipedServer::start().await;
    server.process.signal(Signal::TERM);
    until(async || server.client.get("/health/live").try_send().await.is_err()).await;

    let lines = read(pipe);
    server.process.exit().await.success();
    assert!(lines.iter().any(|line| line["message"].to_string().contains("stopping")));
}

#[tokio::test]
async fn neither_a_full_pipe_nor_a_closed_one_keeps_a_server_from_serving_or_stopping() {
    for is_closed in [false, true] {
        let (mut server, pipe) = PipedServer::start().await;
        let _open = (!is_closed).then_some(pipe);
        server.client.guest("Ana").await;
        server.process.end(Signal::TERM).await.success();
    }
}
