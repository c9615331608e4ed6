//! A file's JSON in the encoding that it came in. Only small parts of it are ever decoded.

use std::borrow::Cow;
use std::io::{self, Read};
use std::ops::Range;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use serde::de::IgnoredAny;

/// Positions count code units, which are bytes except in UTF-16. All of JSON's syntax is ASCII, one unit a character.
#[derive(Clone, Copy)]
pub(super) struct Text<'a> {
    bytes: &'a [u8],
    encoding: &'static Encoding,
    unit_bytes: usize,
}

/// UTF-8 or UTF-16, with or without a byte order mark, or else Windows' own encoding.
pub(super) fn encoding_of(file: &[u8]) -> &'static Encoding {
    // JSON begins with an ASCII character, so a zero byte beside it gives UTF-16 away.
    match (Encoding::for_bom(file), file) {
        (Some((marked, _)), _) => marked,
        (None, [0, ..]) => UTF_16BE,
        (None, [_, 0, ..]) => UTF_16LE,
        _ if str::from_utf8(file).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}

impl<'a> Text<'a> {
    pub fn new(file: &'a [u8], encoding: &'static Encoding) -> Self {
        let mark = Encoding::for_bom(file).map_or(0, |(_, length)| length);
        Self { bytes: &file[mark..], encoding, unit_bytes: if encoding.is_ascii_compatible() { 1 } else { 2 } }
    }

    pub fn len(&self) -> usize {
        self.bytes.len().div_ceil(self.unit_bytes)
    }

    /// The unit at a position if it is ASCII, and otherwise some byte that is not.
    fn unit(&self, at: usize) -> u8 {
        if self.unit_bytes == 1 {
            return self.bytes[at];
        }
        match self.bytes[2 * at..] {
            [0, low, ..] if self.encoding == UTF_16BE => low,
            [low, 0, ..] if self.encoding == UTF_16LE => low,
            _ => u8::MAX,
        }
    }

    pub fn decode(&self, range: Range<usize>) -> Cow<'a, str> {
        let end = self.bytes.len().min(range.end * self.unit_bytes);
        self.encoding.decode_without_bom_handling(&self.bytes[end.min(range.start * self.unit_bytes)..end]).0
    }

    pub fn trim(&self, range: Range<usize>) -> Range<usize> {
        let is_filled = |&at: &usize| !self.unit(at).is_ascii_whitespace();
        let start = range.clone().find(is_filled).unwrap_or(range.end);
        start..(start..range.end).rfind(is_filled).map_or(start, |last| last + 1)
    }

    /// The brackets, braces, colons and commas outside strings, and the quotes around strings, with their positions.
    pub fn punctuation(self) -> impl Iterator<Item = (usize, u8)> {
        let (mut next, length, mut in_string) = (0, self.len(), false);
        std::iter::from_fn(move || {
            while next < length {
                let (at, unit) = (next, self.unit(next));
                next += 1;
                match unit {
                    b'\\' if in_string => next += 1,
                    b'"' => {
                        in_string = !in_string;
                        return Some((at, unit));
                    }
                    b'[' | b']' | b'{' | b'}' | b':' | b',' if !in_string => return Some((at, unit)),
                    _ => {}
                }
            }
            None
        })
    }

    /// It keeps one byte for each level of nesting, and nothing else.
    pub fn check_syntax(self) -> Result<(), String> {
        let checked: serde_json::Result<IgnoredAny> = match self.unit_bytes {
            1 => serde_json::from_slice(self.bytes),
            _ => serde_json::from_reader(Units { text: self, left: 0..self.len() }),
        };
        checked.map(drop).map_err(|error| self.syntax_fault(&error))
    }

    /// A record is one long line, so a column is little help without the text that stands there.
    fn syntax_fault(&self, error: &serde_json::Error) -> String {
        const REACH: usize = 16;
        if self.trim(0..self.len()).is_empty() {
            return "the file is empty".into();
        }
        if error.is_eof() {
            return format!("it is cut short: {error}");
        }
        let mut line_ends = (0..self.len()).filter(|&at| self.unit(at) == b'\n');
        let line = error.line().checked_sub(2).and_then(|index| line_ends.nth(index)).map_or(0, |end| end + 1);
        let around = self.decode(line + error.column().saturating_sub(REACH)..line + error.column() + REACH);
        // A character that was cut in two is decoded as the replacement character.
        let near = around.lines().next().unwrap_or_default().trim_matches(char::REPLACEMENT_CHARACTER).trim();
        format!("{error}, near `{}`", near.replace(char::is_control, " "))
    }
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self { bytes: text.as_bytes(), encoding: UTF_8, unit_bytes: 1 }
    }
}

/// Reads a text as one byte for each unit, which has the same syntax.
struct Units<'a> {
    text: Text<'a>,
    left: Range<usize>,
}

impl Read for Units<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(byte) = buffer.first_mut() else { return Ok(0) };
        Ok(self.left.next().map_or(0, |at| {
            *byte = self.text.unit(at);
            1
        }))
    }
}
