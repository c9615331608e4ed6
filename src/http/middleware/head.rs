//! Middleware that supports HEAD on every GET route.

use actix_web::Error;
use actix_web::body::{BodySize, BoxBody, MessageBody, SizedStream};
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::Method;
use actix_web::middleware::Next;
use actix_web::web::Bytes;
use futures_util::stream;

/// Routes a HEAD request as a GET. The response body is dropped without being polled, so a stream ends immediately.
pub async fn handle_head(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> Result<ServiceResponse, Error> {
    if request.method() != Method::HEAD {
        return Ok(next.call(request).await?.map_into_boxed_body());
    }
    request.head_mut().method = Method::GET;
    Ok(next.call(request).await?.map_body(|_, body| match body.size() {
        BodySize::Sized(size) => BoxBody::new(SizedStream::new(size, stream::empty::<Result<Bytes, Error>>())),
        BodySize::Stream | BodySize::None => BoxBody::new(actix_web::body::None::new()),
    }))
}
