//! Query parameters.

use std::borrow::Cow;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;
use url::form_urlencoded;

use crate::rules::Invalid;
use crate::service::ServiceError;

/// The tokens are credentials. Other extractors read them, and [`Query`] ignores them.
const WATCH_TOKEN: &str = "watch_token";
pub(super) const STREAM_TOKEN: &str = "stream_token";
/// Read together with `Accept-Language` by another extractor. [`Query`] ignores it.
pub const LANG: &str = "lang";

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = ServiceError;
    type Future = Ready<Result<Self, ServiceError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let is_route_parameter =
            |(name, _): &(Cow<str>, Cow<str>)| ![WATCH_TOKEN, STREAM_TOKEN, LANG].contains(&&**name);
        let mut query = form_urlencoded::Serializer::new(String::new());
        let query = query.extend_pairs(pairs(request).filter(is_route_parameter)).finish();
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(form_urlencoded::parse(
            query.as_bytes(),
        )));
        ready(parsed.map(Self).map_err(|error| Invalid::unreadable("", error.path(), error.inner()).into()))
    }
}

pub(super) fn watch_token(request: &HttpRequest) -> Option<String> {
    parameter(request, WATCH_TOKEN)
}

pub(super) fn parameter(request: &HttpRequest, wanted: &str) -> Option<String> {
    pairs(request).find(|(name, _)| name == wanted).map(|(_, value)| value.into_owned())
}

fn pairs(request: &HttpRequest) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
    form_urlencoded::parse(request.query_string().as_bytes())
}
