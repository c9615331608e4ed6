//! Where each piece is drawn.

use super::Scene;
use super::paint::Paint;
use crate::present::board::{Geometry, Point, SquareKind};
use crate::present::mark::Mark;
use crate::rules::{Effect, Seat};

pub struct Piece {
    pub at: Point,
    pub radius: f64,
    pub paint: Paint,
    pub mark: Mark,
    /// `None` if each seat has only one piece.
    pub number: Option<usize>,
    pub just_moved: bool,
}

pub fn pieces(scene: &Scene, board: &Geometry) -> Vec<Piece> {
    let Scene { table, position, .. } = *scene;
    // Each piece's seat, its index in that seat, and the index of its square.
    let placed: Vec<(Seat, usize, usize)> = table
        .seats()
        .flat_map(|seat| table.pieces(position, seat).enumerate().map(move |(piece, at)| (seat, piece, at)))
        .map(|(seat, piece, progress)| (seat, piece, board.square_index(seat, progress)))
        .collect();
    let numbered = placed.len() > table.seats().len();
    let piece = |(order, &(seat, piece, index)): (usize, &(Seat, usize, usize))| {
        let square = &board.squares[index];
        let count_here = |others: &[(Seat, usize, usize)]| others.iter().filter(|other| other.2 == index).count();
        let (at, radius) = match square.kind {
            SquareKind::Home => (square.slots[piece], square.slot_radius),
            _ if count_here(&placed) == 1 => (square.centre, square.piece_radius),
            _ => (square.slots[count_here(&placed[..order])], square.slot_radius),
        };
        let colour = table.colour(seat);
        Piece {
            at,
            radius,
            paint: Paint::of(colour),
            mark: Mark::of(colour),
            number: numbered.then_some(piece + 1),
            just_moved: scene.last.iter().any(|effect| moves_piece(effect, seat, piece)),
        }
    };
    placed.iter().enumerate().map(piece).collect()
}

fn moves_piece(effect: &Effect, mover: Seat, moved: usize) -> bool {
    matches!(*effect, Effect::Moved { seat, piece, .. } if seat == mover && usize::from(piece) == moved)
}
