//! Each player's chance of finishing first. Pieces do not interact, so each follows the same chain independently.

use super::chain::Chain;

/// Iteration stops once the remaining rounds cannot change any chance by more than this.
const TARGET_ERROR: f64 = 1e-10;
/// If the work limit is reached first, the result is still returned if it is correct to six decimals.
const MAX_ERROR: f64 = 1e-7;
/// A square that is less likely than this cannot affect the result.
const MIN_SIGNIFICANT_CHANCE: f64 = 1e-20;

/// Each player's chance of winning, in playing order, or `None` if they do not converge within about
/// `max_multiplications`.
///
/// A piece survives a round if it does not reach the goal in it. Rounds are summed one by one until that chance is
/// constant, or almost all games have ended. The remaining rounds are then a geometric series.
pub(super) fn win_chances(chain: &Chain, players: usize, max_multiplications: usize) -> Option<Vec<f64>> {
    if players == 1 {
        return Some(vec![1.0]);
    }
    let turn = chain.turn();
    let mut wins = vec![0.0; players];
    let mut squares = chain.start();
    let (mut undecided, mut survival, mut error) = (1.0, 1.0, 1.0);
    for _ in 0..max_multiplications / turn.cost() {
        let next = turn.play(&squares);
        let playing: f64 = next.iter().sum();
        survival = (playing / squares.iter().sum::<f64>()).min(1.0);
        let decided = undecided * (1.0 - survival.powi(players as i32));
        distribute_wins(&mut wins, decided, survival);
        undecided -= decided;
        error = undecided * survival_uncertainty(&squares, &next);
        if error < TARGET_ERROR {
            break;
        }
        squares = next;
    }
    distribute_wins(&mut wins, undecided, survival);
    (error < MAX_ERROR).then_some(wins)
}

/// Divides the games that end in a round among the players. A player can win only if all earlier players survived.
fn distribute_wins(wins: &mut [f64], games: f64, survival: f64) {
    let weights = (0..wins.len() as i32).map(|before| survival.powi(before));
    let total: f64 = weights.clone().sum();
    wins.iter_mut().zip(weights).for_each(|(win, weight)| *win += games * weight / total);
}

/// How much the chance of surviving a round can still change. In every later round it lies between
/// the least and the greatest growth of a square's chance in this one (Collatz and Wielandt).
fn survival_uncertainty(before: &[f64], after: &[f64]) -> f64 {
    let (least, greatest) = (before.iter().zip(after))
        .filter(|&(before, after)| before + after > MIN_SIGNIFICANT_CHANCE)
        .map(|(before, after)| after / before)
        .fold((1.0_f64, 0.0_f64), |(least, greatest), growth| (least.min(growth), greatest.max(growth)));
    greatest.min(1.0) - least
}
