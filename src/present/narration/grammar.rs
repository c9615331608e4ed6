//! Lists, plurals and capitals.

use super::Narrator;

impl Narrator<'_> {
    /// "Ana, Ben and Inés", "Ana, Ben e Inés".
    pub fn list(&self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.language.list(items)
    }

    pub(super) fn squares(&self, count: usize) -> String {
        match count {
            1 => say!(self, "1 square", "1 casilla"),
            _ => say!(self, "{count} squares", "{count} casillas"),
        }
    }

    pub(super) fn points(&self, count: u64) -> String {
        match count {
            1 => say!(self, "1 point", "1 punto"),
            _ => say!(self, "{count} points", "{count} puntos"),
        }
    }
}

pub(super) fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Joins sentences into a paragraph.
pub(super) fn paragraph(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
