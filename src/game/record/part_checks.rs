//! What is asked of each part of a record: of an entry, and of all that surrounds the entries.

use serde_json::Value;

use super::text::Text;

/// In bytes. The largest board, indented, is far below it.
pub(super) const LARGEST_PART: usize = 1 << 20;
/// Brackets, braces, colons and commas. The largest board has about 8,000.
const MOST_MARKS: usize = 32_768;
/// In bytes. The longest name, with every character escaped, has 720.
const LONGEST_STRING: usize = 4096;

/// Refuses what no sound part holds, and what would take many times its size to parse or to quote in an error.
pub(super) fn check_size(json: &str) -> Result<(), String> {
    if json.len() <= LONGEST_STRING {
        return Ok(());
    }
    let (mut marks, mut open_quote) = (0, None);
    for (at, mark) in Text::from(json).punctuation() {
        match (mark, open_quote.take()) {
            (b'"', None) => open_quote = Some(at),
            (b'"', Some(open)) if at - open - 1 > LONGEST_STRING => {
                return Err(format!("a string of more than {LONGEST_STRING} bytes"));
            }
            (b'"', Some(_)) => {}
            _ if marks == MOST_MARKS => return Err("far more values than any game needs".into()),
            _ => marks += 1,
        }
    }
    Ok(())
}

/// A field that reading dropped, and whose value `counts`. It would not be checked, yet would seem to have been.
pub(super) fn unread_field<'a>(written: &'a Value, read: &Value, counts: fn(&Value) -> bool) -> Option<&'a str> {
    match written {
        Value::Array(items) => {
            items.iter().enumerate().find_map(|(index, item)| unread_field(item, &read[index], counts))
        }
        Value::Object(fields) => fields.iter().find_map(|(name, field)| match read.get(name) {
            Some(read) => unread_field(field, read, counts),
            None => counts(field).then_some(name.as_str()),
        }),
        _ => None,
    }
}
