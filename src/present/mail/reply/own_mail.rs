//! Recognising the text of our own mails in a reply, however the mail client quoted it.

use std::sync::LazyLock;

use crate::present::{Language, message};

/// The phrases of all languages, because a player may have changed language since the mail that they reply to.
pub static OWN_MAIL: LazyLock<OwnMail> = LazyLock::new(|| OwnMail::load(&Language::all().collect::<Vec<_>>()));

/// The phrases that mark the start and the end of our mails. `locales/en/mail-replies.ftl` explains each list.
pub struct OwnMail {
    openings: Vec<String>,
    invitation_phrases: Vec<String>,
    footers: Vec<String>,
}

impl OwnMail {
    pub fn load(languages: &[Language]) -> Self {
        let phrases = |id: &str| {
            let lists: Vec<_> = languages.iter().map(|language| message!(language, id)).collect();
            let phrases = lists.iter().flat_map(|list| list.lines()).map(|line| line.trim().trim_matches('"'));
            // An empty phrase would match every line.
            phrases.filter(|phrase| !phrase.is_empty()).map(str::to_owned).collect()
        };
        Self {
            openings: phrases("mail-reply-openings"),
            invitation_phrases: phrases("mail-reply-invitation-phrases"),
            footers: phrases("mail-reply-footers"),
        }
    }

    /// Whether one of our mails starts in `line`. A wrapped heading continues in `next`.
    pub fn starts_at(&self, line: &str, next: &str) -> bool {
        // Clients that convert HTML to text put symbols before a heading, or write it in capitals.
        let line = line.trim_start_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
        let joined = format!(" {line} {}", next.to_lowercase());
        let starts_in_line = |phrase: &String| joined.find(phrase).is_some_and(|at| at <= line.len());
        self.openings.iter().any(|opening| line.starts_with(opening))
            || self.invitation_phrases.iter().any(starts_in_line)
    }

    /// Whether one of our mails ends with `line`. A wrapped footer starts in `previous`.
    pub fn ends_at(&self, previous: &str, line: &str) -> bool {
        let previous = previous.trim_end();
        self.footers.iter().any(|footer| match footer.strip_suffix(line.trim_start_matches(['>', ' '])) {
            Some(start) if start.ends_with(' ') => previous.ends_with(start.trim_end()),
            _ => line.ends_with(footer),
        })
    }
}

/// Whether the text contains the link of one of our choices, either as we wrote it or wrapped in a mail scanner's link.
pub fn has_answer_link(text: &str) -> bool {
    ["?answer=", "answer%3D", "answer%3d"].iter().any(|marker| text.contains(marker))
}
