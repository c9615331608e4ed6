//! What we have to say, apart from how it is shown: one sheet becomes a mail's text, a mail's HTML, or a web page.

use askama::Template;
use data_encoding::BASE64;

use super::reply::SIGN_OFFS;
use super::{Answer, Letter, Remark, one_line};
use crate::present::{Language, picture::Scene};
use crate::rules::{Effect, Position, Table};

#[derive(Clone)]
pub struct Sheet {
    language: Language,
    heading: String,
    /// What has just happened, or gone wrong, shown above all else.
    remark: Option<&'static str>,
    blocks: Vec<Block>,
}

#[derive(Clone)]
pub(super) enum Block {
    Text(String),
    /// Small print.
    Aside(String),
    /// Small print that makes sense only in a mail.
    HowToReply(String),
    Board(Box<Board>),
    List(&'static str, Vec<String>),
    /// Something to type in before choosing. A mail leaves it out.
    Field(Field),
    /// Links in a mail, and buttons on a page.
    Choices(Vec<Choice>),
    Link(&'static str, String),
}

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

impl Sheet {
    pub(super) fn new(language: Language, heading: impl Into<String>) -> Self {
        Self { language, heading: heading.into(), remark: None, blocks: Vec::new() }
    }

    pub(super) fn with(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    pub(super) fn text(self, text: impl Into<String>) -> Self {
        self.with([Block::Text(text.into())])
    }

    /// A rematch that has just been asked for is not offered again.
    pub fn remark(mut self, remark: Option<Remark>) -> Self {
        self.blocks.retain(|block| remark != Some(Remark::RematchAsked) || !matches!(block, Block::Choices(_)));
        Self { remark: remark.map(|remark| remark.text(self.language)), ..self }
    }

    /// Says how to reply only if replies `are_read`.
    pub fn replies(mut self, are_read: bool) -> Self {
        self.blocks.retain(|block| are_read || !matches!(block, Block::HowToReply(_)));
        self
    }

    pub fn has_board(&self) -> bool {
        self.board().is_some()
    }

    /// The position is still told in words.
    pub fn without_board(mut self) -> Self {
        self.blocks.retain(|block| !matches!(block, Block::Board(_)));
        self
    }

    /// Begins by saying that our mail does not arrive. `link` leads to the page that starts it again.
    pub fn warn_undeliverable(mut self, link: String) -> Self {
        let warning = self.say(
            "Your mail server said that your address does not exist, so we have stopped writing to it.",
            "Tu servidor de correo dijo que tu dirección no existe, así que hemos dejado de escribirte.",
        );
        let label = self.say("Try this address again", "Volver a probar esta dirección");
        self.blocks.splice(..0, [Block::Text(warning.into()), Block::Link(label, link)]);
        self
    }

    /// The web page, whose buttons post to `link`. `chosen` is the answer that the mail's link stood for.
    pub fn page(&self, link: &str, chosen: Option<Answer>) -> String {
        Page { sheet: self, link, chosen: self.choices().find(|choice| Some(choice.answer) == chosen) }.to_string()
    }

    /// The two bodies of a mail, whose choices lead to `link`.
    pub fn bodies(&self, link: &str, unsubscribe: Option<&str>) -> (String, String) {
        (Text { sheet: self, link, unsubscribe }.to_string(), Html { sheet: self, link, unsubscribe }.to_string())
    }

    /// This takes tens of milliseconds.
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

    fn say(&self, english: &'static str, spanish: &'static str) -> &'static str {
        self.language.pick(english, spanish)
    }

    fn sign_off(&self) -> &'static str {
        self.say(SIGN_OFFS[0], SIGN_OFFS[1])
    }

    fn data_url(&self, board: &Board) -> String {
        format!("data:image/svg+xml;base64,{}", BASE64.encode(board.scene(self.language).svg().as_bytes()))
    }

    fn board_alt(&self) -> &'static str {
        self.say("The board, which is described in words below", "El tablero, que se describe más abajo")
    }

    fn press_to_confirm(&self) -> &'static str {
        self.say("Press to confirm", "Pulsa para confirmar")
    }

    fn stop_mail(&self) -> &'static str {
        self.say("Stop all mail to this address", "No recibir más correos en esta dirección")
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
    pub fn new(answer: Answer, label: impl Into<String>) -> Self {
        Self { answer, label: label.into() }
    }

    fn number(&self) -> Option<u8> {
        if let Answer::Choice(number) = self.answer { Some(number) } else { None }
    }

    /// Giving up is a quiet link, never a button that a thumb might hit.
    fn gives_up(&self) -> bool {
        matches!(self.answer, Answer::Resign | Answer::Decline)
    }
}

#[derive(Template)]
#[template(path = "mail/templates/page.html", config = "src/present/askama.toml")]
struct Page<'a> {
    sheet: &'a Sheet,
    link: &'a str,
    chosen: Option<&'a Choice>,
}

impl Page<'_> {
    fn is_chosen(&self, choice: &Choice) -> bool {
        self.chosen.is_some_and(|chosen| chosen.answer == choice.answer)
    }
}

#[derive(Template)]
#[template(path = "mail/templates/mail.html", config = "src/present/askama.toml")]
struct Html<'a> {
    sheet: &'a Sheet,
    link: &'a str,
    unsubscribe: Option<&'a str>,
}

#[derive(Template)]
#[template(path = "mail/templates/mail.txt", config = "src/present/askama.toml")]
struct Text<'a> {
    sheet: &'a Sheet,
    link: &'a str,
    unsubscribe: Option<&'a str>,
}
