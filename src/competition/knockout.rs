//! Who stays in a knockout, and how far the others got.

use std::cmp::Reverse;

use super::{Entrant, Round, Scoring, Tournament};

/// How far an entrant got. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Run {
    rounds: usize,
    still_in: bool,
    /// The place at the last table, for those who saw it out and went no further.
    place: Option<Reverse<usize>>,
}

impl Run {
    /// How far each entrant of round `number` has got, if it goes no further.
    pub(super) fn after(round: &Round, number: usize, scoring: &Scoring) -> Vec<(Entrant, Self)> {
        let run = |place: Option<usize>| Self { rounds: number, still_in: false, place: place.map(Reverse) };
        let mut runs: Vec<_> = round.byes.iter().map(|&entrant| (entrant, run(None))).collect();
        for table in &round.tables {
            let finishers = table.finishers(scoring);
            let place = |entrant| finishers.iter().position(|&finisher| finisher == entrant);
            runs.extend(table.entrants.iter().map(|&entrant| (entrant, run(place(entrant)))));
        }
        runs
    }
}

impl Tournament {
    /// Who is still in after `round`, best seed first. Every table puts somebody out, so a knockout always ends.
    pub(super) fn survivors(&self, round: &Round) -> Vec<Entrant> {
        let is_final = round.tables.len() == 1 && round.byes.is_empty();
        let mut survivors = round.byes.clone();
        for table in &round.tables {
            if table.is_done() {
                let places = if is_final { 1 } else { self.terms.advancing.min(table.entrants.len() - 1) };
                survivors.extend(table.finishers(&self.terms.scoring).into_iter().take(places));
            } else {
                survivors.extend(&table.entrants);
            }
        }
        survivors.retain(|&entrant| self.is_playing(entrant));
        survivors.sort_unstable();
        survivors
    }

    pub(super) fn runs(&self) -> Vec<Run> {
        let mut runs: Vec<Run> = self.totals().map(|totals| totals.run).collect();
        for entrant in self.field() {
            runs[entrant] = Run { rounds: self.rounds(), still_in: true, place: None };
        }
        runs
    }
}
