//! OpenAPI 3.1 cannot describe a stream's events. Some tools take its schema for each event's and others for the whole
//! text's, so it has none, and its operation's description says what comes.

use serde_json::{Value, json};

use super::operations;

pub fn untype(document: &mut Value) {
    for operation in operations(document) {
        if let Some(stream) = operation.pointer_mut("/responses/200/content/text~1event-stream") {
            *stream = json!({});
        }
    }
}
