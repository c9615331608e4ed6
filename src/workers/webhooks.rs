//! The worker that sends webhook requests. Each is a separate task that holds no database connection, so one that hangs
//! blocks no other.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinError, JoinSet};
use tokio::time::timeout;
use uuid::Uuid;

use super::POLL_INTERVAL;
use crate::outbound::webhooks::WebhookClient;
use crate::service::webhooks::{ATTEMPT_TIMEOUT, Attempt, OutgoingDelivery, Response};
use crate::service::{Result, Service};

/// How long a stopping server waits for responses. An abandoned request is retried later.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

pub struct WebhookWorker {
    sender: Arc<WebhookClient>,
    requests: JoinSet<Attempt>,
    /// The webhook of each request in flight.
    webhooks: HashMap<Id, Uuid>,
    /// Attempts that have not been saved yet. They are kept through a database outage.
    finished: Vec<Attempt>,
}

impl WebhookWorker {
    pub fn new(service: &Service) -> Self {
        let sender = Arc::new(WebhookClient::new(&service.settings.webhook_networks, ATTEMPT_TIMEOUT));
        Self { sender, requests: JoinSet::new(), webhooks: HashMap::new(), finished: Vec::new() }
    }

    /// Saves finished attempts, sends the due deliveries, and waits briefly for a response. Returns false if the worker
    /// is idle.
    pub async fn run_once(&mut self, service: &Service) -> Result<bool> {
        self.save_attempts(service).await?;
        let mut busy = HashMap::new();
        self.webhooks.values().for_each(|&webhook| *busy.entry(webhook).or_default() += 1);
        for delivery in service.webhooks.claim_deliveries(&busy).await? {
            let webhook = delivery.webhook_id;
            self.webhooks.insert(self.requests.spawn(attempt(self.sender.clone(), delivery)).id(), webhook);
        }
        let is_busy = !self.requests.is_empty();
        timeout(POLL_INTERVAL, self.next_response()).await.ok();
        if service.stopping.is_cancelled() {
            timeout(SHUTDOWN_TIMEOUT, async { while self.next_response().await {} }).await.ok();
            self.save_attempts(service).await?;
        }
        Ok(is_busy)
    }

    /// Returns false if no request is in flight.
    async fn next_response(&mut self) -> bool {
        self.requests.join_next_with_id().await.map(|ended| self.record_result(ended)).is_some()
    }

    async fn save_attempts(&mut self, service: &Service) -> Result<()> {
        while let Some(ended) = self.requests.try_join_next_with_id() {
            self.record_result(ended);
        }
        if !self.finished.is_empty() {
            service.webhooks.record_attempts(&self.finished).await?;
            self.finished.clear();
        }
        Ok(())
    }

    /// A request whose task panicked is retried when its lease expires.
    fn record_result(&mut self, ended: Result<(Id, Attempt), JoinError>) {
        self.webhooks.remove(&ended.as_ref().map_or_else(JoinError::id, |(id, _)| *id));
        self.finished.extend(ended.map(|(_, attempt)| attempt));
    }
}

async fn attempt(sender: Arc<WebhookClient>, delivery: OutgoingDelivery) -> Attempt {
    let response = sender.send(&delivery.url, delivery.id, &delivery.secrets, &delivery.body).await;
    Attempt { delivery, response: response.map(|(status, retry_after)| Response { status, retry_after }) }
}
