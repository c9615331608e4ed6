//! The rules of Parchís and of Snakes and Ladders: a position and an action give the next position and its effects.
//!
//! A [`RulesSpec`] and the seats' colours make a [`Table`], which is immutable. All mutable state is in a [`Position`].
//! The table tells you whose [`Turn`] it is and which [`Move`]s are legal, and [applies](Table::apply) an [`Action`].
//! That either reports the action's [`Effect`]s or returns a [`Refusal`].

// Value types and state that every game uses. None of these imports a game.
mod action;
pub(crate) mod bit_set;
mod colour;
mod copy_vec;
mod dice;
mod effect;
mod invalid;
mod is_default;
mod opening;
mod options;
mod piece;
mod pieces;
mod refusal;
pub(crate) mod seat;
mod seating;
mod shared_state;
mod turn;

// One folder for each game.
pub(crate) mod parchis;
mod snakes;

// Where games are registered: their options, their state and their logic.
mod game_logic;
mod position;
mod spec;

// `Table` and its methods, which reach a game only through `GameLogic`.
mod legal_moves;
mod outcome;
mod play;
mod setup;
mod table;

#[cfg(test)]
pub(crate) mod tests;

pub use action::Action;
pub use colour::Colour;
pub use dice::{Dice, Die};
pub use effect::{Cause, Effect, Effects};
pub(crate) use game_logic::Game;
pub use invalid::Invalid;
pub use options::First;
pub use outcome::Standing;
pub use parchis::options::{
    AfterCaptureBonus, GoalEntry, OwnBarrier, ParchisOptions, ParchisPreset, ParchisRules, Stakes,
};
pub use piece::{Piece, Place, Progress};
pub use position::Position;
pub use refusal::{Forbidden, Refusal};
pub use seat::Seat;
pub use setup::Setup;
pub use snakes::board::{Jump, SnakesBoard};
pub use snakes::odds::Odds;
pub use snakes::options::{Overshoot, SnakesOptions, SnakesRules};
pub use snakes::presets::SnakesPreset;
pub use spec::{GameKind, Rules, RulesSpec};
pub use table::Table;
pub use turn::{Expects, Move, Moves, Turn};
