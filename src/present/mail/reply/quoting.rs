//! Separating what the player typed from what their mail client added: quotes, attributions and signatures.

use super::attribution::{AttributionParts, is_attribution, is_sender_header};
use super::own_mail::{self, OWN_MAIL};
use super::{interpret, tokenize};

/// The lines that begin a quote without `>` marks. Some phones put them in mid-line, straight after the reply.
const QUOTE_SEPARATORS: [&str; 2] = ["----", "________"];
/// How the signatures that mail apps add begin, as in "Sent from my iPhone".
const CLIENT_SIGNATURES: [&str; 6] =
    ["Sent from ", "Sent with ", "Get Outlook ", "Enviado desde ", "Enviado con ", "Obtener Outlook "];
/// Gmail wraps an attribution over as many as four lines, and a block of quoted headers has up to six.
const MAX_ATTRIBUTION_LINES: usize = 6;
/// A quoted line this long may have been wrapped on its way, leaving its end without a `>`.
const MIN_WRAPPED_LENGTH: usize = 60;
/// The same threshold, for a line that stops in mid-sentence.
const MIN_WRAPPED_MID_SENTENCE_LENGTH: usize = 25;

/// The lines of a reply that are not known to come from the mail client or from our own mail. They are trimmed, and
/// none is blank.
#[derive(Default)]
pub struct UnquotedText<'a> {
    /// The lines that the player typed.
    pub typed: Vec<&'a str>,
    /// Lines just above a quote that probably introduce it. They can contradict an answer, but cannot give one.
    pub uncertain: Vec<&'a str>,
    /// The index in `typed` at which the last paragraph begins.
    paragraph_start: usize,
}

impl<'a> UnquotedText<'a> {
    /// `our_name` is our display name in the player's mail client.
    pub fn extract(text: &'a str, our_name: &str) -> Self {
        let lines: Vec<&str> = text
            .lines()
            .map(|line| line.trim_matches(|c: char| c.is_whitespace() || tokenize::is_invisible(c)))
            .collect();
        let mut unquoted = Self::default();
        let stop = unquoted.read(&lines, our_name);
        // Nothing marks the end of a quote without `>`. But it is our own mail, so we can look for its footer.
        if let Some(end) = (stop..lines.len()).rfind(|&at| OWN_MAIL.ends_at(line_before(&lines, at), lines[at])) {
            unquoted.read(&lines[end + 1..], our_name);
        }
        unquoted
    }

    /// Collects lines until a signature or an unmarked quote begins, and returns the index of the line where it does.
    fn read(&mut self, lines: &[&'a str], our_name: &str) -> usize {
        let mut at = 0;
        while let Some(&line) = lines.get(at) {
            let (previous, after) = (line_before(lines, at), &lines[at + 1..]);
            if is_quoted(line) {
                self.mark_attribution_uncertain(our_name);
                at += continuation_lines(line, after);
            } else if !line.is_empty() && !self.read_line(previous, line, after, our_name) {
                break;
            }
            at += 1;
        }
        at
    }

    /// Returns false if the player's text ends at this line.
    fn read_line(&mut self, previous: &str, line: &'a str, after: &[&'a str], our_name: &str) -> bool {
        if line == "--" {
            return false;
        }
        let text = before_any(line, &QUOTE_SEPARATORS);
        if OWN_MAIL.starts_at(text, after.first().unwrap_or(&"")) || is_sender_header(text, our_name) {
            self.mark_attribution_uncertain(our_name);
            // The player may have typed "Your turn, Luis!" themselves, with a correction below it.
            if let Some(quote) = after.iter().position(|line| is_quoted(line))
                && !after[..quote].iter().any(|line| own_mail::has_answer_link(line))
            {
                self.uncertain.extend(after[..quote].iter().filter(|line| !line.is_empty()));
            }
            return false;
        }
        if own_mail::has_answer_link(text) || OWN_MAIL.ends_at(previous, text) {
            // The start of our mail has been cut off, so the paragraph above is ours too. It may be "Resign".
            self.uncertain.extend(self.typed.drain(self.paragraph_start..));
            return false;
        }
        if previous.is_empty() {
            self.paragraph_start = self.typed.len();
        }
        self.typed.extend(Some(before_any(text, &CLIENT_SIGNATURES).trim()).filter(|words| !words.is_empty()));
        if is_attribution(text, our_name) {
            self.mark_attribution_uncertain(our_name);
            let mut following = after.iter().filter(|line| !line.is_empty()).take(MAX_ATTRIBUTION_LINES);
            return following.any(|line| is_quoted(line));
        }
        text.len() == line.len()
    }

    /// Moves the lines that may be an attribution from the end of the last paragraph to `uncertain`. It stops at a line
    /// that only the player can have written.
    fn mark_attribution_uncertain(&mut self, our_name: &str) {
        let mut parts = AttributionParts::default();
        let paragraph = self.typed[self.paragraph_start..].iter().rev().take(MAX_ATTRIBUTION_LINES);
        let lines = paragraph
            .take_while(|line| {
                parts.add(AttributionParts::in_line(line, our_name))
                    || interpret::is_neutral(line)
                    || interpret::is_prose(line)
            })
            .count();
        self.uncertain.extend(self.typed.drain(self.typed.len() - lines..));
        self.paragraph_start = self.typed.len();
    }
}

fn line_before<'a>(lines: &[&'a str], at: usize) -> &'a str {
    lines[..at].last().copied().unwrap_or_default()
}

fn is_quoted(line: &str) -> bool {
    line.starts_with(['>', '|'])
}

/// How many of the lines `after` a quoted line are its continuation, wrapped without `>` marks.
fn continuation_lines(quoted: &str, after: &[&str]) -> usize {
    let lines = after.iter().take_while(|line| !line.is_empty() && !is_quoted(line)).count();
    let is_wrapped = quoted.len() >= MIN_WRAPPED_LENGTH
        || quoted.len() >= MIN_WRAPPED_MID_SENTENCE_LENGTH && !quoted.ends_with(['.', ':', '!'])
        // A link that does not fit is moved to the next line whole.
        || after.first().is_some_and(|line| line.starts_with("http"));
    let is_inside_quote = after.get(lines).is_some_and(|line| is_quoted(line));
    if is_wrapped && is_inside_quote && !OWN_MAIL.ends_at("", quoted) { lines } else { 0 }
}

fn before_any<'a>(line: &'a str, marks: &[&str]) -> &'a str {
    &line[..marks.iter().filter_map(|mark| line.find(mark)).min().unwrap_or(line.len())]
}
