//! Response types and `ETag` handling that several routes share.

use actix_web::body::BoxBody;
use actix_web::http::header::{self, ContentType, ETag, EntityTag, Header, IfNoneMatch};
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, Responder};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::service::{Result, ServiceError, StoredResponse};

/// Responds 201 with the stored body, both to the first request and to retries with the same idempotency key.
impl<T> Responder for StoredResponse<T> {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        HttpResponse::Created().content_type(ContentType::json()).body(self.0)
    }
}

/// Responds with JSON and an `ETag`, or with 304. The tag is a hash of the body, so any change invalidates it.
pub fn json_with_etag(request: &HttpRequest, value: &impl Serialize) -> Result<HttpResponse> {
    let body = serde_json::to_vec(value).map_err(ServiceError::internal)?;
    Ok(match Revalidation::of(request, &body) {
        Revalidation::NotModified(response) => response,
        Revalidation::Modified(mut response) => response.content_type(ContentType::json()).body(body),
    })
}

/// The response to a GET that may have an `If-None-Match` header.
pub enum Revalidation {
    /// A complete 304 response.
    NotModified(HttpResponse),
    /// A 200 response with its `ETag`, which still needs a body.
    Modified(HttpResponseBuilder),
}

impl Revalidation {
    /// The `ETag` is a hash of `fingerprint`, which must change whenever the body would.
    pub fn of(request: &HttpRequest, fingerprint: impl AsRef<[u8]>) -> Self {
        let tag = EntityTag::new_strong(hex::encode(&Sha256::digest(fingerprint)[..12]));
        let is_match = match IfNoneMatch::parse(request) {
            Ok(IfNoneMatch::Any) => true,
            Ok(IfNoneMatch::Items(tags)) => tags.iter().any(|cached| cached.weak_eq(&tag)),
            Err(_) => false,
        };
        let mut response = if is_match { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        response.insert_header(ETag(tag)).insert_header((header::CACHE_CONTROL, "private, no-cache"));
        if is_match { Self::NotModified(response.finish()) } else { Self::Modified(response) }
    }
}
