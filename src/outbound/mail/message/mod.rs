//! Building the MIME message for an outgoing mail.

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
use crate::present::mail::{Address, OutgoingMail, Token};

/// The `From` name and address of our mail, and the address that replies go to.
pub struct Sender {
    pub name: String,
    pub address: Address,
    pub replies: ReplyAddress,
}

/// An address whose local part is short enough for `+token` to be appended.
#[derive(Clone)]
pub struct ReplyAddress(Address);

impl FromStr for ReplyAddress {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const MAX_LENGTH: usize = Address::MAX_LOCAL_PART - Token::LENGTH - 1;
        let address = Address::from_str(text).map_err(|error| error.to_string())?;
        if address.local_part().len() > MAX_LENGTH {
            return Err(format!(
                "a reply address has at most {MAX_LENGTH} characters before its @, to leave room for a token"
            ));
        }
        Ok(Self(address))
    }
}

impl Sender {
    pub(super) fn message(&self, mail: OutgoingMail) -> Result<Message, Box<dyn Error>> {
        let (from, to, domain) = (self.address.as_str(), mail.to.as_str(), self.address.domain());
        let mut message = Message::builder()
            .envelope(Envelope::new(Some(from.parse()?), vec![to.parse()?])?)
            .raw_header(mailbox("From", &self.name, from))
            .raw_header(mailbox("To", &mail.name, to))
            .raw_header(subject(&mail.subject))
            .message_id(Some(format!("<{}@{domain}>", mail.id)))
            .raw_header(plain("Auto-Submitted", if mail.is_answer { "auto-replied" } else { "auto-generated" }))
            .raw_header(plain("X-Auto-Response-Suppress", "All"));
        if let Some(token) = &mail.reply_token {
            let ReplyAddress(base) = &self.replies;
            let address = format!("{}+{token}@{}", base.local_part(), base.domain());
            message = message.raw_header(mailbox("Reply-To", &self.name, &address));
        }
        // Every mail of a thread references the same root id, which no real mail has. So threading works even if a mail
        // is lost.
        let root = mail.thread.map(|thread| format!("thread.{thread}@{domain}"));
        let ancestors: Vec<_> = root.into_iter().chain(mail.in_reply_to).map(|id| format!("<{id}>")).collect();
        if let Some(parent) = ancestors.last() {
            message = message.in_reply_to(parent.clone()).references(ancestors.join(" "));
        }
        if let Some(url) = &mail.unsubscribe_url {
            message = message.raw_header(plain("List-Unsubscribe", &format!("<{url}>")));
            // RFC 8058 allows one-click unsubscribing only over https.
            if url.starts_with("https://") {
                message = message.raw_header(plain("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
            }
        }
        let (body, html) =
            (MultiPart::alternative().singlepart(SinglePart::plain(mail.text)), SinglePart::html(mail.html));
        Ok(message.multipart(match mail.board {
            None => body.singlepart(html),
            Some(png) => {
                let board = Attachment::new_inline_with_name(OutgoingMail::BOARD_CID.into(), "board.png".into());
                // RFC 2387 requires the `type`, which lettre leaves out.
                let related = format!("multipart/related; type=\"text/html\"; boundary=\"{}\"", mail.id.simple());
                let related = MultiPart::builder().header(ContentType::parse(&related)?).singlepart(html);
                body.multipart(related.singlepart(board.body(png, ContentType::parse("image/png")?)))
            }
        })?)
    }
}
