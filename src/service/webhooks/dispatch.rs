//! Which deliveries to attempt now, and what follows from each attempt.

use std::collections::HashMap;
use std::time::Duration;

use uuid::Uuid;

use super::Webhooks;
use super::deliveries::DeliveryStatus;
use super::message::Message;
use crate::service::{Result, ServiceError};
use crate::store::webhooks::deliveries::{self, Claimed, Settled};
use crate::store::webhooks::{self};

pub const LONGEST_ATTEMPT: Duration = Duration::from_secs(15);
/// After this long, an attempt whose server has died is made again.
const LEASE: Duration = Duration::from_secs(20);
/// How many requests one server has open to one webhook.
const AT_ONCE: i32 = 16;
/// The same for all of one app's webhooks, which share it evenly.
const AT_ONCE_PER_APP: i32 = 64;

const MINUTE: u64 = 60;
const HOUR: u64 = 3600;
/// The seconds to wait after each failure: soon at first, as a late push is of little use, and three days in all.
const BACKOFF: [u64; 13] =
    [1, 3, 10, 20, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 14 * HOUR, 18 * HOUR, 22 * HOUR];
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(HOUR);
const GONE: u16 = 410;

/// A delivery that has been claimed, ready to be sent.
pub struct Parcel {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub url: String,
    pub secrets: Vec<Vec<u8>>,
    pub body: String,
    attempts: i32,
}

pub struct Attempt {
    pub parcel: Parcel,
    /// Or why there was none.
    pub response: Result<Response, String>,
}

pub struct Response {
    pub status: u16,
    pub retry_after: Option<Duration>,
}

impl Webhooks {
    /// What is due, given how many requests to each webhook this server is `busy` with.
    pub async fn claim_deliveries(&self, busy: &HashMap<Uuid, i32>) -> Result<Vec<Parcel>> {
        let mut claimed = deliveries::claim(&self.pool, busy, AT_ONCE, AT_ONCE_PER_APP, LEASE).await?;
        claimed.sort_unstable_by_key(|delivery| delivery.id);
        let packed = claimed.into_iter().map(Parcel::of);
        let warn = |error: &ServiceError| tracing::error!(%error, "a delivery cannot be read");
        Ok(packed.filter_map(|parcel| parcel.inspect_err(warn).ok()).collect())
    }

    pub async fn settle_deliveries(&self, attempts: &[Attempt]) -> Result<()> {
        for attempt in attempts.iter().filter(|attempt| attempt.status() == Some(GONE)) {
            webhooks::pause(&self.pool, attempt.parcel.webhook_id).await?;
        }
        Ok(deliveries::settle(&self.pool, &attempts.iter().map(Attempt::settled).collect::<Vec<_>>()).await?)
    }
}

impl Parcel {
    fn of(Claimed { webhook_id, id, at, event, attempts, url, secrets }: Claimed) -> Result<Self> {
        let body = serde_json::to_string(&Message::of(event, at)?).map_err(ServiceError::internal)?;
        Ok(Self { webhook_id, id, url, secrets, body, attempts })
    }
}

impl Attempt {
    fn status(&self) -> Option<u16> {
        self.response.as_ref().ok().map(|response| response.status)
    }

    fn settled(&self) -> Settled<'_> {
        let Parcel { webhook_id, id, attempts, .. } = self.parcel;
        let (status, retry_in) = match (self.status(), self.retry_in()) {
            (Some(200..300), _) => (DeliveryStatus::Succeeded, None),
            (_, Some(wait)) => (DeliveryStatus::Pending, Some(wait)),
            (_, None) => (DeliveryStatus::Failed, None),
        };
        let (response_status, error) = (self.status().map(u16::cast_signed), self.response.as_ref().err());
        let (status, error) = (status.as_str(), error.map(String::as_str));
        Settled { webhook_id, id, attempts, status, retry_in, response_status, error }
    }

    fn retry_in(&self) -> Option<Duration> {
        let backoff = Duration::from_secs(*BACKOFF.get(self.parcel.attempts as usize - 1)?);
        let asked = self.response.as_ref().ok().and_then(|response| response.retry_after).unwrap_or_default();
        Some(backoff.max(asked.min(LONGEST_RETRY_AFTER)))
    }
}
