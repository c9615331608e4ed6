//! Player ratings, by Weng and Lin's Bayesian approximation of the Bradley-Terry model.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// Dice decide much of a game, so `beta`, the luck in one game, is as large as a new player's uncertainty.
const CONFIG: WengLinConfig = WengLinConfig { beta: 200.0, uncertainty_tolerance: 0.000_001 };
/// A floor on uncertainty, so that a rating can still follow a player who improves.
const MIN_UNCERTAINTY: f64 = 50.0;

/// An estimate of a player's strength: its mean and its standard deviation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub uncertainty: f64,
}

/// One player's result in a finished game.
#[derive(Clone, Copy)]
pub struct PlayerResult {
    pub before: Rating,
    /// The same for partners, and different for everybody else.
    pub side: usize,
    /// The side's rank. 1 is best.
    pub rank: u8,
    /// Whether a bot took over their seat. They are then rated as if their side had come last.
    pub abandoned: bool,
}

impl Rating {
    pub const INITIAL: Self = Self { rating: 1500.0, uncertainty: 200.0 };

    /// A conservative estimate of the player's strength, so that a lucky start does not top a leaderboard.
    pub fn score(self) -> i32 {
        (self.rating - 2.0 * self.uncertainty).round() as i32
    }
}

/// Everyone's rating after a game, in the order given.
pub fn after_game(results: &[PlayerResult]) -> Vec<Rating> {
    (0..results.len()).map(|index| new_rating(results, index)).collect()
}

fn new_rating(results: &[PlayerResult], index: usize) -> Rating {
    let own = results[index];
    // Put this player first in their side, and their side first, so that their new rating is at `[0][0]`.
    let mut ordered: Vec<_> = results.iter().enumerate().collect();
    ordered.sort_by_key(|&(at, result)| (result.side != own.side, result.side, at != index));
    let side = |members: &[(usize, &PlayerResult)]| {
        let to_weng_lin = |before: Rating| WengLinRating { rating: before.rating, uncertainty: before.uncertainty };
        let first = members[0].1;
        let rank = if own.abandoned && first.side == own.side { u8::MAX } else { first.rank };
        (members.iter().map(|(_, member)| to_weng_lin(member.before)).collect(), MultiTeamOutcome::new(rank.into()))
    };
    let sides: Vec<(Vec<_>, _)> = ordered.chunk_by(|a, b| a.1.side == b.1.side).map(side).collect();
    let sides: Vec<_> = sides.iter().map(|(members, outcome)| (members.as_slice(), *outcome)).collect();
    let WengLinRating { rating, uncertainty } = weng_lin_multi_team(&sides, &CONFIG)[0][0];
    Rating { rating, uncertainty: uncertainty.max(MIN_UNCERTAINTY) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn result(rating: f64, uncertainty: f64, side: usize, rank: u8) -> PlayerResult {
        PlayerResult { before: Rating { rating, uncertainty }, side, rank, abandoned: false }
    }

    fn ratings(results: &[PlayerResult]) -> Vec<i32> {
        after_game(results).iter().map(|after| after.rating.round() as i32).collect()
    }

    /// Here c = √(4 × 200²) = 400 and the favourite's chance is 1 / (1 + e⁻¹), so the stake of 200² / c splits 27 to 73.
    #[test]
    fn an_upset_moves_ratings_further_than_the_expected_result() {
        let duel = |first, second| ratings(&[result(1700.0, 200.0, 0, first), result(1300.0, 200.0, 1, second)]);
        assert_eq!([duel(1, 2), duel(2, 1), duel(1, 1)], [[1727, 1273], [1627, 1373], [1677, 1323]]);
    }

    #[test]
    fn the_partner_with_more_uncertainty_moves_further() {
        let table = [(100.0, 0, 1), (200.0, 1, 2), (200.0, 0, 1), (100.0, 1, 2)];
        let table = table.map(|(uncertainty, side, rank)| result(1500.0, uncertainty, side, rank));
        assert_eq!(ratings(&table), [1512, 1453, 1547, 1488]);
    }

    #[test]
    fn uncertainty_never_falls_below_the_minimum() {
        let veterans = after_game(&[result(1500.0, MIN_UNCERTAINTY, 0, 1), result(1500.0, MIN_UNCERTAINTY, 1, 2)]);
        assert_eq!((veterans[0].rating.round(), veterans[0].uncertainty), (1504.0, MIN_UNCERTAINTY));
    }
}
