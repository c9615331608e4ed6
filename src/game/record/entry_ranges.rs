//! Finding where a record's entries are, without parsing them.

use std::ops::Range;

use super::part::LARGEST_PART;
use super::text::Text;
use crate::game::LONGEST_LOG;

#[derive(Default)]
pub(super) struct Outline {
    /// What stands between the brackets of `entries`. Empty if there is no such list.
    pub list: Range<usize>,
    /// Each entry, up to one more than a log may have.
    pub entries: Vec<Range<usize>>,
}

impl Outline {
    /// Refuses a text that is not JSON.
    pub fn of(text: Text) -> Result<Self, String> {
        let mut outline = Self::default();
        // Where the key or the entry now being passed began.
        let mut start = 0;
        let (mut depth, mut key_is_entries, mut in_list) = (0_usize, false, false);
        for (at, mark) in text.punctuation() {
            match (depth, mark) {
                (1, b':') => key_is_entries = outline.list.start == 0 && is_entries(text, start..at),
                (1, b'[') if key_is_entries => (start, outline.list.start, in_list) = (at + 1, at + 1, true),
                (2, b',' | b']') if in_list => {
                    let entry = text.trim(start..at);
                    if !entry.is_empty() && outline.entries.len() <= LONGEST_LOG as usize {
                        outline.entries.push(entry);
                    }
                    (start, outline.list.end, in_list) = (at + 1, at, mark == b',');
                }
                _ => {}
            }
            match mark {
                b'[' | b'{' if depth == LARGEST_PART => return Err(format!("it is nested over {LARGEST_PART} deep")),
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 1 && mark != b'"' {
                start = at + 1;
            }
        }
        text.check_syntax().map(|()| outline)
    }
}

fn is_entries(text: Text, key: Range<usize>) -> bool {
    // A key that comes later than this has too much before it, which is refused.
    key.end <= LARGEST_PART && serde_json::from_str::<String>(&text.decode(key)).is_ok_and(|key| key == "entries")
}
