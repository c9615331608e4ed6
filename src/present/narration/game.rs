//! The parts of narration that differ from game to game.

use super::Narrator;
use crate::present::{Language, message};
use crate::rules::{Colour, Dice, Position, Progress, Rules, Seat};

/// Each game implements this for its rules, in `present/<game>/narration.rs`.
pub trait GameNarration {
    /// The first sentence of the log.
    fn created(&self, language: Language, seats: usize) -> String;

    /// What a sighted player sees before any piece has moved.
    fn board(&self, narrator: &Narrator) -> String;

    /// The name of a piece, without its tactile mark. `number` counts from 1.
    fn piece(&self, language: Language, colour: Colour, number: u16) -> String;

    /// The id of the message that names the place where pieces begin. It has the same attributes as `place-goal`.
    fn home_message_id(&self) -> &'static str;

    /// Says that a piece is taken off the board, by a penalty or a resignation. `from` includes its preposition.
    fn piece_removed(&self, language: Language, piece: String, from: String) -> String;

    /// Says that these dice cannot be played.
    fn dice_lost(&self, language: Language, dice: Dice) -> String;

    /// Says that a third extra roll in a row is not played.
    fn third_six(&self, language: Language) -> String {
        message!(language, "effect-third-six")
    }

    /// The phrase that says where a group of pieces is.
    fn group(&self, narrator: &Narrator, position: &Position, group: &Group) -> String;
}

/// The pieces of one seat that are in one place.
pub struct Group {
    pub seat: Seat,
    pub at: Progress,
    /// The pieces' numbers, counted from 1.
    pub numbers: Vec<u8>,
    /// Whether the place is neither home nor the goal.
    pub is_on_track: bool,
}

impl Narrator<'_> {
    pub(super) fn game(&self) -> &dyn GameNarration {
        match self.table.rules() {
            Rules::Parchis(rules) => rules,
            Rules::SnakesAndLadders(rules) => rules,
        }
    }
}
