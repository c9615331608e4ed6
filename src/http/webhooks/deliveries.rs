//! Seeing what a webhook was sent, and having it sent again.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::WebhookPath;
use crate::http::shared::extract::{Body, Query};
use crate::service::webhooks::{DeliveriesQuery, DeliveryView, Replay, Replayed};
use crate::service::{App, Page, Result, Service};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct DeliveryPath {
    /// The webhook's id.
    id: Uuid,
    /// The delivery's id, which is its `webhook-id` header.
    delivery_id: Uuid,
}

/// List a webhook's deliveries
///
/// They are kept for 14 days.
#[utoipa::path(
    tag = "Webhooks",
    security(("app" = [])),
    params(WebhookPath, DeliveriesQuery),
    responses((status = OK, description = "The deliveries, newest first", body = Page<DeliveryView>)),
)]
#[get("/v1/webhooks/{id}/deliveries")]
pub async fn list_deliveries(
    service: Data<Service>,
    app: App,
    webhook: Path<WebhookPath>,
    Query(query): Query<DeliveriesQuery>,
) -> Result<Json<Page<DeliveryView>>> {
    service.webhooks.deliveries(app, webhook.id, &query).await.map(Json)
}

/// Send a delivery again
///
/// It goes at once, with the same `webhook-id` and body, and is retried like a new one.
#[utoipa::path(
    tag = "Webhooks",
    security(("app" = [])),
    params(DeliveryPath),
    responses((status = OK, description = "The delivery, pending again", body = DeliveryView)),
)]
#[post("/v1/webhooks/{id}/deliveries/{delivery_id}/replay")]
pub async fn replay_delivery(service: Data<Service>, app: App, path: Path<DeliveryPath>) -> Result<Json<DeliveryView>> {
    service.webhooks.replay_delivery(app, path.id, path.delivery_id).await.map(Json)
}

/// Send everything that a webhook has missed
///
/// Deliveries that have failed, and those that are waiting to be retried, go at once.
#[utoipa::path(
    tag = "Webhooks",
    security(("app" = [])),
    params(WebhookPath),
    request_body(content = Replay, example = json!({"since": "2026-03-01T12:00:00Z"})),
    responses((status = OK, description = "How many are due again", body = Replayed)),
)]
#[post("/v1/webhooks/{id}/replay")]
pub async fn replay_missed_deliveries(
    service: Data<Service>,
    app: App,
    webhook: Path<WebhookPath>,
    Body(replay): Body<Replay>,
) -> Result<Json<Replayed>> {
    service.webhooks.replay_deliveries(app, webhook.id, replay).await.map(Json)
}
