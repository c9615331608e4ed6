//! What the bots know about Parchís. Snakes and Ladders has no such module, because it has no moves to choose.

mod contact;
pub(super) mod features;

use std::sync::LazyLock;

use rand::{Rng, RngExt};

use super::expert::network::Network;
use crate::rules::parchis::Parchis;
use crate::rules::{Action, Move, Position};

/// The expert's network, trained by `examples/tune`.
pub(super) static NETWORK: LazyLock<Network> =
    LazyLock::new(|| include_str!("weights.txt").parse().expect("the tuner wrote the weights"));

/// A uniformly random legal move, or `None` to pass. Requires that a move is due.
///
/// It picks from the move generator's bit sets, which is much faster than building the list of moves.
#[inline]
pub(super) fn random_action(game: &Parchis, position: &Position, rng: &mut impl Rng) -> Option<Action> {
    let [first, second] = game.legal_moves(position).groups;
    let (firsts, seconds) = (first.pieces.members(), second.pieces.members());
    let count = firsts.len() + seconds.len() + usize::from(game.may_pass(position).is_ok());
    let pick = rng.random_range(0..count as u32) as usize;
    match firsts.get(pick) {
        Some(&piece) => Some(Action::Move { piece, steps: first.steps }),
        None => seconds.get(pick - firsts.len()).map(|&piece| Action::Move { piece, steps: second.steps }),
    }
}

/// Prefers capturing a rival, then reaching the goal, then a safe square, then moving the most advanced piece.
pub(super) fn heuristic_score(game: &Parchis, candidate: &Move) -> i32 {
    let (from, to) = (candidate.from.get(), candidate.to.get());
    let safety = |progress| i32::from(!game.board.is_plain(progress));
    let capture = match candidate.captures {
        Some(victim) if game.seating.partner(candidate.seat) == Some(victim.seat) => -1000,
        Some(_) => 1000,
        None => 0,
    };
    let goal = if to == game.board.goal { 500 } else { 0 };
    let urgency = if game.board.is_on_ring(from) { from.into() } else { 0 };
    capture + goal + 150 * (safety(to) - safety(from)) + urgency
}
