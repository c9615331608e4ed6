//! A game in plain sentences, complete enough to play from without seeing the board.

/// Formats whichever of an English and a Spanish text is in the narrator's language.
macro_rules! say {
    ($narrator:expr, $english:literal, $spanish:literal) => {
        $narrator.language.pick(format!($english), format!($spanish))
    };
}

mod board;
mod effect;
mod entry;
mod grammar;
mod movement;
mod nouns;
mod position;
#[cfg(test)]
mod tests;

use super::Language;
use crate::game::{Context, Game, Occupant};
use crate::rules::Table;

/// Puts the games of one table into words. People count pieces from 1, and squares as the board numbers them.
pub struct Narrator<'a> {
    table: &'a Table,
    names: Vec<String>,
    language: Language,
    marks_pieces: bool,
}

impl<'a> Narrator<'a> {
    /// `names` has one for each seat. A seat whose name is empty or missing goes by its colour.
    pub fn new(table: &'a Table, names: &[String], language: Language) -> Self {
        Self { table, names: names.to_vec(), language, marks_pieces: true }
    }

    /// A narrator who calls the game's players by their names, and its bots by their strength.
    pub fn of(game: &'a Game, context: &Context, language: Language) -> Self {
        let name = |occupant: &Occupant| match occupant.player_id.and_then(|id| context.person(id)) {
            Some(person) => person.name.clone(),
            None => occupant.bot.map(|bot| nouns::bot(bot, language).to_owned()).unwrap_or_default(),
        };
        Self::new(game.table(), &game.state.occupants.iter().map(name).collect::<Vec<_>>(), language)
    }

    /// Gives a colour's mark only in the position, for a text that has the position in it.
    pub fn brief(self) -> Self {
        Self { marks_pieces: false, ..self }
    }

    /// The seats' names as they were given.
    pub fn names(&self) -> &[String] {
        &self.names
    }
}
