//! The tactile marks that boards for blind players put on pieces. We draw and name them so that nothing depends on
//! colour.

use serde::Serialize;
use utoipa::ToSchema;

use super::Language;
use crate::rules::Colour;

/// The raised mark that tells a colour's pieces apart by touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    OneDot,
    TwoDots,
    ThreeDots,
    OneLine,
    TwoLines,
    ThreeLines,
    Ring,
    Cross,
}

impl Mark {
    pub fn of(colour: Colour) -> Self {
        match colour {
            Colour::Blue => Self::OneDot,
            Colour::Green => Self::TwoDots,
            Colour::Purple => Self::ThreeDots,
            Colour::Red => Self::OneLine,
            Colour::Yellow => Self::TwoLines,
            Colour::Orange => Self::ThreeLines,
            Colour::Pink => Self::Ring,
            Colour::Cyan => Self::Cross,
        }
    }

    /// The mark in words: "two dots", "dos puntos".
    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::OneDot => language.pick("one dot", "un punto"),
            Self::TwoDots => language.pick("two dots", "dos puntos"),
            Self::ThreeDots => language.pick("three dots", "tres puntos"),
            Self::OneLine => language.pick("one line", "una raya"),
            Self::TwoLines => language.pick("two lines", "dos rayas"),
            Self::ThreeLines => language.pick("three lines", "tres rayas"),
            Self::Ring => language.pick("a ring", "un aro"),
            Self::Cross => language.pick("a cross", "una cruz"),
        }
    }
}
