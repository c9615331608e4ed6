//! Routes the clients' requests: each attempt goes to the next server, until one gives a definite response.

use std::cell::{Cell, RefCell, RefMut};
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::cluster::Cluster;
use super::history::History;
use crate::support::*;

const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(2);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(120);
pub const RETRY_INTERVAL: Duration = Duration::from_millis(30);

pub struct LoadBalancer {
    servers: RefCell<Vec<Client>>,
    turn: Cell<usize>,
    disconnects: Notify,
    history: RefCell<History>,
}

pub struct TextResponse {
    pub status: u16,
    pub body: String,
}

impl TextResponse {
    /// Parses the body of a successful response. The error describes any other response.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, String> {
        let read = serde_json::from_str(&self.body).ok().filter(|_| self.status < 300);
        read.ok_or_else(|| format!("answered {}: {:.300}", self.status, self.body))
    }
}

impl LoadBalancer {
    pub fn of(cluster: &Cluster) -> Self {
        let servers = RefCell::new(cluster.servers.iter().map(|server| Client::clone(server)).collect());
        Self { servers, turn: Cell::new(0), disconnects: Notify::new(), history: RefCell::default() }
    }

    pub fn replace(&self, index: usize, server: &Client) {
        self.servers.borrow_mut()[index] = server.clone();
    }

    /// Drops every request and stream that is open.
    pub fn disconnect_all(&self) {
        self.disconnects.notify_waiters();
    }

    pub fn history(&self) -> RefMut<'_, History> {
        self.history.borrow_mut()
    }

    pub fn into_history(self) -> History {
        self.history.into_inner()
    }

    pub fn acknowledged(&self) -> u64 {
        self.history().actions
    }

    /// Waits for this many acknowledged actions. The timeout restarts with each new one.
    pub async fn until_acknowledged(&self, actions: u64) {
        while let so_far = self.acknowledged()
            && so_far < actions
        {
            until(async || self.acknowledged() > so_far).await;
        }
    }

    pub async fn get(&self, token: &str, path: &str) -> TextResponse {
        self.send_with_retries(token, |caller| caller.get(path)).await
    }

    pub async fn post(&self, token: &str, path: &str, body: &Value) -> TextResponse {
        self.send_with_retries(token, |caller| caller.post(path, body.clone())).await
    }

    /// Posts with an `Idempotency-Key`, and returns the id of the new resource.
    pub async fn create(&self, token: &str, path: &str, body: &Value) -> Result<String, String> {
        let key = uuid::Uuid::now_v7().to_string();
        loop {
            let reply = self
                .send_with_retries(token, |caller| caller.post(path, body.clone()).header("idempotency-key", &key))
                .await;
            if reply.status != 409 || !reply.body.contains("Idempotency-Key") {
                return Ok(reply.read::<Value>()?["id"].str().to_owned());
            }
            sleep(RETRY_INTERVAL).await;
        }
    }

    async fn send_with_retries(&self, token: &str, request: impl Fn(&Client) -> Request) -> TextResponse {
        let began = Instant::now();
        loop {
            let attempt = async {
                let response = request(&self.next_server(token)).open().await.ok()?;
                Some(TextResponse { status: response.status().as_u16(), body: response.text().await.ok()? })
            };
            match self.unless_disconnected(timeout(ATTEMPT_TIMEOUT, attempt)).await {
                Some(Ok(Some(reply))) if reply.status != 503 => {
                    let mut history = self.history();
                    history.longest_wait = history.longest_wait.max(began.elapsed());
                    return reply;
                }
                _ => self.history().retries += 1,
            }
            assert!(began.elapsed() < REQUEST_TIMEOUT, "no server has answered for {REQUEST_TIMEOUT:?}");
            sleep(RETRY_INTERVAL).await;
        }
    }

    pub fn next_server(&self, token: &str) -> Client {
        let servers = self.servers.borrow();
        servers[self.turn.replace(self.turn.get() + 1) % servers.len()].bearer(token)
    }

    pub async fn unless_disconnected<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = work => Some(done),
            () = self.disconnects.notified() => None,
        }
    }
}
