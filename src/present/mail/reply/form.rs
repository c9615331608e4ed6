//! A posted form, URL-encoded or multipart. Values are bytes, because a raw message in one need not be UTF-8.

use std::borrow::Cow;

use percent_encoding::percent_decode;

use super::mime::{Part, multipart};

/// Mailgun repeats each of a message's headers as a field.
const MAX_FIELDS: usize = 2000;
const MAX_TEXT_FIELD_BYTES: usize = 256 << 10;

pub enum Form<'a> {
    UrlEncoded(&'a [u8]),
    Multipart(Vec<Field<'a>>),
}

pub struct Field<'a> {
    name: String,
    content_type: String,
    value: &'a [u8],
}

impl<'a> Form<'a> {
    pub fn parse(body: &'a [u8]) -> Self {
        let Some(delimiter) = body.strip_prefix(b"--") else { return Self::UrlEncoded(body) };
        let boundary = delimiter.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii_end();
        let named = |part: Part<'a>| {
            let disposition = part.headers("Content-Disposition").next()?;
            let name = disposition.split(';').find_map(|parameter| parameter.trim().strip_prefix("name="))?;
            let content_type = part.lowercase_header("Content-Type");
            Some(Field { name: name.trim_matches('"').to_owned(), content_type, value: part.body })
        };
        let parts = multipart(body, str::from_utf8(boundary).unwrap_or_default());
        Self::Multipart(parts.take(MAX_FIELDS).filter_map(named).collect())
    }

    pub fn bytes(&self, name: &str) -> Option<Cow<'a, [u8]>> {
        match self {
            Self::UrlEncoded(body) => {
                let mut fields = body.split(|&byte| byte == b'&').take(MAX_FIELDS);
                let value = fields.find_map(|field| field.strip_prefix(name.as_bytes())?.strip_prefix(b"="))?;
                let spaced: Vec<u8> = value.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
                Some(percent_decode(&spaced).collect())
            }
            Self::Multipart(fields) => fields.iter().find(|field| field.name == name).map(|field| field.value.into()),
        }
    }

    /// A field as text, cut off at [`MAX_TEXT_FIELD_BYTES`].
    pub fn text(&self, name: &str) -> Option<String> {
        let bytes = self.bytes(name)?;
        Some(String::from_utf8_lossy(bytes[..bytes.len().min(MAX_TEXT_FIELD_BYTES)].trim_ascii()).into_owned())
    }

    /// The type and the content of each attachment.
    pub fn files(&self) -> impl Iterator<Item = (&str, &'a [u8])> {
        let fields = if let Self::Multipart(fields) = self { fields.as_slice() } else { &[] };
        let files = fields.iter().filter(|field| field.name.starts_with("attachment"));
        files.map(|file| (file.content_type.as_str(), file.value))
    }
}
