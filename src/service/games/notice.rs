//! A notice together with its game, for the features that react to it.

use crate::game::{Context, Game, Notice};

/// A notice, and the current state of its game, which may be newer than the notice.
pub struct LoadedNotice<'a> {
    pub notice: &'a Notice,
    pub game: &'a Game,
    pub context: &'a Context,
}
