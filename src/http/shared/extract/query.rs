//! Query parameters.

use std::borrow::Cow;
use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest};
use serde::de::DeserializeOwned;
use url::form_urlencoded;

use crate::rules::Invalid;
use crate::service::ServiceError;

/// These are credentials, so they are read with the others and are no route's own parameters.
const WATCH_TOKEN: &str = "watch_token";
pub(super) const STREAM_TOKEN: &str = "stream_token";
/// It is read together with `Accept-Language`, so it is no route's own parameter either.
pub const LANG: &str = "lang";

pub struct Query<T>(pub T);

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = ServiceError;
    type Future = Ready<Result<Self, ServiceError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let is_own = |(name, _): &(Cow<str>, Cow<str>)| ![WATCH_TOKEN, STREAM_TOKEN, LANG].contains(&&**name);
        let mut own = form_urlencoded::Serializer::new(String::new());
        let own = own.extend_pairs(pairs(request).filter(is_own)).finish();
        let parsed = serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(form_urlencoded::parse(
            own.as_bytes(),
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
