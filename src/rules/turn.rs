//! The types that describe a turn and its legal moves.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::piece::MAX_PIECES;
use super::{Action, Dice, Piece, Progress, Seat};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Expects {
    /// A roll of the dice.
    Roll,
    /// One of the legal moves, or a pass where that is allowed.
    Move,
}

/// Whose turn it is, and what they have yet to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who is to act.
    pub seat: Seat,
    /// What they must do.
    pub expects: Expects,
    /// The dice rolled and not yet played.
    pub dice: Dice,
    /// The steps of a bonus, which is played before any die.
    pub bonus: Option<u8>,
    /// Whether they may pass instead of moving.
    pub may_pass: bool,
    /// Whether this is one of the rolls that decide who starts.
    pub opening: bool,
}

/// A legal move, and what it would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "server", schema(examples(json!({"seat": 0, "piece": 1, "steps": 3, "from": 9, "to": 12}))))]
#[non_exhaustive]
pub struct Move {
    /// Whose piece it is, which in a game of pairs may be the partner's.
    pub seat: Seat,
    /// The piece's number.
    pub piece: u8,
    /// The value of the die or bonus played. For coming out, the exit roll.
    pub steps: u8,
    /// Where the piece is.
    pub from: Progress,
    /// Where it would land.
    pub to: Progress,
    /// The piece that it would capture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captures: Option<Piece>,
    /// The steps of the bonus that it would earn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<u8>,
}

impl Move {
    /// The action that plays this move.
    pub const fn action(&self) -> Action {
        Action::Move { piece: self.piece, steps: self.steps }
    }
}

/// A list of moves. It does not allocate, because there is at most one move for each piece and die.
pub type Moves = ArrayVec<Move, { 2 * MAX_PIECES }>;
