//! Creating and editing webhooks.

use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Webhooks;
use super::validate::{EventTypes, WebhookUrl};
use crate::game::DateTime;
use crate::service::events::EventType;
use crate::service::shared::random;
use crate::service::{App, IdempotencyKey, Page, Paging, Result, ServiceError, StoredResponse};
use crate::store::webhooks::{self, Webhook};

const MAX_PER_APP: i64 = 20;
const DEFAULT_GRACE_SECONDS: u32 = 24 * 3600;
const MAX_GRACE_SECONDS: u32 = 7 * DEFAULT_GRACE_SECONDS;

/// A webhook to create: a URL, and the event types to send to it.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    #[schema(value_type = String, format = "uri", pattern = "^https?://", max_length = 2000)]
    url: WebhookUrl,
    #[schema(value_type = Vec<EventType>, min_items = 1)]
    events: EventTypes,
    /// Whether to hold its deliveries until it is unpaused.
    #[serde(default, deserialize_with = "crate::game::or_default")]
    paused: bool,
}

/// The fields to change. Fields that are left out keep their values.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookChanges {
    /// Pending deliveries also go to the new URL.
    #[schema(value_type = Option<String>, format = "uri", pattern = "^https?://", max_length = 2000)]
    url: Option<WebhookUrl>,
    #[schema(value_type = Option<Vec<EventType>>, min_items = 1)]
    events: Option<EventTypes>,
    paused: Option<bool>,
}

/// Options for rotating a webhook's secret.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SecretRotation)]
pub struct Rotation {
    /// How long requests are also signed with the old secret. Use 0 if it has leaked.
    #[schema(default = 86400, maximum = 604800)]
    grace_seconds: Option<u32>,
}

/// A URL that an app's events are sent to.
#[derive(Serialize, ToSchema)]
#[schema(as = Webhook)]
pub struct WebhookView {
    id: Uuid,
    #[schema(example = "https://backend.example/cubilete")]
    url: String,
    #[schema(value_type = Vec<EventType>)]
    events: Vec<String>,
    /// While it is paused, its deliveries wait. A 410 response pauses it.
    paused: bool,
    created_at: DateTime,
}

/// A webhook, and its new secret.
#[derive(Serialize, ToSchema)]
pub struct WebhookWithSecret {
    webhook: WebhookView,
    /// The signing secret, in the form that Standard Webhooks libraries take. It is not shown again.
    #[schema(example = "whsec_c2hvd24gb25jZSwgc28ga2VlcCBpdCBzb21ld2hlcmU=")]
    secret: String,
}

impl Webhooks {
    pub async fn create_webhook(
        &self,
        app: App,
        new: NewWebhook,
        key: Option<&IdempotencyKey>,
    ) -> Result<StoredResponse<WebhookWithSecret>> {
        self.idempotency
            .run(app.id, key, async |transaction| {
                if webhooks::lock_and_count(transaction, app.id).await? >= MAX_PER_APP {
                    let detail = format!("an app has at most {MAX_PER_APP} webhooks: delete one first");
                    return Err(ServiceError::conflict("too_many_webhooks", detail));
                }
                let secret = random::bytes();
                let made = webhooks::insert(transaction, app.id, new.url.as_str(), &new.events.0, new.paused, &secret);
                Ok(WebhookWithSecret::of(made.await?, secret))
            })
            .await
    }

    pub async fn list(&self, app: App, paging: &Paging<Uuid>) -> Result<Page<WebhookView>> {
        let found = webhooks::list(&self.pool, app.id, paging.last_seen(), paging.limit.plus_one()).await?;
        Ok(Page::by_key(found, paging.limit, |webhook| webhook.id).map(WebhookView::from))
    }

    pub async fn webhook(&self, app: App, id: Uuid) -> Result<WebhookView> {
        Ok(webhooks::find(&self.pool, app.id, id).await?.ok_or_else(no_such_webhook)?.into())
    }

    pub async fn edit_webhook(&self, app: App, id: Uuid, changes: &WebhookChanges) -> Result<WebhookView> {
        let url = changes.url.as_ref().map(WebhookUrl::as_str);
        let events = changes.events.as_ref().map(|events| events.0.as_slice());
        let edited = webhooks::update(&self.pool, app.id, id, url, events, changes.paused).await?;
        Ok(edited.ok_or_else(no_such_webhook)?.into())
    }

    pub async fn rotate_webhook_secret(
        &self,
        app: App,
        id: Uuid,
        rotation: Rotation,
        key: Option<&IdempotencyKey>,
    ) -> Result<StoredResponse<WebhookWithSecret>> {
        let grace = rotation.grace_seconds.unwrap_or(DEFAULT_GRACE_SECONDS);
        if grace > MAX_GRACE_SECONDS {
            let detail = format!("an old secret signs for at most {MAX_GRACE_SECONDS} seconds (7 days)");
            return Err(ServiceError::invalid("/grace_seconds", detail));
        }
        self.idempotency
            .run(app.id, key, async |transaction| {
                let secret = random::bytes();
                let rotated =
                    webhooks::rotate_secret(transaction, app.id, id, &secret, Duration::from_secs(grace.into()))
                        .await?;
                Ok(WebhookWithSecret::of(rotated.ok_or_else(no_such_webhook)?, secret))
            })
            .await
    }

    pub async fn delete_webhook(&self, app: App, id: Uuid) -> Result<()> {
        webhooks::delete(&self.pool, app.id, id).await?.then_some(()).ok_or_else(no_such_webhook)
    }
}

fn no_such_webhook() -> ServiceError {
    ServiceError::not_found("webhook")
}

impl WebhookWithSecret {
    fn of(webhook: Webhook, secret: [u8; 32]) -> Self {
        Self { webhook: webhook.into(), secret: format!("whsec_{}", BASE64_STANDARD.encode(secret)) }
    }
}

impl From<Webhook> for WebhookView {
    fn from(Webhook { id, url, events, paused, created_at }: Webhook) -> Self {
        Self { id, url, events, paused, created_at }
    }
}
