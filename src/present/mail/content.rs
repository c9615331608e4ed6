//! The content of a mail, independent of its format. The same content renders as a mail's plain text, as its HTML, or
//! as the web page behind its links.

use askama::Template;
use data_encoding::BASE64;

use super::{Answer, OutgoingMail, StatusMessage, one_line};
use crate::present::picture::Scene;
use crate::present::{Language, message};
use crate::rules::{Effect, Position, Table};

#[derive(Clone)]
pub struct MailContent {
    language: Language,
    heading: String,
    /// Shown above the heading.
    status_message: Option<String>,
    blocks: Vec<Block>,
}

#[derive(Clone)]
pub(super) enum Block {
    Text(String),
    /// Small print.
    Note(String),
    /// Small print that says how to answer by reply. A page leaves it out.
    ReplyHint(String),
    Board(Box<Board>),
    /// A heading and its items.
    List(String, Vec<String>),
    /// An input field. A mail leaves it out.
    Field(Field),
    /// Links in a mail, and buttons on a page.
    Choices(Vec<Choice>),
    /// A label and a URL.
    Link(String, String),
}

/// What is needed to draw the board later. It is an owned [`Scene`].
#[derive(Clone)]
pub(super) struct Board {
    pub table: Table,
    pub position: Position,
    pub names: Vec<String>,
    pub last: Vec<Effect>,
    pub in_play: bool,
}

/// The page's one input, which is posted as `text`.
#[derive(Clone)]
pub(super) struct Field {
    pub label: String,
    pub kind: FieldKind,
}

#[derive(Clone)]
pub(super) enum FieldKind {
    Code,
    NewPassword,
}

#[derive(Clone)]
pub(super) struct Choice {
    pub answer: Answer,
    pub label: String,
}

impl MailContent {
    pub(super) fn new(language: Language, heading: String) -> Self {
        Self { language, heading, status_message: None, blocks: Vec::new() }
    }

    pub(super) fn with(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub(super) fn text(self, text: String) -> Self {
        self.with([Block::Text(text)])
    }

    /// Sets the status message. If that confirms a rematch request, the rematch button is removed.
    pub fn status_message(mut self, status_message: Option<StatusMessage>) -> Self {
        self.blocks
            .retain(|block| status_message != Some(StatusMessage::RematchAsked) || !matches!(block, Block::Choices(_)));
        Self { status_message: status_message.map(|status_message| status_message.text(self.language)), ..self }
    }

    /// Removes the reply hints, unless the mail accepts replies.
    pub fn with_reply_hints(mut self, accepts_replies: bool) -> Self {
        self.blocks.retain(|block| accepts_replies || !matches!(block, Block::ReplyHint(_)));
        self
    }

    pub fn has_board(&self) -> bool {
        self.board().is_some()
    }

    /// Removes the picture of the board. The position is still described in words.
    pub fn without_board(mut self) -> Self {
        self.blocks.retain(|block| !matches!(block, Block::Board(_)));
        self
    }

    /// Adds a warning at the top that the player's address bounces. `link` leads to the page that turns mail on again.
    pub fn warn_undeliverable(mut self, link: String) -> Self {
        let warning = Block::Text(message!(self.language, "mail-undeliverable"));
        self.blocks.splice(..0, [warning, Block::Link(message!(self.language, "mail-undeliverable-link"), link)]);
        self
    }

    /// Renders the web page, whose buttons post to `link`. `chosen` is the answer that the player clicked in the mail.
    pub fn page(&self, link: &str, chosen: Option<Answer>) -> String {
        PageTemplate { content: self, link, chosen: self.choices().find(|choice| Some(choice.answer) == chosen) }
            .to_string()
    }

    /// Renders the plain-text and HTML bodies of a mail, whose choices lead to `link`.
    pub fn bodies(&self, link: &str, unsubscribe: Option<&str>) -> (String, String) {
        (
            TextTemplate { content: self, link, unsubscribe }.to_string(),
            HtmlTemplate { content: self, link, unsubscribe }.to_string(),
        )
    }

    /// Draws the board, which takes tens of milliseconds.
    pub fn board_png(&self) -> Option<Vec<u8>> {
        self.board().map(|board| board.scene(self.language).png())
    }

    pub fn heading(&self) -> &str {
        &self.heading
    }

    fn board(&self) -> Option<&Board> {
        self.blocks.iter().find_map(|block| if let Block::Board(board) = block { Some(&**board) } else { None })
    }

    fn choices(&self) -> impl Iterator<Item = &Choice> {
        self.blocks.iter().flat_map(|block| if let Block::Choices(choices) = block { choices.as_slice() } else { &[] })
    }

    fn footer(&self) -> String {
        message!(self.language, "mail-footer")
    }

    fn data_url(&self, board: &Board) -> String {
        format!("data:image/svg+xml;base64,{}", BASE64.encode(board.scene(self.language).svg().as_bytes()))
    }

    fn board_alt(&self) -> String {
        message!(self.language, "mail-board-alt")
    }

    fn press_to_confirm(&self) -> String {
        message!(self.language, "mail-press-to-confirm")
    }

    fn unsubscribe_label(&self) -> String {
        message!(self.language, "mail-unsubscribe-link")
    }
}

impl Board {
    fn scene(&self, language: Language) -> Scene<'_> {
        Scene {
            table: &self.table,
            position: &self.position,
            names: &self.names,
            last: &self.last,
            in_play: self.in_play,
            language,
        }
    }
}

impl Choice {
    pub fn new(answer: Answer, label: String) -> Self {
        Self { answer, label }
    }

    fn number(&self) -> Option<u8> {
        if let Answer::Choice(number) = self.answer { Some(number) } else { None }
    }

    /// A destructive choice is shown as a plain link, not a button, so that it is not tapped by accident.
    fn is_destructive(&self) -> bool {
        matches!(self.answer, Answer::Resign | Answer::Decline)
    }
}

#[derive(Template)]
#[template(path = "mail/templates/page.html", config = "src/present/askama.toml")]
struct PageTemplate<'a> {
    content: &'a MailContent,
    link: &'a str,
    chosen: Option<&'a Choice>,
}

impl PageTemplate<'_> {
    fn is_chosen(&self, choice: &Choice) -> bool {
        self.chosen.is_some_and(|chosen| chosen.answer == choice.answer)
    }
}

#[derive(Template)]
#[template(path = "mail/templates/mail.html", config = "src/present/askama.toml")]
struct HtmlTemplate<'a> {
    content: &'a MailContent,
    link: &'a str,
    unsubscribe: Option<&'a str>,
}

impl HtmlTemplate<'_> {
    const BOARD_CID: &'static str = OutgoingMail::BOARD_CID;
}

#[derive(Template)]
#[template(path = "mail/templates/mail.txt", config = "src/present/askama.toml")]
struct TextTemplate<'a> {
    content: &'a MailContent,
    link: &'a str,
    unsubscribe: Option<&'a str>,
}
