//! Carrying deliveries to webhooks. Each request is a task of its own that holds no connection to the database, so one
//! that hangs is in nobody's way.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{Id, JoinError, JoinSet};
use tokio::time::timeout;
use uuid::Uuid;

use super::SOON;
use crate::outbound::webhooks::Sender;
use crate::service::webhooks::{Attempt, LONGEST_ATTEMPT, Parcel, Response};
use crate::service::{Result, Service};

/// How long a server that is stopping waits for answers. A request that it leaves is made again.
const GRACE: Duration = Duration::from_secs(2);

pub struct WebhookWorker {
    sender: Arc<Sender>,
    requests: JoinSet<Attempt>,
    /// Each open request's webhook.
    webhooks: HashMap<Id, Uuid>,
    /// What has yet to be written down, which outlasts an outage of the database.
    finished: Vec<Attempt>,
}

impl WebhookWorker {
    pub fn new(service: &Service) -> Self {
        let sender = Arc::new(Sender::new(&service.settings.webhook_networks, LONGEST_ATTEMPT));
        Self { sender, requests: JoinSet::new(), webhooks: HashMap::new(), finished: Vec::new() }
    }

    /// Writes down what has been answered, sends what is due, and waits a moment for an answer. False if it is idle.
    pub async fn run_once(&mut self, service: &Service) -> Result<bool> {
        self.settle(service).await?;
        let mut busy = HashMap::new();
        self.webhooks.values().for_each(|&webhook| *busy.entry(webhook).or_default() += 1);
        for parcel in service.webhooks.claim_deliveries(&busy).await? {
            let webhook = parcel.webhook_id;
            self.webhooks.insert(self.requests.spawn(attempt(self.sender.clone(), parcel)).id(), webhook);
        }
        let is_busy = !self.requests.is_empty();
        timeout(SOON, self.next_answer()).await.ok();
        if service.stopping.is_cancelled() {
            timeout(GRACE, async { while self.next_answer().await {} }).await.ok();
            self.settle(service).await?;
        }
        Ok(is_busy)
    }

    /// False if no request is open.
    async fn next_answer(&mut self) -> bool {
        self.requests.join_next_with_id().await.map(|ended| self.note(ended)).is_some()
    }

    async fn settle(&mut self, service: &Service) -> Result<()> {
        while let Some(ended) = self.requests.try_join_next_with_id() {
            self.note(ended);
        }
        if !self.finished.is_empty() {
            service.webhooks.settle_deliveries(&self.finished).await?;
            self.finished.clear();
        }
        Ok(())
    }

    /// A request that panicked comes round again when its lease ends.
    fn note(&mut self, ended: Result<(Id, Attempt), JoinError>) {
        self.webhooks.remove(&ended.as_ref().map_or_else(JoinError::id, |(id, _)| *id));
        self.finished.extend(ended.map(|(_, attempt)| attempt));
    }
}

async fn attempt(sender: Arc<Sender>, parcel: Parcel) -> Attempt {
    let answer = sender.send(&parcel.url, parcel.id, &parcel.secrets, &parcel.body).await;
    Attempt { parcel, response: answer.map(|(status, retry_after)| Response { status, retry_after }) }
}
