//! Reading a record's file. Entries are parsed one at a time, so that a bad one is named and none can fill the memory.

use std::fmt;
use std::ops::Range;

use encoding_rs::Encoding;
use serde::de::{IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::outline::Outline;
use super::part::{LARGEST_PART, check_size, unread_field};
use super::text::{Text, encoding_of};
use super::{FORMAT, Record, RecordError, VERSION};
use crate::game::{Entry, LONGEST_LOG};
use crate::rules::Invalid;

/// The entries of a record's file, each read when it is asked for.
pub struct Entries<File> {
    file: File,
    encoding: &'static Encoding,
    unread: std::iter::Zip<Range<u32>, std::vec::IntoIter<Range<usize>>>,
}

/// What says whether the rest is worth reading.
#[derive(Deserialize)]
#[serde(expecting = "an object, as GET /v1/games/{id}/record gives")]
struct Format<'a> {
    format: String,
    version: u32,
    #[serde(borrow)]
    entries: &'a RawValue,
}

impl Record {
    /// The heading and the entries of a file, as any editor may have saved it. Neither has been verified.
    pub fn read<File: AsRef<[u8]>>(file: File) -> Result<(Self, Entries<File>), RecordError> {
        let encoding = encoding_of(file.as_ref());
        let text = Text::new(file.as_ref(), encoding);
        let outline = Outline::of(text).map_err(RecordError::NotJson)?;
        let heading = heading(text, &outline)?;
        Ok((heading, Entries { file, encoding, unread: (0..LONGEST_LOG).zip(outline.entries) }))
    }
}

impl<File: AsRef<[u8]>> Iterator for Entries<File> {
    type Item = Result<Entry, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let (seq, range) = self.unread.next()?;
        let read = entry(Text::new(self.file.as_ref(), self.encoding), range);
        Some(read.map_err(|detail| RecordError::Unsound { seq, detail }))
    }
}

fn heading(text: Text, Outline { list, entries }: &Outline) -> Result<Record, RecordError> {
    let refuse = |pointer: &str, detail: String| RecordError::NotARecord { pointer: pointer.into(), detail };
    let too_large = |what: &str| refuse("", format!("it has {what} outside its entries"));
    let (before, after) = (text.trim(0..list.start), text.trim(list.end..text.len()));
    let json = (before.len() + after.len() <= LARGEST_PART)
        .then(|| text.decode(before) + text.decode(after))
        .filter(|json| json.len() <= LARGEST_PART)
        .ok_or_else(|| too_large("more than 1 MiB"))?;
    check_size(&json).map_err(|excess| too_large(&excess))?;
    let Format { format, version, entries: emptied } = read(&json)?;
    if format != FORMAT {
        return Err(refuse("/format", format!("its format must be `{FORMAT}`")));
    }
    if version != VERSION {
        return Err(refuse("/version", format!("its version is {version}, and this program reads {VERSION}")));
    }
    emptied.deserialize_seq(EmptiedList).map_err(|error| refuse("/entries", error.to_string()))?;
    if entries.len() > LONGEST_LOG as usize {
        return Err(refuse("/entries", format!("a log has at most {LONGEST_LOG} entries")));
    }
    let heading: Record = read(&json)?;
    // The rest of the heading refuses unknown fields as it is read.
    if let Some(field) = unread_field(&read::<Value>(&json)?["rules"], &json!(heading.rules), |value| !value.is_null())
    {
        let detail = format!("its rules are not those at the head of the record, in which `{field}` does not belong");
        return Err(RecordError::Unsound { seq: 0, detail });
    }
    Ok(heading)
}

fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, RecordError> {
    serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(json)).map_err(|error| {
        let Invalid { pointer, detail } = Invalid::unreadable("", error.path(), error.inner());
        RecordError::NotARecord { pointer, detail }
    })
}

/// Passes over the entries while the heading is read.
pub(super) fn read_later<'de, D: Deserializer<'de>>(entries: D) -> Result<Vec<Entry>, D::Error> {
    IgnoredAny::deserialize(entries).map(|_| Vec::new())
}

/// The list that the entries have been cut out of.
struct EmptiedList;

impl<'de> Visitor<'de> for EmptiedList {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of entries")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<(), A::Error> {
        Ok(())
    }
}

fn entry(text: Text, range: Range<usize>) -> Result<Entry, String> {
    let json = (range.len() <= LARGEST_PART).then(|| text.decode(range)).filter(|json| json.len() <= LARGEST_PART);
    let json = json.ok_or("it is larger than 1 MiB")?;
    check_size(&json).map_err(|excess| format!("it cannot be read: it has {excess}"))?;
    match serde_json::from_str::<Entry>(&json) {
        // One that is written just as we write it has no other fields, which is far quicker to see.
        Ok(entry) if serde_json::to_string(&entry).is_ok_and(|ours| ours == json) => Ok(entry),
        // The fields come first, as they are checked on a `Value`, whose errors have paths. It hides a repeated key.
        parsed => check_fields(&json).and_then(|()| parsed.map_err(unreadable)),
    }
}

fn check_fields(json: &str) -> Result<(), String> {
    let written: Value = serde_json::from_str(json).map_err(unreadable)?;
    let entry: Entry = serde_path_to_error::deserialize(&written).map_err(unreadable)?;
    unread_field(&written, &json!(entry), |_| true)
        .map_or(Ok(()), |field| Err(format!("`{field}` does not belong in it")))
}

fn unreadable(error: impl fmt::Display) -> String {
    format!("it cannot be read: {error}")
}
