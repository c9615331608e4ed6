//! One table of one round, whose games are played one after another.

use std::cmp::Reverse;

use super::{Entrant, Points, Scoring};

/// A game's result: the rank of each entrant of its table, in the table's order. `None` is a forfeit.
pub type Ranks = Vec<Option<u8>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PairedTable {
    /// In the seat order of the first game.
    pub entrants: Vec<Entrant>,
    /// Each game's result, once it has one.
    pub results: Vec<Option<Ranks>>,
}

/// What a table needs next. Games are counted from 0.
#[derive(Debug, PartialEq, Eq)]
pub enum TableStep {
    /// `seats` are indices into the table's entrants, in seat order.
    Play {
        game: usize,
        seats: Vec<usize>,
    },
    /// Fewer than two entrants are left, so the game is decided without being played.
    Walkover {
        game: usize,
        ranks: Ranks,
    },
    Done,
}

impl PairedTable {
    pub fn is_done(&self) -> bool {
        self.results.iter().all(Option::is_some)
    }

    /// The next game to play. The seating rotates by one seat with each game.
    pub fn step(&self, is_playing: impl Fn(Entrant) -> bool) -> TableStep {
        let Some(game) = self.results.iter().position(Option::is_none) else { return TableStep::Done };
        let size = self.entrants.len();
        let seats: Vec<usize> =
            (0..size).map(|seat| (seat + game) % size).filter(|&index| is_playing(self.entrants[index])).collect();
        if seats.len() < 2 {
            return TableStep::Walkover { game, ranks: (0..size).map(|i| seats.contains(&i).then_some(1)).collect() };
        }
        TableStep::Play { game, seats }
    }

    /// What each entrant has earned here so far.
    pub fn points(&self, scoring: &Scoring) -> Vec<Points> {
        let mut totals = vec![Points::default(); self.entrants.len()];
        for ranks in self.results.iter().flatten() {
            totals.iter_mut().zip(scoring.award(ranks)).for_each(|(total, points)| *total += points);
        }
        totals
    }

    /// The entrants who did not forfeit the last game, best first: by points, then the lower sum of ranks, then the
    /// better seed.
    pub(super) fn finishing_order(&self, scoring: &Scoring) -> Vec<Entrant> {
        let Some(Some(last)) = self.results.last() else { return Vec::new() };
        let (points, size) = (self.points(scoring), self.entrants.len());
        let rank_sum = |index: usize| -> usize {
            self.results.iter().flatten().map(|ranks| ranks[index].map_or(size + 1, usize::from)).sum()
        };
        let mut order: Vec<usize> = (0..size).filter(|&index| last[index].is_some()).collect();
        order.sort_by_key(|&index| (Reverse(points[index]), rank_sum(index), self.entrants[index]));
        order.into_iter().map(|index| self.entrants[index]).collect()
    }

    /// The number of games in which the first seat ranked above the second, minus those in which it ranked below.
    pub(super) fn head_to_head(&self, [first, second]: [usize; 2]) -> i8 {
        let compare = |ranks: &Ranks| ranks[first].map(Reverse).cmp(&ranks[second].map(Reverse)) as i8;
        self.results.iter().flatten().map(compare).sum()
    }

    /// The entrants who forfeited every game.
    pub(super) fn no_shows(&self) -> impl Iterator<Item = Entrant> {
        let forfeited_all = |&index: &usize| {
            self.results.iter().all(|result| result.as_ref().is_some_and(|ranks| ranks[index].is_none()))
        };
        (0..self.entrants.len()).filter(forfeited_all).map(|index| self.entrants[index])
    }
}
