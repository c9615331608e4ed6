//! The players' colours, as SVG colour values.

use crate::rules::Colour;

/// The shades of one player's colour.
#[derive(Clone, Copy)]
pub struct Paint {
    pub main: &'static str,
    pub dark: &'static str,
    pub light: &'static str,
    /// For text and marks drawn on `main`.
    pub foreground: &'static str,
}

const WHITE: &str = "#fffaf0";
const BLACK: &str = "#2a2130";

impl Paint {
    pub fn of(colour: Colour) -> Self {
        let (main, dark, light, foreground) = match colour {
            Colour::Yellow => ("#f4b81f", "#b37c08", "#fbe3a0", BLACK),
            Colour::Blue => ("#2769b8", "#17427a", "#b4cfee", WHITE),
            Colour::Red => ("#cf372f", "#8c1e1b", "#f4bdb2", WHITE),
            Colour::Green => ("#23854e", "#135531", "#b3dbb9", WHITE),
            Colour::Purple => ("#7a4aad", "#4e2a76", "#d5c1e8", WHITE),
            Colour::Orange => ("#f08327", "#ad520c", "#fbd0a5", BLACK),
            Colour::Pink => ("#ee82b4", "#ad4174", "#fad2e2", BLACK),
            Colour::Cyan => ("#3dbfcc", "#1a7c88", "#bce9ea", BLACK),
        };
        Self { main, dark, light, foreground }
    }
}
