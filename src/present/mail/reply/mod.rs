//! Reading a reply: whether a person wrote it, which mail it answers, and what it says.
//!
//! Anyone can send one, so time and memory are linear in the message's size.

mod attribution;
mod automatic;
mod bodies;
mod bounce;
mod form;
mod hosted;
mod html;
mod meaning;
mod our_text;
mod part;
mod quoting;
#[cfg(test)]
mod tests;
mod words;

use self::bodies::Bodies;
pub use self::bounce::Bounce;
pub(super) use self::our_text::SIGN_OFFS;
use self::part::Part;
use self::quoting::Typed;
use super::{Address, Answer, Token};

/// The largest raw message that is read. Replies carry the quoted board and the pictures in signatures.
pub const MAX_BYTES: usize = 10 << 20;
/// Where a message names its recipient, the most reliable first.
const RECIPIENT_HEADERS: [&str; 5] = ["X-Original-To", "Delivered-To", "Envelope-To", "To", "Cc"];
const MAX_TOKENS: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub enum Incoming {
    /// An out-of-office reply, a notice of delay or the like, which must never be answered.
    Automatic,
    /// Automatic mail that says that an address does not exist.
    Bounce(Bounce),
    Reply(Reply),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Reply {
    /// What looks like a token in its recipients' addresses, not yet verified.
    pub tokens: Vec<String>,
    pub text: Text,
    /// Safe to put in a header.
    pub message_id: Option<String>,
    /// Whom it claims to be from.
    pub from: Option<Address>,
}

/// A reply's text. Finding the answer in it is the costly step, so that waits until the reply's token is verified.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Text {
    bodies: Bodies,
    /// The operator chooses our name, and a client copies it into both the recipient and the attribution.
    our_name: String,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "this is not a mail message: send the raw message with its headers, or what Mailgun, SendGrid or Postmark posts"
)]
pub struct NotMail;

/// Reads a raw message, or a hosted service's form or JSON.
pub fn read(input: &[u8]) -> Result<Incoming, NotMail> {
    let input = input.strip_prefix("\u{feff}".as_bytes()).unwrap_or(input).trim_ascii_start();
    read_raw(input).or_else(|NotMail| read_raw(&hosted::to_raw(input).ok_or(NotMail)?))
}

fn read_raw(raw: &[u8]) -> Result<Incoming, NotMail> {
    let (envelope_sender, raw) = split_preamble(raw);
    let message = Part::split(raw);
    let recipients: Vec<_> = RECIPIENT_HEADERS.iter().flat_map(|name| message.headers(name)).collect();
    let tokens = recipients.iter().flat_map(|value| tokens(value)).take(MAX_TOKENS).collect();
    if envelope_sender.eq_ignore_ascii_case(b"MAILER-DAEMON") || automatic::is_automatic(&message) {
        let bounce = automatic::may_be_bounce(&message).then(|| Bounce::of(&Bodies::of(&message), tokens));
        return Ok(bounce.flatten().map_or(Incoming::Automatic, Incoming::Bounce));
    }
    if recipients.is_empty() {
        return Err(NotMail);
    }
    let our_name = message.mailbox("To").and_then(|to| to.name).filter(|name| name.len() > 2);
    let message_id = message.parse("Message-ID", |stream| stream.parse_id());
    Ok(Incoming::Reply(Reply {
        tokens,
        text: Text { bodies: Bodies::of(&message), our_name: our_name.unwrap_or("Cubilete".into()).into_owned() },
        message_id: message_id.as_text().filter(|id| is_message_id(id)).map(str::to_owned),
        from: message.mailbox("From").and_then(|from| from.address?.parse().ok()),
    }))
}

/// Whether this is fit to be stored, and to stand between the brackets of an `In-Reply-To`.
fn is_message_id(id: &str) -> bool {
    id.len() <= 250 && id.contains('@') && id.chars().all(|c| c.is_ascii_graphic() && !"<>?".contains(c))
}

/// Takes off the `From ` line that a local delivery agent puts first, which names the envelope's sender.
fn split_preamble(raw: &[u8]) -> (&[u8], &[u8]) {
    match (raw.strip_prefix(b"From "), raw.iter().position(|&byte| byte == b'\n')) {
        (Some(line), Some(end)) => (line.split(u8::is_ascii_whitespace).next().unwrap_or_default(), &raw[end + 1..]),
        _ => (b"", raw),
    }
}

fn tokens(text: &str) -> impl Iterator<Item = String> {
    let runs = text.split(|c: char| !c.is_ascii_alphanumeric());
    runs.filter(|run| run.len() == Token::LENGTH).map(str::to_ascii_lowercase)
}

impl Text {
    /// `None` when the writer's own words are not one clear answer. The HTML is read where the plain text has none.
    pub fn answer(&self) -> Option<Answer> {
        let typed = Typed::of(&self.bodies.plain, &self.our_name);
        if typed.own.is_empty() {
            return meaning::of(&Typed::of(&html::to_text(&self.bodies.html), &self.our_name));
        }
        meaning::of(&typed)
    }
}
