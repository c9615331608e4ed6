//! A test server that receives webhooks.

use std::sync::{Arc, Mutex};

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::client::Client;
use super::http_server::{HttpServer, RawRequest};
use super::wait::eventually;

/// The setting that lets a server reach a [`Receiver`]: `Server::with(&[LOOPBACK_WEBHOOKS])`.
pub const LOOPBACK_WEBHOOKS: (&str, &str) = ("CUBILETE_WEBHOOK_NETWORKS", "127.0.0.1");

/// What a receiver does with a request.
#[derive(Clone, Copy, PartialEq)]
pub enum Behaviour {
    /// Responds with this status. A redirect has a `Location`, a 429 has a `Retry-After` of ten minutes, and a 503 has
    /// a `Retry-After` that is a date in the far future.
    Respond(u16),
    HangUp,
    /// Keeps the connection open and never responds.
    Stall,
}

/// Records webhook requests. It responds with 204 until [`Receiver::set_behaviour`] is called.
pub struct Receiver {
    pub url: String,
    state: Arc<Mutex<State>>,
    _port: HttpServer,
}

struct State {
    behaviour: Behaviour,
    requests: Vec<(Behaviour, RawRequest)>,
}

impl Receiver {
    pub async fn start() -> Self {
        let state = Arc::new(Mutex::new(State { behaviour: Behaviour::Respond(204), requests: Vec::new() }));
        let shared = state.clone();
        let port = HttpServer::serve(move |request, socket| {
            let mut state = shared.lock().unwrap();
            let behaviour = state.behaviour;
            state.requests.push((behaviour, request));
            respond(behaviour, socket)
        });
        let port = port.await;
        Self { url: format!("{}/hook", port.url), state, _port: port }
    }

    /// Registers this receiver as a webhook of `app`, and returns the `webhook` and its `secret`.
    pub async fn register(&self, app: &Client, events: &[&str]) -> Value {
        app.post("/v1/webhooks", json!({"url": self.url, "events": events})).await.created()
    }

    pub fn set_behaviour(&self, behaviour: Behaviour) {
        self.state.lock().unwrap().behaviour = behaviour;
    }

    /// Every request so far, whatever the response was.
    pub fn requests(&self) -> Vec<RawRequest> {
        self.state.lock().unwrap().requests.iter().map(|(_, request)| request.clone()).collect()
    }

    /// The requests that got a 2xx response.
    pub fn accepted(&self) -> Vec<RawRequest> {
        let state = self.state.lock().unwrap();
        let accepted = state.requests.iter().filter(|(behaviour, _)| matches!(behaviour, Behaviour::Respond(200..300)));
        accepted.map(|(_, request)| request.clone()).collect()
    }

    /// Waits until at least `count` requests have been accepted.
    pub async fn wait_for(&self, count: usize) -> Vec<RawRequest> {
        eventually(async || Some(self.accepted()).filter(|accepted| accepted.len() >= count)).await
    }
}

impl RawRequest {
    pub fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }

    /// Whether the official Standard Webhooks library accepts it.
    pub fn is_signed_with(&self, secret: &str) -> bool {
        standardwebhooks::Webhook::new(secret).unwrap().verify(&self.body, &self.headers).is_ok()
    }
}

async fn respond(behaviour: Behaviour, mut socket: TcpStream) {
    match behaviour {
        Behaviour::Respond(status) => {
            let advice = match status {
                429 => "retry-after: 600",
                503 => "retry-after: Fri, 31 Dec 2100 23:59:59 GMT",
                _ => "location: /elsewhere",
            };
            let head = format!("HTTP/1.1 {status} \r\n{advice}\r\nconnection: close\r\n\r\n");
            socket.write_all(head.as_bytes()).await.ok();
        }
        Behaviour::HangUp => {}
        Behaviour::Stall => std::future::pending().await,
    }
}
