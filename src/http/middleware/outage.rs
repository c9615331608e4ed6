//! Middleware that cancels requests while the database is unresponsive but has not closed its connections.

use actix_web::Error;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::Data;

use crate::service::Service;

/// Cancelling a request is safe: the same happens when a client disconnects.
pub async fn cancel_during_outage(
    service: Data<Service>,
    request: ServiceRequest,
    next: Next<impl MessageBody>,
) -> Result<ServiceResponse<impl MessageBody>, Error> {
    tokio::select! {
        biased;
        response = next.call(request) => response,
        error = service.health.outage() => Err(error.into()),
    }
}
