//! Converting values to and from JSON columns.

use crate::store::{Error, Result};

pub(in crate::store) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored types have string keys and always serialize")
}

pub(in crate::store) fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::Decode(error.into()))
}
