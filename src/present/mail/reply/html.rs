//! Converting an HTML reply to the plain text that its mail client would have produced.

use mail_parser::decoders::html::add_html_token;

use super::own_mail;

const LINE_BREAK_TAGS: [&str; 11] = ["br", "div", "p", "li", "tr", "td", "table", "pre", "h1", "h2", "h3"];
const HIDDEN_TAGS: [&str; 5] = ["style", "script", "title", "template", "xml"];
const MAX_ENTITY_BYTES: usize = 32;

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
            // This `<` does not open a tag. A browser shows it as text, as in "<3".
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
    quote_depth: usize,
    is_hidden: bool,
    is_preformatted: bool,
}

impl Writer {
    fn tag(&mut self, tag: &str) {
        let (closes, tag) = tag.strip_prefix('/').map_or((false, tag), |tag| (true, tag));
        let name = tag.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default().to_ascii_lowercase();
        match name.as_str() {
            "blockquote" if closes => self.quote_depth = self.quote_depth.saturating_sub(1),
            "blockquote" => self.quote_depth += 1,
            "pre" => self.is_preformatted = !closes,
            name if HIDDEN_TAGS.contains(&name) => self.is_hidden = !closes && !tag.ends_with('/'),
            _ => {}
        }
        self.output.push_str(match name.as_str() {
            "blockquote" => "\n>\n",
            _ if self.quote_depth > 0 => "",
            "hr" => "\n________\n",
            "a" if own_mail::has_answer_link(tag) => "\n> ",
            name if LINE_BREAK_TAGS.contains(&name) => "\n",
            _ => "",
        });
    }

    fn text(&mut self, mut text: &str) {
        if self.quote_depth > 0 || self.is_hidden {
            return;
        }
        while let Some(c) = text.chars().next() {
            let entity_end = (c == '&').then(|| text.bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';'));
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
