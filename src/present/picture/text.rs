//! The built-in font, and measuring and truncating text to fit a width.

use std::sync::LazyLock;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

pub const FONT: &[u8] = include_bytes!("font/AlegreyaSans-Bold.ttf");

static FACE: LazyLock<FontRef> = LazyLock::new(|| FontRef::new(FONT).expect("the built-in font is valid"));
static FONT_BASE64: LazyLock<String> = LazyLock::new(|| BASE64_STANDARD.encode(FONT));

/// What renders a picture's text, which decides the characters that it may contain.
#[derive(Clone, Copy)]
pub enum TextRenderer {
    /// The program that displays an SVG. It gets the built-in font, and has fallback fonts for other scripts.
    Viewer,
    /// This server, when it makes a PNG. It has only the built-in font.
    Server,
}

impl TextRenderer {
    /// The font in base64, for a `data:` URL, if the picture must embed it.
    pub fn embedded_font(self) -> Option<&'static str> {
        matches!(self, Self::Viewer).then(|| FONT_BASE64.as_str())
    }

    /// Makes `text` one drawable line, cut with an ellipsis if it is wider than `ems`. `None` if nothing is left.
    pub fn fit(self, text: &str, ems: f64) -> Option<String> {
        let words = text.split_whitespace().filter_map(|word| self.drawable_word(word));
        let line = words.collect::<Vec<_>>().join(" ");
        if text_width(&line) <= ems {
            return (!line.is_empty()).then_some(line);
        }
        let mut remaining = ems - advance('…');
        let fits = |&character: &char| {
            remaining -= advance(character);
            remaining >= 0.0
        };
        let start: String = line.chars().take_while(fits).collect();
        (!start.is_empty()).then(|| format!("{}…", start.trim_end()))
    }

    /// Removes symbols that cannot be drawn. If a letter cannot be drawn, the whole word is dropped, because it would
    /// read as a different word.
    fn drawable_word(self, word: &str) -> Option<String> {
        let drawable = |&character: &char| match self {
            Self::Viewer => !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}'),
            Self::Server => known_advance(character).is_some(),
        };
        let (kept, lost): (String, String) = word.chars().partition(drawable);
        (!kept.is_empty() && !lost.contains(char::is_alphabetic)).then_some(kept)
    }
}

/// The width of a line, in ems.
pub fn text_width(line: &str) -> f64 {
    line.chars().map(advance).sum()
}

/// A character's width in ems. One that the font lacks is assumed to be full-width, like a Chinese character.
fn advance(character: char) -> f64 {
    known_advance(character).unwrap_or(1.0)
}

fn known_advance(character: char) -> Option<f64> {
    const EM: f32 = 1000.0;
    let glyph = FACE.charmap().map(character)?;
    let advance = FACE.glyph_metrics(Size::new(EM), LocationRef::default()).advance_width(glyph)?;
    Some(f64::from(advance / EM))
}
