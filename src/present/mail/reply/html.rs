//! An HTML reply as the plain text that its client would have written.

use mail_parser::decoders::html::add_html_token;

use super::our_text;

const LINE_BREAKING: [&str; 11] = ["br", "div", "p", "li", "tr", "td", "table", "pre", "h1", "h2", "h3"];
const HIDDEN: [&str; 5] = ["style", "script", "title", "template", "xml"];
const LONGEST_ENTITY: usize = 32;

/// Keeps each block on a line of its own. A `<blockquote>` becomes one `>` line, and so does each of our buttons.
pub fn to_text(html: &str) -> String {
    let mut writer = Writer::default();
    let mut rest = html;
    while let Some((text, markup)) = rest.split_once('<') {
        writer.text(text);
        rest = if let Some(comment) = markup.strip_prefix("!--") {
            comment.split_once("-->").unwrap_or_default().1
        } else if markup.starts_with(|c: char| c.is_ascii_alphabetic() || "/!?".contains(c)) {
            let (tag, after) = markup.split_once('>').unwrap_or((markup, ""));
            writer.tag(tag);
            after
        } else {
            // A browser shows the bracket of "<3".
            writer.text("<");
            markup
        };
    }
    writer.text(rest);
    writer.output
}

#[derive(Default)]
struct Writer {
    output: String,
    quotes_open: usize,
    is_hidden: bool,
    is_preformatted: bool,
}

impl Writer {
    fn tag(&mut self, tag: &str) {
        let (closes, tag) = tag.strip_prefix('/').map_or((false, tag), |tag| (true, tag));
        let name = tag.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            "blockquote" if closes => self.quotes_open = self.quotes_open.saturating_sub(1),
            "blockquote" => self.quotes_open += 1,
            "pre" => self.is_preformatted = !closes,
            name if HIDDEN.contains(&name) => self.is_hidden = !closes && !tag.ends_with('/'),
            _ => {}
        }
        self.output.push_str(match name.as_str() {
            "blockquote" => "\n>\n",
            _ if self.quotes_open > 0 => "",
            "hr" => "\n________\n",
            "a" if our_text::has_answer_link(tag) => "\n> ",
            name if LINE_BREAKING.contains(&name) => "\n",
            _ => "",
        });
    }

    fn text(&mut self, mut text: &str) {
        if self.quotes_open > 0 || self.is_hidden {
            return;
        }
        while let Some(c) = text.chars().next() {
            let entity_end = (c == '&').then(|| text.bytes().take(LONGEST_ENTITY).position(|byte| byte == b';'));
            let entity = entity_end.flatten().map(|end| &text[..=end]).filter(|entity| !entity.contains(' '));
            match entity {
                Some(entity) => add_html_token(&mut self.output, entity.as_bytes(), false),
                None if !c.is_ascii_whitespace() || self.is_preformatted => self.output.push(c),
                None if self.output.ends_with(' ') => {}
                None => self.output.push(' '),
            }
            text = &text[entity.map_or(c.len_utf8(), str::len)..];
        }
    }
}
