//! Separating what the writer typed from what their client added: quotes, attributions and signatures.

use super::attribution::{Signs, is_attribution, is_sender_header};
use super::{meaning, our_text, words};

/// Where a quote without `>` marks begins. Some phones write these in mid-line, straight after the reply.
const QUOTE_RULES: [&str; 2] = ["----", "________"];
const CLIENT_BOASTS: [&str; 6] =
    ["Sent from ", "Sent with ", "Get Outlook ", "Enviado desde ", "Enviado con ", "Obtener Outlook "];
/// Gmail wraps an attribution over as many as four lines, and a block of quoted headers has up to six.
const MAX_ATTRIBUTION_LINES: usize = 6;
/// A quoted line this long may have been wrapped on its way, leaving its end without a `>`.
const WRAPPED_AT: usize = 60;
/// The same for a line that stops in mid-sentence.
const WRAPPED_MID_SENTENCE_AT: usize = 25;

/// The lines of a reply that are not known to be its client's or ours. They are trimmed, and none is blank.
#[derive(Default)]
pub struct Typed<'a> {
    pub own: Vec<&'a str>,
    /// Lines just above a quote that probably introduce it. They can contradict an answer, but cannot give one.
    pub unsure: Vec<&'a str>,
    /// Where in `own` the last paragraph begins.
    paragraph: usize,
}

impl<'a> Typed<'a> {
    /// `sender` is the name that the reply's client has for us.
    pub fn of(text: &'a str, sender: &str) -> Self {
        let lines: Vec<&str> =
            text.lines().map(|line| line.trim_matches(|c: char| c.is_whitespace() || words::is_invisible(c))).collect();
        let mut typed = Self::default();
        let stop = typed.read(&lines, sender);
        // An unmarked quote has no visible end, except that it is our own mail and we know its last line.
        if let Some(end) = (stop..lines.len()).rfind(|&at| our_text::ends(line_before(&lines, at), lines[at])) {
            typed.read(&lines[end + 1..], sender);
        }
        typed
    }

    /// Takes lines until a signature or an unmarked quote begins, and gives the index of the line where it does.
    fn read(&mut self, lines: &[&'a str], sender: &str) -> usize {
        let mut at = 0;
        while let Some(&line) = lines.get(at) {
            let (previous, after) = (line_before(lines, at), &lines[at + 1..]);
            if is_quoted(line) {
                self.set_attribution_aside(sender);
                at += overflow(line, after);
            } else if !line.is_empty() && !self.read_line(previous, line, after, sender) {
                break;
            }
            at += 1;
        }
        at
    }

    /// False if the writer's text ends at this line.
    fn read_line(&mut self, previous: &str, line: &'a str, after: &[&'a str], sender: &str) -> bool {
        if line == "--" {
            return false;
        }
        let typed = up_to(line, &QUOTE_RULES);
        if our_text::begins(typed, after.first().unwrap_or(&"")) || is_sender_header(typed, sender) {
            self.set_attribution_aside(sender);
            // The writer may have typed "Your turn, Luis!" themselves, and a correction below it.
            if let Some(quote) = after.iter().position(|line| is_quoted(line))
                && !after[..quote].iter().any(|line| our_text::has_answer_link(line))
            {
                self.unsure.extend(after[..quote].iter().filter(|line| !line.is_empty()));
            }
            return false;
        }
        if our_text::has_answer_link(typed) || our_text::ends(previous, typed) {
            // The start of our mail has been cut off, so the paragraph above is ours too. It may be "Resign".
            self.unsure.extend(self.own.drain(self.paragraph..));
            return false;
        }
        if previous.is_empty() {
            self.paragraph = self.own.len();
        }
        self.own.extend(Some(up_to(typed, &CLIENT_BOASTS).trim()).filter(|words| !words.is_empty()));
        if is_attribution(typed, sender) {
            self.set_attribution_aside(sender);
            let mut following = after.iter().filter(|line| !line.is_empty()).take(MAX_ATTRIBUTION_LINES);
            return following.any(|line| is_quoted(line));
        }
        typed.len() == line.len()
    }

    /// Moves the end of the last paragraph to `unsure`, up to a line that can only be the writer's.
    fn set_attribution_aside(&mut self, sender: &str) {
        let mut signs = Signs::default();
        let paragraph = self.own[self.paragraph..].iter().rev().take(MAX_ATTRIBUTION_LINES);
        let lines = paragraph
            .take_while(|line| {
                signs.add(Signs::of(line, sender)) || meaning::is_neutral(line) || meaning::is_prose(line)
            })
            .count();
        self.unsure.extend(self.own.drain(self.own.len() - lines..));
        self.paragraph = self.own.len();
    }
}

fn line_before<'a>(lines: &[&'a str], at: usize) -> &'a str {
    lines[..at].last().copied().unwrap_or_default()
}

fn is_quoted(line: &str) -> bool {
    line.starts_with(['>', '|'])
}

/// How many of the lines `after` a quoted one are the rest of it, wrapped without marks.
fn overflow(quoted: &str, after: &[&str]) -> usize {
    let lines = after.iter().take_while(|line| !line.is_empty() && !is_quoted(line)).count();
    let is_wrapped = quoted.len() >= WRAPPED_AT
        || quoted.len() >= WRAPPED_MID_SENTENCE_AT && !quoted.ends_with(['.', ':', '!'])
        // A link that does not fit is moved to the next line whole.
        || after.first().is_some_and(|line| line.starts_with("http"));
    let is_inside_quote = after.get(lines).is_some_and(|line| is_quoted(line));
    if is_wrapped && is_inside_quote && !our_text::ends("", quoted) { lines } else { 0 }
}

fn up_to<'a>(line: &'a str, marks: &[&str]) -> &'a str {
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}
