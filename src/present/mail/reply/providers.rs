//! Rebuilding a raw message from what an inbound mail provider posts: Mailgun, SendGrid or Postmark.
//!
//! The format is detected from the body, because clients send raw messages with any `Content-Type`.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::form::Form;
use super::mime::MAX_TEXT_BYTES;

const BOUNDARY: &str = "=_cubilete_rebuilt";

pub fn to_raw(body: &[u8]) -> Option<Vec<u8>> {
    if body.starts_with(b"{") {
        return serde_json::from_slice(body).ok().map(postmark);
    }
    let form = Form::parse(body);
    mailgun(&form).or_else(|| sendgrid(&form))
}

/// Mailgun posts the raw message as `body-mime` to a URL that ends in "mime", and parsed fields to any other URL.
fn mailgun(form: &Form) -> Option<Vec<u8>> {
    let mut message = MessageBuilder::default();
    message.envelope(form.text("sender").as_deref(), form.text("recipient").as_deref());
    if let Some(raw) = form.bytes("body-mime") {
        return Some(message.raw(&raw));
    }
    let plain = form.bytes("body-plain")?;
    let headers =
        form.text("message-headers").and_then(|json| serde_json::from_str::<Vec<(String, Value)>>(&json).ok());
    message.multipart();
    for (name, value) in headers.iter().flatten() {
        message.header(name, value.as_str());
    }
    for name in ["from", "subject"] {
        message.header(name, form.text(name).as_deref());
    }
    message.bodies(("utf-8", &plain), ("utf-8", &form.bytes("body-html").unwrap_or_default()));
    form.files().for_each(|(content_type, content)| message.bounce_attachment(content_type, "8bit", content));
    Some(message.0)
}

#[derive(Default, Deserialize)]
struct SendGridEnvelope {
    from: Option<String>,
    to: Vec<String>,
}

/// SendGrid posts the raw message as `email` if it is configured to. Otherwise it posts `text` and `html`, each in its
/// own charset.
fn sendgrid(form: &Form) -> Option<Vec<u8>> {
    let json = |name| form.text(name).unwrap_or_default();
    let envelope: SendGridEnvelope = serde_json::from_str(&json("envelope")).unwrap_or_default();
    let mut message = MessageBuilder::default();
    message.envelope(envelope.from.as_deref(), envelope.to.first().map(String::as_str));
    if let Some(raw) = form.bytes("email") {
        return Some(message.raw(&raw));
    }
    let headers = form.text("headers")?;
    message.multipart();
    for name in ["from", "to"] {
        message.header(name, form.text(name).as_deref());
    }
    message.0.extend(headers.lines().filter(|line| !line.is_empty()).flat_map(|line| line.bytes().chain([b'\n'])));
    let charsets: HashMap<String, String> = serde_json::from_str(&json("charsets")).unwrap_or_default();
    let charset = |name| charsets.get(name).map_or("utf-8", String::as_str);
    let (plain, html) = (form.bytes("text").unwrap_or_default(), form.bytes("html").unwrap_or_default());
    message.bodies((charset("text"), &plain), (charset("html"), &html));
    form.files().for_each(|(content_type, content)| message.bounce_attachment(content_type, "8bit", content));
    Some(message.0)
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct Postmark<'a> {
    from: Option<String>,
    to: Option<String>,
    subject: Option<String>,
    original_recipient: Option<String>,
    /// The headers that have no field of their own. The envelope sender is among them, as `Return-Path`.
    headers: Option<Vec<PostmarkHeader>>,
    text_body: Option<String>,
    html_body: Option<String>,
    /// Present if Postmark is configured to include the raw message.
    raw_email: Option<String>,
    #[serde(borrow)]
    attachments: Option<Vec<PostmarkAttachment<'a>>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct PostmarkHeader {
    name: String,
    value: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct PostmarkAttachment<'a> {
    content_type: String,
    #[serde(borrow, default)]
    content: Cow<'a, str>,
}

fn postmark(posted: Postmark) -> Vec<u8> {
    let (mut message, headers) = (MessageBuilder::default(), posted.headers.unwrap_or_default());
    let sender = headers.iter().find(|header| header.name.eq_ignore_ascii_case("Return-Path"));
    message.envelope(sender.and_then(|header| header.value.as_deref()), posted.original_recipient.as_deref());
    if let Some(raw) = posted.raw_email.filter(|raw| !raw.is_empty()) {
        return message.raw(raw.as_bytes());
    }
    message.multipart();
    for (name, value) in [("From", posted.from), ("To", posted.to), ("Subject", posted.subject)] {
        message.header(name, value.as_deref());
    }
    for header in &headers {
        message.header(&header.name, header.value.as_deref());
    }
    let (plain, html) = (posted.text_body.unwrap_or_default(), posted.html_body.unwrap_or_default());
    message.bodies(("utf-8", plain.as_bytes()), ("utf-8", html.as_bytes()));
    for attachment in posted.attachments.iter().flatten() {
        message.bounce_attachment(&attachment.content_type, "base64", attachment.content.as_bytes());
    }
    message.0
}

#[derive(Default)]
struct MessageBuilder(Vec<u8>);

impl MessageBuilder {
    fn header(&mut self, name: &str, value: Option<&str>) {
        if let Some(value) = value {
            self.0.extend(format!("{name}: {value}").replace(['\r', '\n'], " ").bytes().chain([b'\n']));
        }
    }

    /// Writes the envelope as the headers that a mail server adds on delivery.
    fn envelope(&mut self, sender: Option<&str>, recipient: Option<&str>) {
        let sender = sender.map(|sender| format!("<{}>", sender.trim_matches(['<', '>', ' '])));
        self.header("Return-Path", sender.as_deref());
        self.header("X-Original-To", recipient);
    }

    fn raw(mut self, raw: &[u8]) -> Vec<u8> {
        self.0.extend_from_slice(raw.trim_ascii_start());
        self.0
    }

    /// Call this before adding the message's own headers, because only the first `Content-Type` is read.
    fn multipart(&mut self) {
        self.header("Content-Type", Some(&format!("multipart/mixed; boundary=\"{BOUNDARY}\"")));
    }

    /// Adds the two bodies. Each argument is a charset and the bytes in it.
    fn bodies(&mut self, plain: (&str, &[u8]), html: (&str, &[u8])) {
        self.part(&format!("text/plain; charset={}", plain.0), "8bit", plain.1);
        self.part(&format!("text/html; charset={}", html.0), "8bit", html.1);
    }

    /// Keeps an attachment only if it may be part of a bounce.
    fn bounce_attachment(&mut self, content_type: &str, encoding: &str, content: &[u8]) {
        if content_type.starts_with("message/") || content_type.starts_with("text/rfc822-headers") {
            self.part(content_type, encoding, content);
        }
    }

    fn part(&mut self, content_type: &str, encoding: &str, content: &[u8]) {
        self.0.extend(format!("\n--{BOUNDARY}\n").bytes());
        self.header("Content-Type", Some(content_type));
        self.header("Content-Transfer-Encoding", Some(encoding));
        self.0.push(b'\n');
        self.0.extend_from_slice(&content[..content.len().min(MAX_TEXT_BYTES)]);
    }
}
