//! Apps' webhooks: registering them, seeing what they were sent, and deciding what to send next.

mod choices;
mod deliveries;
mod dispatch;
mod endpoints;
mod message;

pub use self::deliveries::{DeliveriesQuery, DeliveryView, Replay, Replayed};
pub use self::dispatch::{Attempt, LONGEST_ATTEMPT, Parcel, Response};
pub use self::endpoints::{NewWebhook, Rotation, WebhookChanges, WebhookView, WebhookWithSecret};
use super::Shared;
use super::shared::idempotency::Idempotency;
use crate::store::Pool;

/// Manages apps' webhooks and their deliveries.
pub struct Webhooks {
    pool: Pool,
    idempotency: Idempotency,
}

impl Webhooks {
    pub(super) fn new(shared: &Shared) -> Self {
        Self { pool: shared.pool.clone(), idempotency: shared.idempotency.clone() }
    }
}
