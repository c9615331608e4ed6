//! A minimal MIME parser, which splits a message or a part into headers and body without copying.
//!
//! mail-parser is used only on a few short headers. Given a whole message, it follows attached messages to any depth,
//! so a hostile input could make it use far too much time and memory.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::{Addr, HeaderValue, parsers::MessageStream};

const MAX_HEADERS: usize = 1000;
const MAX_HEADER_BYTES: usize = 2048;
/// How much of a text is read. Our longest mail is a small fraction of this.
pub const MAX_TEXT_BYTES: usize = 512 << 10;

pub struct Part<'a> {
    headers: Vec<(&'a [u8], &'a [u8])>,
    pub body: &'a [u8],
}

/// A `Content-Type`, with its type and subtype in lower case.
pub struct ContentType {
    pub essence: String,
    pub boundary: Option<String>,
    pub charset: Option<String>,
}

impl<'a> Part<'a> {
    pub fn split(raw: &'a [u8]) -> Self {
        let (mut headers, mut start, mut end) = (Vec::new(), 0, 0);
        // The empty line that is added ends the last header of a part that has no body.
        for line in raw.split_inclusive(|&byte| byte == b'\n').chain([&b""[..]]) {
            if !line.starts_with(b" ") && !line.starts_with(b"\t") {
                let header = &raw[start..end.min(start + MAX_HEADER_BYTES)];
                if let Some(colon) = header.iter().position(|&byte| byte == b':')
                    && headers.len() < MAX_HEADERS
                {
                    headers.push((header[..colon].trim_ascii(), header[colon + 1..].trim_ascii()));
                }
                start = end;
            }
            end += line.len();
            if matches!(line, b"\n" | b"\r\n") {
                break;
            }
        }
        Self { headers, body: &raw[end..] }
    }

    /// The values of the headers with this name, as they were written.
    pub fn headers(&self, name: &str) -> impl Iterator<Item = Cow<'a, str>> {
        self.headers
            .iter()
            .filter(move |(found, _)| found.eq_ignore_ascii_case(name.as_bytes()))
            .map(|(_, value)| String::from_utf8_lossy(value))
    }

    /// The first header with this name in lower case, or an empty string.
    pub fn lowercase_header(&self, name: &str) -> String {
        self.headers(name).next().unwrap_or_default().to_lowercase()
    }

    /// The first header with this name, read by one of the parsers of [`MessageStream`].
    pub fn parse(
        &self,
        name: &str,
        parser: for<'x> fn(&mut MessageStream<'x>) -> HeaderValue<'x>,
    ) -> HeaderValue<'static> {
        let line = format!("{}\n", self.headers(name).next().unwrap_or_default());
        parser(&mut MessageStream::new(line.as_bytes())).into_owned()
    }

    /// The first mailbox in the first header with this name.
    pub fn mailbox(&self, name: &str) -> Option<Addr<'static>> {
        self.parse(name, |stream| stream.parse_address()).as_address()?.first().cloned()
    }

    pub fn content_type(&self) -> ContentType {
        let header = self.parse("Content-Type", |stream| stream.parse_content_type());
        let parsed = header.as_content_type();
        let attribute = |name| Some(parsed?.attribute(name)?.to_owned());
        let essence = parsed.map(|parsed| format!("{}/{}", parsed.ctype(), parsed.subtype().unwrap_or_default()));
        ContentType {
            essence: essence.map_or("text/plain".into(), |essence| essence.to_ascii_lowercase()),
            boundary: attribute("boundary"),
            charset: attribute("charset"),
        }
    }

    /// The start of the body, decoded.
    pub fn text(&self, charset: Option<&str>) -> String {
        let body = &self.body[..self.body.len().min(MAX_TEXT_BYTES)];
        let decoded = match self.lowercase_header("Content-Transfer-Encoding").as_str() {
            "base64" => base64_decode(body),
            "quoted-printable" => quoted_printable_decode(body),
            _ => None,
        };
        // Much mail that claims to be ASCII is UTF-8.
        let charset = charset.filter(|charset| !charset.eq_ignore_ascii_case("us-ascii"));
        let encoding = charset.and_then(|charset| Encoding::for_label_no_replacement(charset.as_bytes()));
        encoding.unwrap_or(UTF_8).decode(decoded.as_deref().unwrap_or(body)).0.into_owned()
    }
}

/// The parts of a multipart body. The last one may lack its closing delimiter.
pub fn multipart<'a>(body: &'a [u8], boundary: &str) -> impl Iterator<Item = Part<'a>> {
    let mut rest = split_at_delimiter(body, boundary).1;
    std::iter::from_fn(move || {
        let (part, after) = split_at_delimiter(rest?, boundary);
        rest = after;
        Some(Part::split(part))
    })
}

/// What comes before the first delimiter, and what follows it unless it is the closing one.
fn split_at_delimiter<'a>(body: &'a [u8], boundary: &str) -> (&'a [u8], Option<&'a [u8]>) {
    let mut at = 0;
    for line in body.split_inclusive(|&byte| byte == b'\n') {
        let ending = line.strip_prefix(b"--").and_then(|line| line.strip_prefix(boundary.as_bytes()));
        match ending.map(<[u8]>::trim_ascii_end) {
            Some(b"") => return (&body[..at], Some(&body[at + line.len()..])),
            Some(b"--") => return (&body[..at], None),
            _ => at += line.len(),
        }
    }
    (body, None)
}
