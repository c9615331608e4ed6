//! A letter as a MIME message.

mod headers;
#[cfg(test)]
mod tests;

use std::{error::Error, str::FromStr};

use lettre::{
    Message,
    address::Envelope,
    message::{Attachment, MultiPart, SinglePart, header::ContentType},
};

use self::headers::{mailbox, plain, subject};
use crate::present::mail::{Address, Letter, Token};

/// Whom our mail is from, and where replies to it go.
pub struct Sender {
    pub name: String,
    pub address: Address,
    pub replies: ReplyAddress,
}

/// An address short enough to take `+token`.
#[derive(Clone)]
pub struct ReplyAddress(Address);

impl FromStr for ReplyAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const ROOM: usize = Address::MAX_LOCAL_PART - Token::LENGTH - 1;
        let address = Address::from_str(text).map_err(|error| error.to_string())?;
        if address.local_part().len() > ROOM {
            return Err(format!(
                "a reply address has at most {ROOM} characters before its @, to leave room for a token"
            ));
        }
        Ok(Self(address))
    }
}

impl Sender {
    pub(super) fn message(&self, letter: Letter) -> Result<Message, Box<dyn Error>> {
        let (from, to, domain) = (self.address.as_str(), letter.to.as_str(), self.address.domain());
        let mut message = Message::builder()
            .envelope(Envelope::new(Some(from.parse()?), vec![to.parse()?])?)
            .raw_header(mailbox("From", &self.name, from))
            .raw_header(mailbox("To", &letter.name, to))
            .raw_header(subject(&letter.subject))
            .message_id(Some(format!("<{}@{domain}>", letter.id)))
            .raw_header(plain("Auto-Submitted", if letter.is_answer { "auto-replied" } else { "auto-generated" }))
            .raw_header(plain("X-Auto-Response-Suppress", "All"));
        if let Some(token) = &letter.reply_token {
            let ReplyAddress(base) = &self.replies;
            let address = format!("{}+{token}@{}", base.local_part(), base.domain());
            message = message.raw_header(mailbox("Reply-To", &self.name, &address));
        }
        // Every mail of a thread descends from one imagined first mail, so none depends on another's arrival.
        let root = letter.thread.map(|thread| format!("thread.{thread}@{domain}"));
        let ancestors: Vec<_> = root.into_iter().chain(letter.in_reply_to).map(|id| format!("<{id}>")).collect();
        if let Some(parent) = ancestors.last() {
            message = message.in_reply_to(parent.clone()).references(ancestors.join(" "));
        }
        if let Some(url) = &letter.unsubscribe_url {
            message = message.raw_header(plain("List-Unsubscribe", &format!("<{url}>")));
            // RFC 8058 allows one-click unsubscribing only over https.
            if url.starts_with("https://") {
                message = message.raw_header(plain("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        let (body, html) =
            (MultiPart::alternative().singlepart(SinglePart::plain(letter.text)), SinglePart::html(letter.html));
        Ok(message.multipart(match letter.board {
            None => body.singlepart(html),
            Some(png) => {
                let board = Attachment::new_inline_with_name(Letter::BOARD_CID.into(), "board.png".into());
                // RFC 2387 requires the `type`, which lettre leaves out.
                let related = format!("multipart/related; type=\"text/html\"; boundary=\"{}\"", letter.id.simple());
                let related = MultiPart::builder().header(ContentType::parse(&related)?).singlepart(html);
                body.multipart(related.singlepart(board.body(png, ContentType::parse("image/png")?)))
            }
        })?)
    }
}
