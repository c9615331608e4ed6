//! The random bot. Every legal move, and the pass if it is legal, is equally likely.

use rand::Rng;

use super::parchis;
use crate::rules::{Action, Game, Position, Table};

#[inline]
pub(super) fn choose(table: &Table, position: &Position, rng: &mut impl Rng) -> Option<Action> {
    if !table.game.is_move_due(position) {
        return None;
    }
    match &table.game {
        Game::Parchis(game) => parchis::random_action(game, position, rng),
        Game::Snakes(_) => None,
    }
}
