//! A square with its colours.

use super::Paint;
use crate::present::board::{Square, SquareKind, rounded};

pub struct Tile<'a> {
    pub square: &'a Square,
    pub fill: &'static str,
    /// The paint of the colour that owns the square, if one does.
    pub paint: Option<Paint>,
}

impl<'a> Tile<'a> {
    /// Gives the square the default fill for its kind and colour.
    pub fn new(square: &'a Square) -> Self {
        let paint = square.colour.map(Paint::of);
        let fill = match (square.kind, paint) {
            (SquareKind::Home, Some(paint)) => paint.light,
            (_, Some(paint)) => paint.main,
            (SquareKind::Safe, None) => "#ddd0b6",
            (SquareKind::Goal, None) => "#f4b81f",
            (_, None) => "#fbf3df",
        };
        Self { square, fill, paint }
    }

    /// The radius of the largest circle around the square's centre that fits inside it.
    pub fn inradius(&self) -> f64 {
        let Square { outline, centre, .. } = self.square;
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        rounded(edges.map(|(&a, &b)| (b - a).normal().dot(*centre - a).abs()).fold(f64::MAX, f64::min))
    }
}
