//! Parchís and Snakes and Ladders: a position and an action give the next position and what happened.
//!
//! A [`RulesSpec`] and the seats' colours make a [`Table`], which never changes. A [`Position`] is all that does. Ask
//! the table whose [`Turn`] it is and which [`Move`]s are legal, and [apply](Table::apply) an [`Action`]: it reports
//! its [`Effect`]s, or is answered with a [`Refusal`].

mod colour;
mod dice;
mod effect;
mod few;
mod invalid;
mod odds;
mod opening;
mod options;
mod outcome;
pub(crate) mod parchis;
mod piece;
mod pieces;
mod play;
mod position;
mod refusal;
mod resolve;
pub(crate) mod seat;
mod seating;
pub(crate) mod set;
mod setup;
mod snakes;
mod spec;
mod stored;
mod table;
#[cfg(test)]
pub(crate) mod tests;
mod turn;

pub use colour::Colour;
pub use dice::{Dice, Die};
pub use effect::{Cause, Effect, Effects};
pub use invalid::Invalid;
pub use odds::Odds;
pub use options::First;
pub use outcome::Standing;
pub use parchis::options::{
    AfterCaptureBonus, GoalEntry, OwnBarrier, ParchisOptions, ParchisPreset, ParchisRules, Stakes,
};
pub use piece::{Piece, Place, Progress};
pub use play::Action;
pub use position::Position;
pub use refusal::{Forbidden, Refusal};
pub use seat::Seat;
pub use setup::Setup;
pub use snakes::board::{Jump, SnakesBoard};
pub use snakes::options::{Overshoot, SnakesOptions, SnakesRules};
pub use snakes::presets::SnakesPreset;
pub use spec::{GameKind, Rules, RulesSpec};
pub use table::Table;
pub use turn::{Expects, Move, Moves, Turn};
