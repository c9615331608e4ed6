//! The dotted lines that show the path of the last move.

use super::Scene;
use super::paint::Paint;
use crate::present::board::{Geometry, Point, SquareKind};
use crate::rules::{Cause, Effect};

pub struct Trail {
    /// Begins at the square that the piece left.
    pub points: Vec<Point>,
    /// The size of the dots. They are smaller for a piece that was sent home.
    pub size: f64,
    pub paint: Paint,
}

pub fn trails(scene: &Scene, board: &Geometry) -> Vec<Trail> {
    let trail = |effect: &Effect| {
        let Effect::Moved { seat, piece, from, to, cause, ref path } = *effect else { return None };
        let point = |progress| match board.square(seat, progress) {
            home if home.kind == SquareKind::Home => home.slots[usize::from(piece)],
            square => square.centre,
        };
        let points = match cause {
            Cause::Ladder | Cause::Snake => board.jumps.iter().find(|jump| jump.from == from.get())?.path.clone(),
            _ if path.is_empty() => vec![point(from), point(to)],
            _ => [from].iter().chain(path).map(|&progress| point(progress)).collect(),
        };
        let end = board.square(seat, to);
        let size = end.piece_radius.clamp(10.0, 24.0) * if end.kind == SquareKind::Home { 0.7 } else { 1.0 };
        Some(Trail { points, size, paint: Paint::of(scene.table.colour(seat)) })
    };
    scene.last.iter().filter_map(trail).collect()
}
