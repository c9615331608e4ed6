use super::{Dice, Seat};

/// An input to a game. A roll, a move or a pass is made by the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// These dice were rolled.
    Roll(Dice),
    /// Play a die or a bonus with a piece.
    Move {
        /// The piece's number.
        piece: u8,
        /// The value of the die or bonus played. For coming out, the exit roll.
        steps: u8,
    },
    /// Discard the dice and bonus in hand, where the rules allow that.
    Pass,
    /// Take this seat's side out of the game, whoever's turn it is.
    Resign(Seat),
    /// End the game early, and rank the sides by the current position.
    Stop,
}

/// What follows an action. A game's logic returns it, and `Table::apply` carries it out.
#[derive(Clone, Copy)]
pub(super) enum NextStep {
    /// The same seat must move.
    Move,
    /// The same seat rolls again.
    AnotherRoll,
    /// The turn passes.
    AnotherSeat,
    /// The side whose turn it is has finished.
    SideFinished,
}
