//! Encoding the headers that contain text chosen by users, such as names.

use data_encoding::BASE64;
use lettre::message::header::{HeaderName, HeaderValue};

use crate::present::mail::one_line;

/// With this many bytes in each encoded word, a line stays within the 76 characters that RFC 2047 allows.
const MAX_ENCODED_WORD_BYTES: usize = 39;

pub fn plain(header: &'static str, value: &str) -> HeaderValue {
    HeaderValue::new(HeaderName::new_from_ascii_str(header), value.to_owned())
}

/// lettre leaves printable ASCII as it is, so a name that looks like an encoded word would be decoded by the reader's
/// client. Encoding such a subject whole keeps it as it was typed.
pub fn subject(text: &str) -> HeaderValue {
    let text = one_line(text);
    if text.contains("=?") { pre_encoded("Subject", &text, encoded_words(&text)) } else { plain("Subject", &text) }
}

/// Formats `"name" <address>`. lettre is not used for this: it leaves a name with a dot unquoted, which RFC 5322
/// forbids, and lets the line of an encoded name grow too long.
pub fn mailbox(header: &'static str, name: &str, address: &str) -> HeaderValue {
    let name = one_line(name);
    let value = if name.is_ascii() && !name.contains("=?") {
        format!("\"{}\" <{address}>", name.replace('\\', "\\\\").replace('"', "\\\""))
    } else {
        format!("{}\r\n <{address}>", encoded_words(&name))
    };
    pre_encoded(header, address, value)
}

fn pre_encoded(header: &'static str, raw_value: &str, value: String) -> HeaderValue {
    HeaderValue::dangerous_new_pre_encoded(HeaderName::new_from_ascii_str(header), raw_value.to_owned(), value)
}

/// Encodes text as RFC 2047 encoded words, one on each line, without splitting a character.
fn encoded_words(mut text: &str) -> String {
    let mut words = Vec::new();
    while !text.is_empty() {
        let (word, rest) = text.split_at(text.floor_char_boundary(MAX_ENCODED_WORD_BYTES));
        words.push(format!("=?utf-8?b?{}?=", BASE64.encode(word.as_bytes())));
        text = rest;
    }
    words.join("\r\n ")
}
