//! A made-up language for tests, which proves that a new language needs only files.
//!
//! Its files are the English ones with every letter replaced by its full-width form: "Ａｎａ" for "Ana". So an ASCII
//! letter in its output is either a user's text, or a word that the code supplied instead of the files.

use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};
use fluent_syntax::{parser, serializer};

use super::Language;

impl Language {
    /// It is not among [`Language::all`]. Its tag, `qaa`, is reserved for private use.
    pub fn made_up() -> Self {
        static MADE_UP: LazyLock<Language> = LazyLock::new(|| {
            let files = Language::default().0.files.iter().map(|&(name, text)| (name, &*translate_file(text).leak()));
            Language::new("qaa", files.collect::<Vec<_>>().leak())
        });
        *MADE_UP
    }

    /// Panics unless `text` is wholly in the made-up language, apart from `allowed` strings such as names and URLs.
    #[track_caller]
    pub fn assert_made_up(text: &str, allowed: &[&str]) {
        let rest = allowed.iter().fold(text.to_owned(), |rest, allowed| rest.replace(allowed, ""));
        assert!(!rest.contains(|letter: char| letter.is_ascii_alphabetic()), "not from the language's files: {text}");
    }
}

fn translate_file(english: &str) -> String {
    let mut resource = parser::parse(english.to_owned()).expect("the English files are valid");
    for entry in &mut resource.body {
        match entry {
            Entry::Message(message) => {
                let attributes = message.attributes.iter_mut().map(|attribute| &mut attribute.value);
                message.value.iter_mut().chain(attributes).for_each(translate);
            }
            // A term's attributes are keys for selectors, not text.
            Entry::Term(term) => translate(&mut term.value),
            _ => {}
        }
    }
    serializer::serialize(&resource)
}

fn translate(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.chars().map(full_width).collect(),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| translate(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn full_width(letter: char) -> char {
    const OFFSET: u32 = 'Ａ' as u32 - 'A' as u32;
    if letter.is_ascii_alphabetic() { char::from_u32(letter as u32 + OFFSET).unwrap() } else { letter }
}
