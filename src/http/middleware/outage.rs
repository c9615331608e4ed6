//! Answering requests that are stuck on a database which neither answers nor hangs up.

use actix_web::Error;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::middleware::Next;
use actix_web::web::Data;

use crate::service::Service;

/// Giving a request up is as safe as its client hanging up.
pub async fn give_up_in_an_outage(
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
