//! The checks that apply to each separately parsed part of a record: its header, and each entry.

use serde_json::Value;

use super::encoded_text::EncodedText;

/// The largest board is far smaller, even when it is indented.
pub(super) const MAX_PART_BYTES: usize = 1 << 20;
/// Brackets, braces, colons and commas. The largest board has about 8,000.
const MAX_PUNCTUATION: usize = 32_768;
/// The longest name has 720 bytes when every character is escaped.
const MAX_STRING_BYTES: usize = 4096;

/// Rejects JSON with more values or longer strings than any valid part has. Parsing it, or quoting it in an error,
/// would take many times its size in memory.
pub(super) fn check_size(json: &str) -> Result<(), String> {
    if json.len() <= MAX_STRING_BYTES {
        return Ok(());
    }
    let (mut marks, mut open_quote) = (0, None);
    for (at, mark) in EncodedText::from(json).punctuation() {
        match (mark, open_quote.take()) {
            (b'"', None) => open_quote = Some(at),
            (b'"', Some(open)) if at - open - 1 > MAX_STRING_BYTES => {
                return Err(format!("a string of more than {MAX_STRING_BYTES} bytes"));
            }
            (b'"', Some(_)) => {}
            _ if marks == MAX_PUNCTUATION => return Err("far more values than any game needs".into()),
            _ => marks += 1,
        }
    }
    Ok(())
}

/// Finds a field that is in the file but not in the parsed value, and whose value `matters`. Such a field is never
/// verified, but a reader of a verified record would assume that it was.
pub(super) fn find_ignored_field<'a>(
    in_file: &'a Value,
    parsed: &Value,
    matters: fn(&Value) -> bool,
) -> Option<&'a str> {
    match in_file {
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(index, item)| find_ignored_field(item, &parsed[index], matters))
        }
        Value::Object(fields) => fields.iter().find_map(|(name, field)| match parsed.get(name) {
            Some(parsed) => find_ignored_field(field, parsed, matters),
            None => matters(field).then_some(name.as_str()),
        }),
        _ => None,
    }
}
