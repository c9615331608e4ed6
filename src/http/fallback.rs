//! 404 and 405 responses for requests that match no route.

use actix_web::dev::ResourceDef;
use actix_web::error::InternalError;
use actix_web::http::{StatusCode, header};
use actix_web::web::{Data, PathConfig};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use serde_json::{Value, json};

use super::shared::extract::LANG;
use super::shared::problem::Problem;
use crate::service::ServiceError;

/// The documented paths and their operations, used to tell a wrong method from an unknown path.
pub struct KnownRoutes(Vec<(ResourceDef, Vec<Operation>)>);

pub struct Operation {
    method: String,
    pub takes_body: bool,
    pub takes_query: bool,
}

impl KnownRoutes {
    pub fn of(document: &Value) -> Self {
        let operations = |item: &Value| item.as_object().into_iter().flatten().map(Operation::of).collect();
        let paths = document["paths"].as_object().into_iter().flatten();
        let mut routes: Vec<_> =
            paths.map(|(path, item)| (ResourceDef::new(path.as_str()), operations(item))).collect();
        routes.extend(
            ["/openapi.json", "/metrics"].map(|path| (ResourceDef::new(path), operations(&json!({"get": {}})))),
        );
        // A literal path takes precedence over one with a parameter in the same position.
        routes.sort_by_key(|(path, _)| path.pattern().map(|pattern| pattern.matches('{').count()));
        Self(routes)
    }

    pub fn operation(&self, request: &HttpRequest) -> Option<&Operation> {
        self.operations_at(request)?.iter().find(|operation| request.method().as_str() == operation.method)
    }

    fn operations_at(&self, request: &HttpRequest) -> Option<&[Operation]> {
        // The path as the router sees it, with unnecessary percent-encoding decoded.
        let path = request.match_info().as_str();
        let could_match = |pattern: &str| pattern.ends_with('}') || pattern.as_bytes().last() == path.as_bytes().last();
        let matches = |route: &ResourceDef| route.pattern().is_some_and(could_match) && route.is_match(path);
        self.0.iter().find(|(route, _)| matches(route)).map(|(_, operations)| operations.as_slice())
    }
}

impl Operation {
    fn of((method, operation): (&String, &Value)) -> Self {
        let is_route_parameter = |parameter: &Value| parameter["in"] == "query" && parameter["name"] != LANG;
        Self {
            method: method.to_uppercase(),
            takes_body: !operation["requestBody"].is_null(),
            takes_query: operation["parameters"].as_array().is_some_and(|all| all.iter().any(is_route_parameter)),
        }
    }
}

pub async fn not_found(request: HttpRequest) -> HttpResponse {
    wrong_method(&request).unwrap_or_else(|| {
        Problem::new(StatusCode::NOT_FOUND, "not_found", "there is no such route: /docs lists them all")
            .error_response()
    })
}

/// A malformed path parameter gives 404, or 405 if the same path is a literal route of another method.
pub fn path_config() -> PathConfig {
    PathConfig::default().error_handler(|error, request| match wrong_method(request) {
        Some(response) => InternalError::from_response(error, response).into(),
        None => ServiceError::not_found("thing at this address").into(),
    })
}

fn wrong_method(request: &HttpRequest) -> Option<HttpResponse> {
    let known = request.app_data::<Data<KnownRoutes>>()?;
    if known.operation(request).is_some() {
        return None;
    }
    let with_head = |operation: &'_ Operation| {
        if operation.method == "GET" { "GET, HEAD".into() } else { operation.method.clone() }
    };
    let allowed = known.operations_at(request)?.iter().map(with_head).collect::<Vec<String>>().join(", ");
    let detail = format!("this route takes {allowed}, not {}", request.method());
    let mut response = Problem::new(StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed", detail).error_response();
    response.headers_mut().insert(header::ALLOW, allowed.parse().ok()?);
    Some(response)
}
