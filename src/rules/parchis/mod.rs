//! Parchís. One implementation covers every house rule, by reading the options at run time.

mod advance;
pub(crate) mod board;
mod explain;
mod generator;
mod hand;
mod legal_moves;
pub(super) mod options;
mod play;
mod resolve;
mod setup;
mod squares;
mod stakes;
pub(super) mod state;
#[cfg(test)]
mod tests;

use board::Board;

use super::bit_set::BitSet;
use super::seating::Seating;
use super::{ParchisRules, Position, Seat};

/// The logic of a game of Parchís. The other files of this folder hold most of its methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Parchis {
    pub rules: ParchisRules,
    pub seating: Seating,
    pub board: Board,
}

impl Parchis {
    pub(super) fn new(rules: ParchisRules, seating: Seating) -> Self {
        Self { rules, seating, board: Board::new(rules.arms, &seating) }
    }

    /// The seat whose pieces are moved in this turn. A seat with all its pieces in the goal moves its partner's.
    #[inline]
    pub fn mover(&self, position: &Position) -> Seat {
        match self.seating.partner(position.shared.turn) {
            Some(partner) if self.outside_goal(position, position.shared.turn).is_empty() => partner,
            _ => position.shared.turn,
        }
    }

    #[inline]
    pub fn outside_goal(&self, position: &Position, seat: Seat) -> BitSet<u8> {
        position.pieces(seat).within(0..self.board.goal)
    }
}
