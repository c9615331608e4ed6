//! Draws the Snakes and Ladders board. The geometry gives only each jump's centre line, so the shapes are built here.

use askama::Template;

use super::jump_names::jump_name;
use crate::present::Language;
use crate::present::board::{Geometry, Jump, JumpKind, Point, Square, SquareKind, rounded};
use crate::present::picture::{BoardLayer, Caption, TextRenderer, Tile, svg_points, text_width};
use crate::rules::Table;

/// Limits the rungs of a ladder and the spots of a snake, so that a long thin one is quick to draw.
const MAX_REPEATS: f64 = 40.0;

/// Squares with even numbers cycle through these fills.
const TINTS: [&str; 3] = ["#f3d99b", "#c9ddc3", "#f2c7b1"];

/// Snakes cycle through these. They are muted, so that they are not mistaken for a player's colour.
const SKINS: [Skin; 5] = [
    Skin { body: "#3f9273", outline: "#1d4d3e", spots: "#d6ecb4" },
    Skin { body: "#c5573f", outline: "#6e2618", spots: "#fbd9a2" },
    Skin { body: "#4b7fa6", outline: "#223f59", spots: "#cfe8ec" },
    Skin { body: "#8d5c96", outline: "#472850", spots: "#f5d3dc" },
    Skin { body: "#8a9a35", outline: "#434d14", spots: "#f7eeb0" },
];

pub fn draw_board<'a>(
    board: &'a Geometry,
    table: &Table,
    renderer: TextRenderer,
    language: Language,
) -> BoardLayer<'a> {
    let tiles: Vec<_> = board.squares.iter().map(tile).collect();
    let jumps = |kind| board.jumps.iter().filter(move |jump| jump.kind == kind);
    let template = BoardTemplate {
        tiles: &tiles,
        ladders: jumps(JumpKind::Ladder).map(Ladder::new).collect(),
        snakes: jumps(JumpKind::Snake).zip(SKINS.iter().cycle()).map(|(jump, skin)| Snake::new(jump, skin)).collect(),
    };
    BoardLayer { svg: template.to_string(), tiles, captions: captions(board, table, renderer, language) }
}

#[derive(Template)]
#[template(path = "snakes/templates/board.svg", config = "src/present/askama.toml", whitespace = "suppress")]
struct BoardTemplate<'a> {
    tiles: &'a [Tile<'a>],
    ladders: Vec<Ladder>,
    snakes: Vec<Snake<'a>>,
}

fn tile(square: &Square) -> Tile<'_> {
    let tile = Tile::new(square);
    match (square.kind, square.number) {
        (SquareKind::Plain, Some(number)) if number % 2 == 0 => {
            Tile { fill: TINTS[usize::from(number / 2) % TINTS.len()], ..tile }
        }
        _ => tile,
    }
}

/// A ladder is drawn along the x axis with its width as the unit of length, and then transformed into place.
struct Ladder {
    foot: Point,
    degrees: f64,
    width: f64,
    length: f64,
    rung_gap: f64,
}

impl Ladder {
    fn new(jump: &Jump) -> Self {
        let span = span(jump);
        let length = span.length() / jump.width;
        Self {
            foot: jump.path[0],
            degrees: degrees(span),
            width: jump.width,
            length: rounded(length),
            rung_gap: length / (length / 0.8).round().clamp(1.0, MAX_REPEATS),
        }
    }
}

struct Snake<'a> {
    /// The part of the centre line that has spots.
    spine: &'a [Point],
    /// The outline of the body, which tapers towards the tail.
    body: Vec<Point>,
    head: Point,
    degrees: f64,
    width: f64,
    spot_gap: f64,
    skin: &'a Skin,
}

struct Skin {
    body: &'static str,
    outline: &'static str,
    spots: &'static str,
}

impl<'a> Snake<'a> {
    fn new(jump: &'a Jump, skin: &'a Skin) -> Self {
        let path = &jump.path;
        let last = path.len() - 1;
        let edge = |index: usize, side: f64| {
            let along = index as f64 / last as f64;
            let thickness = (0.72 + 1.4 * along).min(1.0) * (1.0 - along.powi(4));
            let heading = path[last.min(index + 1)] - path[index.saturating_sub(1)];
            path[index] + heading.normal() * (side * thickness * 0.42 * jump.width)
        };
        let down = (0..last).map(|index| edge(index, 1.0));
        let up = (0..=last).rev().map(|index| edge(index, -1.0));
        Self {
            spine: &path[..path.len() * 5 / 6],
            body: down.chain(up).collect(),
            head: path[0],
            degrees: degrees(path[0] - path[1]),
            width: jump.width,
            spot_gap: rounded((0.62 * jump.width).max(span(jump).length() / MAX_REPEATS)),
            skin,
        }
    }
}

/// The name of each named jump, at the bottom of the square where it starts.
fn captions(board: &Geometry, table: &Table, renderer: TextRenderer, language: Language) -> Vec<Caption> {
    let caption = |jump: &Jump| {
        let square = &board.squares[usize::from(jump.from - 1)];
        let half = square.centre - square.outline[0];
        let (max_width, max_size) = (1.84 * half.x, 0.8 * board.label_size);
        let text = renderer.fit(&jump_name(table, jump.from, language)?, max_width / (0.7 * max_size))?;
        let size = rounded(max_size.min(max_width / text_width(&text)));
        Some(Caption { text, at: square.centre + Point::new(0.0, half.y - 0.38 * size), size })
    };
    board.jumps.iter().filter_map(caption).collect()
}

/// The vector from a jump's start to its end.
fn span(jump: &Jump) -> Point {
    jump.path[jump.path.len() - 1] - jump.path[0]
}

/// The angle from the x axis to `heading`.
fn degrees(heading: Point) -> f64 {
    rounded(heading.y.atan2(heading.x).to_degrees())
}
