//! Opaque pagination cursors.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::IntoParams;

use crate::service::{Limit, Page};

/// The sort key of the last item that a client has seen.
#[derive(Clone, Copy)]
pub struct Cursor<K>(pub K);

impl<'de, K: DeserializeOwned> Deserialize<'de> for Cursor<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = BASE64_URL_SAFE_NO_PAD.decode(String::deserialize(deserializer)?).ok();
        let key = json.and_then(|json| serde_json::from_slice(&json).ok());
        key.map(Self).ok_or_else(|| D::Error::custom("this is no cursor of this list: send a page's `next` unchanged"))
    }
}

/// Encodes a sort key as a page's `next`.
pub fn encode(key: &impl Serialize) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(serde_json::to_vec(key).expect("a sort key is plain data"))
}

impl<T> Page<T> {
    /// Like [`Page::of`], with the last item's sort key as a [`Cursor`].
    pub fn by_key<K: Serialize>(items: Vec<T>, limit: Limit, key: impl FnOnce(&T) -> K) -> Self {
        Self::of(items, limit, |last| encode(&key(last)))
    }

    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page { items: self.items.into_iter().map(convert).collect(), next: self.next }
    }
}

/// The query parameters of a list that has no filters.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, bound = "K: DeserializeOwned")]
pub struct Paging<K> {
    cursor: Option<Cursor<K>>,
    #[serde(default)]
    pub limit: Limit,
}

impl<K: Copy> Paging<K> {
    pub fn last_seen(&self) -> Option<K> {
        self.cursor.map(|cursor| cursor.0)
    }
}

/// Describes [`Paging`] in the OpenAPI document, whatever its key.
#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "it only describes the parameters of a `Paging`")]
pub struct PagingParams {
    /// The `next` of the previous page.
    #[param(nullable = false)]
    cursor: Option<String>,
    #[param(required = false)]
    limit: Limit,
}
