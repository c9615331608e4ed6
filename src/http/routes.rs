//! Route registration, shared by the router and the OpenAPI document.

use actix_web::dev::HttpServiceFactory;
use actix_web::web::ServiceConfig;
use utoipa::openapi::OpenApi;
use utoipa_actix_web::OpenApiFactory;

/// Adds routes to either the router or the document. utoipa's equivalent does both, which costs each HTTP worker
/// megabytes of schemas.
pub enum Routes<'a> {
    Router(&'a mut ServiceConfig),
    Document(&'a mut OpenApi),
}

impl Routes<'_> {
    pub fn service(&mut self, route: impl HttpServiceFactory + OpenApiFactory + 'static) -> &mut Self {
        match self {
            Self::Router(config) => _ = config.service(route),
            Self::Document(api) => {
                let mut schemas = Vec::new();
                route.schemas(&mut schemas);
                api.components.get_or_insert_default().schemas.extend(schemas);
                api.paths.merge(route.paths());
            }
        }
        self
    }
}
