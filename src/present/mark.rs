//! The tactile marks that boards for blind players put on pieces. We draw and name them so that nothing depends on
//! colour.

use serde::Serialize;
use utoipa::ToSchema;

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
}
