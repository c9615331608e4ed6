//! The body of a webhook request.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::game::DateTime;
use crate::service::events::{Event, EventType};
use crate::service::{Result, ServiceError};

/// The body of a webhook request. It is the same in every attempt.
#[derive(Serialize, ToSchema)]
#[schema(as = WebhookMessage)]
pub(super) struct Message {
    #[serde(rename = "type")]
    #[schema(value_type = EventType)]
    event_type: String,
    /// When it happened.
    timestamp: DateTime,
    #[schema(value_type = Event)]
    data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Tag {
    r#type: String,
}

impl Message {
    pub fn of(event: String, timestamp: DateTime) -> Result<Self> {
        let tag: Tag = serde_json::from_str(&event).map_err(ServiceError::internal)?;
        Ok(Self {
            event_type: tag.r#type,
            timestamp,
            data: RawValue::from_string(event).map_err(ServiceError::internal)?,
        })
    }
}
