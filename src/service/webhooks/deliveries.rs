//! Listing and replaying a webhook's deliveries.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Webhooks;
use super::message::Message;
use crate::game::DateTime;
use crate::service::{App, Cursor, Limit, Page, Result, ServiceError};
use crate::store::webhooks::deliveries::{self, Delivery};

const RETENTION_DAYS: i32 = 14;

/// A delivery is `pending` until it has `succeeded`, or has `failed` with no retries left.
#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryStatus {
    Pending,
    Succeeded,
    Failed,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DeliveriesQuery {
    /// Only deliveries with this status.
    status: Option<DeliveryStatus>,
    /// The `next` of the previous page.
    #[param(value_type = Option<String>)]
    cursor: Option<Cursor<Uuid>>,
    #[serde(default)]
    #[param(required = false)]
    limit: Limit,
}

/// The delivery of one event to one webhook.
#[derive(Serialize, ToSchema)]
#[schema(as = Delivery)]
pub struct DeliveryView {
    /// The value of its `webhook-id` header.
    id: Uuid,
    status: DeliveryStatus,
    message: Message,
    /// The number of attempts since it was queued or last replayed.
    #[schema(minimum = 0, example = 1)]
    attempts: i32,
    /// When the last attempt began.
    #[serde(skip_serializing_if = "Option::is_none")]
    attempted_at: Option<DateTime>,
    /// The HTTP status of the last attempt's response.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 204)]
    response_status: Option<i16>,
    /// Why the last attempt got no response.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
    /// Present while the delivery is pending.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_attempt_at: Option<DateTime>,
}

/// Which missed deliveries to send again.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = DeliveryReplay)]
pub struct Replay {
    /// Only events from this time on.
    since: Option<DateTime>,
}

/// How many deliveries were queued again.
#[derive(Serialize, ToSchema)]
#[schema(as = ReplayedDeliveries)]
pub struct Replayed {
    #[schema(example = 12)]
    count: u64,
}

impl Webhooks {
    pub async fn deliveries(&self, app: App, webhook: Uuid, query: &DeliveriesQuery) -> Result<Page<DeliveryView>> {
        self.webhook(app, webhook).await?;
        let (status, before) = (query.status.map(DeliveryStatus::as_str), query.cursor.map(|cursor| cursor.0));
        let found = deliveries::list(&self.pool, webhook, status, before, query.limit.plus_one()).await?;
        let views = found.into_iter().map(DeliveryView::of).collect::<Result<_>>()?;
        Ok(Page::by_key(views, query.limit, |delivery: &DeliveryView| delivery.id))
    }

    pub async fn replay_delivery(&self, app: App, webhook: Uuid, id: Uuid) -> Result<DeliveryView> {
        self.webhook(app, webhook).await?;
        DeliveryView::of(
            deliveries::replay(&self.pool, webhook, id).await?.ok_or_else(|| ServiceError::not_found("delivery"))?,
        )
    }

    pub async fn replay_deliveries(&self, app: App, webhook: Uuid, replay: Replay) -> Result<Replayed> {
        self.webhook(app, webhook).await?;
        // Postgres cannot store every year that a client can send, and no event is that old.
        let since = replay.since.filter(|&since| since > DateTime::UNIX_EPOCH);
        Ok(Replayed { count: deliveries::replay_missed(&self.pool, webhook, since).await? })
    }

    pub(in crate::service) async fn prune_deliveries(&self) -> Result<()> {
        Ok(deliveries::prune(&self.pool, RETENTION_DAYS).await?)
    }
}

impl DeliveryStatus {
    pub(super) fn as_str(self) -> &'static str {
        match self {
            Self::Pending => "pending",
            Self::Succeeded => "succeeded",
            Self::Failed => "failed",
        }
    }
}

impl DeliveryView {
    fn of(delivery: Delivery) -> Result<Self> {
        Ok(Self {
            id: delivery.id,
            status: serde_json::from_value(delivery.status.into()).map_err(ServiceError::internal)?,
            message: Message::of(delivery.event, delivery.at)?,
            attempts: delivery.attempts,
            attempted_at: delivery.attempted_at,
            response_status: delivery.response_status,
            error: delivery.error,
            next_attempt_at: delivery.due_at,
        })
    }
}
