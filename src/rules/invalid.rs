use std::fmt::Display;

use serde::{Deserialize, Serialize};
use serde_path_to_error::{Path, Segment};

/// Phrases in serde's and other parsers' error messages, each with a replacement that an API client can understand.
const MESSAGE_REPLACEMENTS: [(&str, &str); 8] = [
    ("expected u8", "expected a whole number from 0 to 255"),
    ("expected u16", "expected a whole number from 0 to 65535"),
    ("expected u32", "expected a whole number from 0 to 4294967295"),
    ("expected string or map", "expected one of its values as a string"),
    ("invalid digit found in string", "expected a whole number"),
    ("cannot parse integer from empty string", "expected a whole number"),
    ("input contains invalid characters", "expected a time such as 2030-01-31T18:00:00Z"),
    ("premature end of input", "expected a time such as 2030-01-31T18:00:00Z"),
];

/// A validation error in rules, seats or a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{pointer}: {detail}")]
pub struct Invalid {
    /// A JSON pointer to the invalid value, beginning `/rules`, `/seats` or `/position`.
    pub pointer: String,
    /// What is wrong with it.
    pub detail: String,
}

impl Invalid {
    pub(super) fn new(pointer: impl Display, detail: impl Display) -> Self {
        Self { pointer: pointer.to_string(), detail: detail.to_string() }
    }

    /// Converts a deserialization error. The pointer is `root` followed by `path`, the field that failed to parse.
    #[doc(hidden)]
    pub fn unreadable(root: &str, path: &Path, message: impl Display) -> Self {
        let step = |segment: &Segment| match segment {
            Segment::Seq { index } => Some(format!("/{index}")),
            Segment::Map { key } => Some(format!("/{}", key.replace('~', "~0").replace('/', "~1"))),
            Segment::Enum { .. } | Segment::Unknown => None,
        };
        let mut pointer = path.iter().filter_map(step).fold(root.to_owned(), |pointer, step| pointer + &step);
        let message =
            MESSAGE_REPLACEMENTS.iter().fold(message.to_string(), |text, (rust, plain)| text.replace(rust, plain));
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        if let Some(missing) = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`')) {
            pointer = format!("{pointer}/{missing}");
        }
        let detail = pointer.strip_prefix('/').map_or(message.to_owned(), |field| format!("`{field}`: {message}"));
        Self { pointer, detail }
    }
}

/// Returns an [`Invalid`] with this pointer and detail, both format strings, unless the condition holds.
macro_rules! require {
    ($condition:expr, $pointer:literal, $($detail:tt)+) => {
        if !$condition {
            return Err($crate::rules::Invalid::new(format_args!($pointer), format_args!($($detail)+)));
        }
    };
}
pub(super) use require;
