//! Parsing inbound mail: whether a person wrote it, which of our mails it replies to, and what answer it gives.
//!
//! Anyone can send us mail, so time and memory must stay linear in the size of the message.

mod attribution;
mod automatic;
mod bodies;
mod bounce;
mod form;
mod html;
mod interpret;
mod mime;
pub(super) mod own_mail;
mod providers;
mod quoting;
#[cfg(test)]
mod tests;
pub(super) mod tokenize;
mod vocabulary;

use self::bodies::Bodies;
pub use self::bounce::Bounce;
use self::mime::Part;
use self::quoting::UnquotedText;
use super::{Address, Answer, Token};

/// The largest raw message accepted. Replies are large because they include the quoted board and signature images.
pub const MAX_MESSAGE_BYTES: usize = 10 << 20;
/// The headers that name the recipient, the most reliable first.
const RECIPIENT_HEADERS: [&str; 5] = ["X-Original-To", "Delivered-To", "Envelope-To", "To", "Cc"];
const MAX_TOKENS: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    /// An out-of-office reply, a delay warning or similar. We must never respond to it.
    Automatic,
    /// Automatic mail that says that an address does not exist.
    Bounce(Bounce),
    Reply(Reply),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Reply {
    /// The token-shaped strings in the recipient addresses, not yet verified.
    pub tokens: Vec<String>,
    pub text: ReplyBody,
    /// Safe to put in a header.
    pub message_id: Option<String>,
    /// The `From` address, which can be forged.
    pub from: Option<Address>,
}

/// A reply's body. Finding the answer in it is expensive, so the caller does that only after verifying the token.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct ReplyBody {
    bodies: Bodies,
    /// Our display name, taken from the reply's `To` header. The operator chooses it, and mail clients repeat it in the
    /// attribution line ("On Friday, Cubilete wrote:").
    our_name: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this is not a mail message: send the raw message with its headers, or what Mailgun, SendGrid or Postmark posts"
)]
pub struct NotMail;

/// Parses a raw message, or the form or JSON that an inbound mail provider posts.
pub fn read(input: &[u8]) -> Result<Incoming, NotMail> {
    let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input).trim_ascii_start();
    read_raw(input).or_else(|NotMail| read_raw(&providers::to_raw(input).ok_or(NotMail)?))
}

fn read_raw(raw: &[u8]) -> Result<Incoming, NotMail> {
    let (envelope_sender, raw) = split_mbox_line(raw);
    let message = Part::split(raw);
    let recipients: Vec<_> = RECIPIENT_HEADERS.iter().flat_map(|name| message.headers(name)).collect();
    let tokens = recipients.iter().flat_map(|value| tokens(value)).take(MAX_TOKENS).collect();
    if envelope_sender.eq_ignore_ascii_case(b"MAILER-DAEMON") || automatic::is_automatic(&message) {
        let bounce = automatic::may_be_bounce(&message).then(|| Bounce::parse(&Bodies::from_message(&message), tokens));
        return Ok(bounce.flatten().map_or(Incoming::Automatic, Incoming::Bounce));
    }
    if recipients.is_empty() {
        return Err(NotMail);
    }
    let our_name = message.mailbox("To").and_then(|to| to.name).filter(|name| name.len() > 2);
    let message_id = message.parse("Message-ID", |stream| stream.parse_id());
    Ok(Incoming::Reply(Reply {
        tokens,
        text: ReplyBody {
            bodies: Bodies::from_message(&message),
            our_name: our_name.unwrap_or("Cubilete".into()).into_owned(),
        },
        message_id: message_id.as_text().filter(|id| is_safe_message_id(id)).map(str::to_owned),
        from: message.mailbox("From").and_then(|from| from.address?.parse().ok()),
    }))
}

/// Whether an id is safe to store, and to put between the angle brackets of an `In-Reply-To` header.
fn is_safe_message_id(id: &str) -> bool {
    id.len() <= 250 && id.contains('@') && id.chars().all(|c| c.is_ascii_graphic() && !"<>?".contains(c))
}

/// Splits off the mbox `From ` line that a local delivery agent adds. Returns its envelope sender, and the message.
fn split_mbox_line(raw: &[u8]) -> (&[u8], &[u8]) {
    match (raw.strip_prefix(b"From "), raw.iter().position(|&byte| byte == b'\n')) {
        (Some(line), Some(end)) => (line.split(u8::is_ascii_whitespace).next().unwrap_or_default(), &raw[end + 1..]),
        _ => (b"", raw),
    }
}

fn tokens(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric());
    runs.filter(|run| run.len() == Token::LENGTH).map(str::to_ascii_lowercase)
}

impl ReplyBody {
    /// `None` unless the player typed exactly one clear answer. The HTML body is used if they typed nothing in the
    /// plain one.
    pub fn answer(&self) -> Option<Answer> {
        let plain = UnquotedText::extract(&self.bodies.plain, &self.our_name);
        if plain.typed.is_empty() {
            return interpret::answer(&UnquotedText::extract(&html::to_text(&self.bodies.html), &self.our_name));
        }
        interpret::answer(&plain)
    }
}
