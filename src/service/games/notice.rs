//! A notice together with its game, for the features that react to it.

use crate::game::{Context, Game, Notice};

/// A notice, and its game as it is now, which may have moved on since.
pub struct News<'a> {
    pub notice: &'a Notice,
    pub game: &'a Game,
    pub context: &'a Context,
}
