//! The expert bot: a shallow expectimax search that evaluates positions with a small network trained by self-play.

pub mod features;
pub mod network;
pub mod search;

use search::Search;

use super::parchis;
use crate::rules::{Action, Game, Position, Table};

pub(super) fn choose(table: &Table, position: &Position) -> Option<Action> {
    let actions = search::actions(table, position);
    match *actions {
        [only] => Some(only),
        _ => rank(table, position).first().map(|&(best, _)| best),
    }
}

pub(super) fn rank(table: &Table, position: &Position) -> Vec<(Action, f64)> {
    let network = match &table.game {
        Game::Parchis(_) => &parchis::NETWORK,
        Game::Snakes(_) => return Vec::new(),
    };
    let moves = table.moves(position);
    let key = |action| moves.iter().find(|each| each.action() == action).map(|each| (each.from, each.steps));
    let mut ranking = Vec::new();
    for (action, chance) in Search::new(network, table, position).rank(position) {
        // Moves of pieces on the same square are equivalent. The search tries one, and the others get its score.
        let all = moves.iter().map(|each| each.action()).chain([Action::Pass]);
        ranking.extend(all.filter(|&other| key(other) == key(action)).map(|other| (other, chance.into())));
    }
    ranking
}
