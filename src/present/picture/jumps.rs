//! Snakes and ladders, fleshed out from the lines that the geometry gives.

use super::lettering::{self, Lettering};
use super::paint::Paint;
use crate::present::Language;
use crate::present::board::{Geometry, Jump, JumpKind, Point, rounded};
use crate::present::jump_names::jump_name;
use crate::rules::Table;

/// Keeps a long thin ladder or snake quick to draw.
const MOST_REPEATS: f64 = 40.0;

/// Drawn upright from the origin in units of its own width, then turned into place.
pub struct Ladder {
    pub foot: Point,
    pub degrees: f64,
    pub width: f64,
    pub length: f64,
    pub rung_gap: f64,
}

pub struct Snake<'a> {
    pub spine: &'a [Point],
    pub body: Vec<Point>,
    pub head: Point,
    pub degrees: f64,
    pub width: f64,
    pub spot_gap: f64,
    pub paint: Paint,
}

/// A jump's name, at the foot of the square where it starts.
pub struct Caption {
    pub text: String,
    pub at: Point,
    pub size: f64,
}

pub fn ladders(board: &Geometry) -> Vec<Ladder> {
    let ladder = |jump: &Jump| {
        let span = span(jump);
        let length = span.length() / jump.width;
        Ladder {
            foot: jump.path[0],
            degrees: degrees(span),
            width: jump.width,
            length: rounded(length),
            rung_gap: length / (length / 0.8).round().clamp(1.0, MOST_REPEATS),
        }
    };
    board.jumps.iter().filter(|jump| jump.kind == JumpKind::Ladder).map(ladder).collect()
}

pub fn snakes(board: &Geometry) -> Vec<Snake<'_>> {
    let snakes = board.jumps.iter().filter(|jump| jump.kind == JumpKind::Snake);
    snakes.enumerate().map(|(index, jump)| Snake::new(jump, Paint::of_snake(index))).collect()
}

impl<'a> Snake<'a> {
    fn new(jump: &'a Jump, paint: Paint) -> Self {
        let path = &jump.path;
        let last = path.len() - 1;
        let flank = |index: usize, side: f64| {
            let along = index as f64 / last as f64;
            let girth = (0.72 + 1.4 * along).min(1.0) * (1.0 - along.powi(4));
            let heading = path[last.min(index + 1)] - path[index.saturating_sub(1)];
            path[index] + heading.normal() * (side * girth * 0.42 * jump.width)
        };
        let down = (0..last).map(|index| flank(index, 1.0));
        let up = (0..=last).rev().map(|index| flank(index, -1.0));
        Self {
            spine: &path[..path.len() * 5 / 6],
            body: down.chain(up).collect(),
            head: path[0],
            degrees: degrees(path[0] - path[1]),
            width: jump.width,
            spot_gap: rounded((0.62 * jump.width).max(span(jump).length() / MOST_REPEATS)),
            paint,
        }
    }
}

pub fn captions(table: &Table, board: &Geometry, lettering: Lettering, language: Language) -> Vec<Caption> {
    let caption = |jump: &Jump| {
        let square = &board.squares[usize::from(jump.from - 1)];
        let half = square.centre - square.outline[0];
        let (room, largest) = (1.84 * half.x, 0.8 * board.label_size);
        let text = lettering.fit(&jump_name(table, jump.from, language)?, room / (0.7 * largest))?;
        let size = rounded(largest.min(room / lettering::width(&text)));
        Some(Caption { text, at: square.centre + Point::new(0.0, half.y - 0.38 * size), size })
    };
    board.jumps.iter().filter_map(caption).collect()
}

fn span(jump: &Jump) -> Point {
    jump.path[jump.path.len() - 1] - jump.path[0]
}

/// The turn that takes the x axis to `heading`.
fn degrees(heading: Point) -> f64 {
    rounded(heading.y.atan2(heading.x).to_degrees())
}
