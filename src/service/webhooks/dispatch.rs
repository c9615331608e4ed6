//! Claiming due deliveries, and recording the result of each attempt.

use std::collections::HashMap;
use std::time::Duration;

use uuid::Uuid;

use super::Webhooks;
use super::deliveries::DeliveryStatus;
use super::message::Message;
use crate::service::{Result, ServiceError};
use crate::store::webhooks::deliveries::{self, AttemptResult, ClaimedDelivery};
use crate::store::webhooks::{self};

pub const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(15);
/// An attempt whose server has died is retried after this long.
const LEASE: Duration = Duration::from_secs(20);
/// The maximum number of concurrent requests from one server to one webhook.
const MAX_IN_FLIGHT: i32 = 16;
/// The same for all of an app's webhooks, which share it evenly.
const MAX_IN_FLIGHT_PER_APP: i32 = 64;

const MINUTE: u64 = 60;
const HOUR: u64 = 3600;
/// The seconds to wait after each failure. Early retries are quick because a late event is of little use. They add up
/// to three days.
const BACKOFF: [u64; 13] =
    [1, 3, 10, 20, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 18 * HOUR, 22 * HOUR];
const MAX_RETRY_AFTER: Duration = Duration::from_secs(HOUR);
const GONE: u16 = 410;

/// A claimed delivery, ready to be sent.
pub struct OutgoingDelivery {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub url: String,
    pub secrets: Vec<Vec<u8>>,
    pub body: String,
    attempts: i32,
}

pub struct Attempt {
    pub delivery: OutgoingDelivery,
    /// The response, or why there was none.
    pub response: Result<Response, String>,
}

pub struct Response {
    pub status: u16,
    pub retry_after: Option<Duration>,
}

impl Webhooks {
    /// Claims the due deliveries. `busy` is the number of requests that this server has in flight to each webhook.
    pub async fn claim_deliveries(&self, busy: &HashMap<Uuid, i32>) -> Result<Vec<OutgoingDelivery>> {
        let mut claimed = deliveries::claim(&self.pool, busy, MAX_IN_FLIGHT, MAX_IN_FLIGHT_PER_APP, LEASE).await?;
        claimed.sort_unstable_by_key(|delivery| delivery.id);
        let outgoing = claimed.into_iter().map(OutgoingDelivery::of);
        let log_error = |error: &ServiceError| tracing::error!(%error, "a delivery cannot be read");
        Ok(outgoing.filter_map(|delivery| delivery.inspect_err(log_error).ok()).collect())
    }

    pub async fn record_attempts(&self, attempts: &[Attempt]) -> Result<()> {
        for attempt in attempts.iter().filter(|attempt| attempt.status() == Some(GONE)) {
            webhooks::pause(&self.pool, attempt.delivery.webhook_id).await?;
        }
        Ok(deliveries::save_results(&self.pool, &attempts.iter().map(Attempt::to_result).collect::<Vec<_>>()).await?)
    }
}

impl OutgoingDelivery {
    fn of(ClaimedDelivery { webhook_id, id, at, event, attempts, url, secrets }: ClaimedDelivery) -> Result<Self> {
        let body = serde_json::to_string(&Message::of(event, at)?).map_err(ServiceError::internal)?;
        Ok(Self { webhook_id, id, url, secrets, body, attempts })
    }
}

impl Attempt {
    fn status(&self) -> Option<u16> {
        self.response.as_ref().ok().map(|response| response.status)
    }

    fn to_result(&self) -> AttemptResult<'_> {
        let OutgoingDelivery { webhook_id, id, attempts, .. } = self.delivery;
        let (status, retry_in) = match (self.status(), self.retry_in()) {
            (Some(200..300), _) => (DeliveryStatus::Succeeded, None),
            (_, Some(wait)) => (DeliveryStatus::Pending, Some(wait)),
            (_, None) => (DeliveryStatus::Failed, None),
        };
        let (response_status, error) = (self.status().map(u16::cast_signed), self.response.as_ref().err());
        let (status, error) = (status.as_str(), error.map(String::as_str));
        AttemptResult { webhook_id, id, attempts, status, retry_in, response_status, error }
    }

    fn retry_in(&self) -> Option<Duration> {
        let backoff = Duration::from_secs(*BACKOFF.get(self.delivery.attempts as usize - 1)?);
        let asked = self.response.as_ref().ok().and_then(|response| response.retry_after).unwrap_or_default();
        Some(backoff.max(asked.min(MAX_RETRY_AFTER)))
    }
}
