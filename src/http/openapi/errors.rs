//! The errors that follow from an operation's shape, so that no route has to list them.

use serde_json::{Value, json};

use super::{operations, reference};

pub fn add(document: &mut Value) {
    for operation in operations(document) {
        for (status, description) in implied(operation) {
            let code = description.split(':').next().unwrap_or_default();
            let told = &mut operation["responses"][status]["description"];
            match told.as_str() {
                None => *told = description.into(),
                Some(own) if !own.contains(code) => {
                    *told = format!("{}. Or {description}", own.trim_end_matches('.')).into()
                }
                Some(_) => {}
            }
        }
        for (status, response) in operation["responses"].as_object_mut().into_iter().flatten() {
            if status.as_str() >= "400" && response["content"].is_null() {
                response["content"] = json!({"application/problem+json": {"schema": reference("Problem")}});
            }
            if ["429", "503"].contains(&status.as_str()) {
                response["headers"] =
                    json!({"Retry-After": {"description": "Seconds to wait", "schema": {"type": "integer"}}});
            }
        }
    }
}

fn implied(operation: &Value) -> Vec<(&'static str, &'static str)> {
    let any = |list: &str, test: &dyn Fn(&Value) -> bool| {
        operation[list].as_array().is_some_and(|items| items.iter().any(test))
    };
    let has_body = !operation["requestBody"].is_null();
    let has_credentials = any("security", &|requirement| *requirement != json!({}));
    let has_id = any("parameters", &|parameter| parameter["in"] == "path");
    let is_health_check = any("tags", &|tag| tag == "Service");
    let has_key = any("parameters", &|parameter| parameter["name"] == "Idempotency-Key");
    let errors = [
        (has_body, "400", "`invalid_json`: the body cannot be read"),
        (has_credentials, "401", "`unauthorized`: the credentials are missing, wrong or expired"),
        (has_credentials, "403", "`forbidden`: this is not yours to do"),
        (has_id, "404", "`not_found`: there is no such thing, or it is not yours to see"),
        (has_body, "408", "`timeout`: the body took too long to arrive"),
        (has_key, "409", "`request_in_progress`: a request with this `Idempotency-Key` is still running"),
        (has_body, "413", "`too_large`: the body is over the limit"),
        (has_body, "415", "`unsupported_media_type`: the body has the wrong `Content-Type`"),
        (!is_health_check, "422", "`invalid_value`: `errors` names what is wrong"),
        (true, "429", "`too_many_requests`: a rate limit or a quota has been reached"),
        (true, "500", "`internal`: a fault of the server's, which its log has under the answer's `X-Request-Id`"),
        (true, "503", "`unavailable`: the server is overloaded, or its database is away"),
    ];
    errors.into_iter().filter(|(applies, ..)| *applies).map(|(_, status, description)| (status, description)).collect()
}
