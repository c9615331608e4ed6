//! The requests that the service makes of an app's webhooks: one for each type of event.

use serde_json::{Value, json};

use crate::service::events::EventType;

pub fn add(document: &mut Value) {
    for event in EventType::all() {
        document["webhooks"][&event.name] = json!({"post": operation(event)});
    }
}

fn operation(EventType { name, description }: &EventType) -> Value {
    let header = |name: &str, description: &str| json!({"name": name, "in": "header", "required": true, "description": description, "schema": {"type": "string"}});
    json!({
        "operationId": format!("on_{}", name.replace('.', "_")),
        // Under the tag of any route, OpenAPI Generator would write these over that tag's class.
        "tags": ["Callbacks"],
        "summary": description.split('.').next(),
        "description": format!("{description} It is sent at least once, and signed as Standard Webhooks says."),
        "security": [],
        "parameters": [
            header("webhook-id", "The event's id, which is the same in every attempt: use it to drop repeats"),
            header("webhook-timestamp", "When this attempt was made, in seconds since 1970"),
            header("webhook-signature", "`v1,` and an HMAC-SHA256 in base64. There are two after a rotation"),
        ],
        "requestBody": {
            "required": true,
            "content": {"application/json": {"schema": {"$ref": "#/components/schemas/WebhookMessage"}}},
        },
        "responses": {
            "2XX": {"description": "Received. Answer within 15 seconds"},
            "410": {"description": "Pauses the webhook"},
            "default": {"description": "It is tried again, for about three days. A redirect is not followed"},
        },
    })
}
