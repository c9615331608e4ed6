//! A rendered mail, ready to be sent.

use uuid::Uuid;

use super::Address;

pub struct OutgoingMail {
    /// The same on every attempt to send it, so that an inbox shows a repeated mail once.
    pub id: Uuid,
    pub to: Address,
    /// The recipient's name.
    pub name: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    /// The PNG that the HTML shows as `cid:board@cubilete`.
    pub board: Option<Vec<u8>>,
    /// The game or tournament whose thread it belongs to.
    pub thread: Option<Uuid>,
    /// Whether it responds to a reply from the player.
    pub is_answer: bool,
    /// That reply's Message-ID, if it had one.
    pub in_reply_to: Option<String>,
    /// The signed token that replies to it must carry.
    pub reply_token: Option<String>,
    pub unsubscribe_url: Option<String>,
}

impl OutgoingMail {
    /// The Content-ID of the board picture.
    pub const BOARD_CID: &str = "board@cubilete";
}

/// Makes a user's text safe for a single line, by replacing line breaks, control characters and bidirectional overrides
/// with a space.
pub fn one_line(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.split(is_unsafe).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}
