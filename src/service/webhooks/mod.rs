//! Apps' webhooks and their deliveries.

mod deliveries;
mod dispatch;
mod endpoints;
mod message;
mod validate;

pub use self::deliveries::{DeliveriesQuery, DeliveryView, Replay, Replayed};
pub use self::dispatch::{ATTEMPT_TIMEOUT, Attempt, OutgoingDelivery, Response};
pub use self::endpoints::{NewWebhook, Rotation, WebhookChanges, WebhookView, WebhookWithSecret};
use super::Shared;
use super::shared::idempotency::Idempotency;
use crate::store::DbPool;

/// Manages apps' webhooks and their deliveries.
pub struct Webhooks {
    pool: DbPool,
    idempotency: Idempotency,
}

impl Webhooks {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { pool: shared.pool.clone(), idempotency: shared.idempotency.clone() }
    }
}
