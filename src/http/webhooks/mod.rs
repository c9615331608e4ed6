//! Routes for an app's webhooks and their deliveries.

mod deliveries;
mod endpoints;

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Routes;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct WebhookPath {
    /// The webhook's id.
    id: Uuid,
}

pub fn routes(config: &mut Routes) {
    config
        .service(endpoints::create_webhook)
        .service(endpoints::list_webhooks)
        .service(endpoints::get_webhook)
        .service(endpoints::edit_webhook)
        .service(endpoints::delete_webhook)
        .service(endpoints::rotate_webhook_secret)
        .service(deliveries::list_deliveries)
        .service(deliveries::replay_delivery)
        .service(deliveries::replay_missed_deliveries);
}
