//! Renames page schemas. utoipa's `Page_Game` contains an inline copy of `Game`, and becomes a `GamePage` that refers
//! to it.

use serde_json::Value;

use super::{operations, reference, schemas};

pub fn rename(document: &mut Value) {
    let components = schemas(document);
    let items: Vec<_> = components.keys().filter_map(|name| name.strip_prefix("Page_")).map(String::from).collect();
    for item in items {
        let mut page = components.remove(&format!("Page_{item}")).unwrap_or_default();
        let copy = std::mem::replace(&mut page["properties"]["items"]["items"], reference(&item));
        components.insert(format!("{item}Page"), page);
        components.entry(item).or_insert(copy);
    }
    for operation in operations(document) {
        let responses = operation["responses"].as_object_mut().into_iter().flatten();
        for schema in responses.filter_map(|(_, response)| response.pointer_mut("/content/application~1json/schema")) {
            if let Some((_, item)) = schema["$ref"].as_str().and_then(|target| target.split_once("/Page_")) {
                *schema = reference(&format!("{item}Page"));
            }
        }
    }
}
