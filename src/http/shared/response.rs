//! Shapes of answer that several routes share.

use actix_web::body::BoxBody;
use actix_web::http::header::{self, ContentType, ETag, EntityTag, Header, IfNoneMatch};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, Responder};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::service::{Result, ServiceError, StoredResponse};

/// What a creation answers with, the first time and every time that its key is sent again.
impl<T> Responder for StoredResponse<T> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        HttpResponse::Created().content_type(ContentType::json()).body(self.0)
    }
}

/// JSON with an `ETag`, or 304 if the client has it. The tag is a hash of the very bytes, so it misses no change.
pub fn tagged(request: &HttpRequest, value: &impl Serialize) -> Result<HttpResponse> {
    let body = serde_json::to_vec(value).map_err(ServiceError::internal)?;
    Ok(match Revalidation::of(request, &body) {
        Revalidation::Held(response) => response,
        Revalidation::Wanted(mut response) => response.content_type(ContentType::json()).body(body),
    })
}

/// The answer to a GET that may carry `If-None-Match`.
pub enum Revalidation {
    /// The 304.
    Held(HttpResponse),
    /// A 200 with its `ETag`, which still needs a body.
    Wanted(HttpResponseBuilder),
}

impl Revalidation {
    /// `identity` must change whenever the body would.
    pub fn of(request: &HttpRequest, identity: impl AsRef<[u8]>) -> Self {
        let tag = EntityTag::new_strong(hex::encode(&Sha256::digest(identity)[..12]));
        let has_it = match IfNoneMatch::parse(request) {
            Ok(IfNoneMatch::Any) => true,
            Ok(IfNoneMatch::Items(tags)) => tags.iter().any(|theirs| theirs.weak_eq(&tag)),
            Err(_) => false,
        };
        let mut response = if has_it { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response.insert_header(ETag(tag)).insert_header((header::CACHE_CONTROL, "private, no-cache"));
        if has_it { Self::Held(response.finish()) } else { Self::Wanted(response) }
    }
}
