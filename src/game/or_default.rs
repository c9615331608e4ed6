//! Deserializing optional request fields.

use serde::{Deserialize, Deserializer};

/// For `#[serde(default, deserialize_with = …)]`: reads `null` as the default, since some clients send it for whatever
/// is not set.
pub fn or_default<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(field: D) -> Result<T, D::Error> {
    Option::deserialize(field).map(Option::unwrap_or_default)
}
