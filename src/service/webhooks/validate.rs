//! Validating a webhook's URL and event types.

use serde::Deserialize;
use url::Url;

use crate::service::events::EventType;

const MAX_URL_LENGTH: usize = 2000;

/// An HTTP or HTTPS URL. Whether its host is allowed is checked when connecting.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub(super) struct WebhookUrl(Url);

/// A non-empty list of event types, without duplicates.
#[derive(Deserialize)]
#[serde(try_from = "Vec<EventType>")]
pub(super) struct EventTypes(pub Vec<String>);

impl WebhookUrl {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }
}

impl TryFrom<String> for WebhookUrl {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or("give an address that begins with https:// or http://")?;
        if !url.username().is_empty() || url.password().is_some() {
            return Err("leave out the username and password: the signature proves who is calling".into());
        }
        if url.as_str().len() > MAX_URL_LENGTH {
            return Err(format!("an address has at most {MAX_URL_LENGTH} characters"));
        }
        Ok(Self(url))
    }
}

impl TryFrom<Vec<EventType>> for EventTypes {
    type Error = &'static str;

    fn try_from(chosen: Vec<EventType>) -> Result<Self, Self::Error> {
        let mut names: Vec<_> = chosen.into_iter().map(|chosen| chosen.name).collect();
        names.sort_unstable();
        names.dedup();
        if names.is_empty() { Err("choose at least one event") } else { Ok(Self(names)) }
    }
}
