//! Who advances in a knockout, and how far the others got.

use std::cmp::Reverse;

use super::{Entrant, Round, Scoring, Tournament};

/// How far an entrant got. Greater is better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct KnockoutProgress {
    rounds: usize,
    still_in: bool,
    /// The place at its last table, for an entrant that did not forfeit the last game there and went no further.
    place: Option<Reverse<usize>>,
}

impl KnockoutProgress {
    /// The progress of each entrant of round `number`, assuming that it goes no further.
    pub(super) fn after(round: &Round, number: usize, scoring: &Scoring) -> Vec<(Entrant, Self)> {
        let progress = |place: Option<usize>| Self { rounds: number, still_in: false, place: place.map(Reverse) };
        let mut by_entrant: Vec<_> = round.byes.iter().map(|&entrant| (entrant, progress(None))).collect();
        for table in &round.tables {
            let finishing_order = table.finishing_order(scoring);
            let place = |entrant| finishing_order.iter().position(|&finisher| finisher == entrant);
            by_entrant.extend(table.entrants.iter().map(|&entrant| (entrant, progress(place(entrant)))));
        }
        by_entrant
    }
}

impl Tournament {
    /// Who is still in after `round`, best seed first. Every table eliminates somebody, so a knockout always ends.
    pub(super) fn survivors(&self, round: &Round) -> Vec<Entrant> {
        let is_final = round.tables.len() == 1 && round.byes.is_empty();
        let mut survivors = round.byes.clone();
        for table in &round.tables {
            if table.is_done() {
                let places = if is_final { 1 } else { self.terms.advancing.min(table.entrants.len() - 1) };
                survivors.extend(table.finishing_order(&self.terms.scoring).into_iter().take(places));
            } else {
                survivors.extend(&table.entrants);
            }
        }
        survivors.retain(|&entrant| self.is_playing(entrant));
        survivors.sort_unstable();
        survivors
    }

    pub(super) fn knockout_progress(&self) -> Vec<KnockoutProgress> {
        let mut by_entrant: Vec<KnockoutProgress> = self.totals().map(|totals| totals.progress).collect();
        for entrant in self.remaining_entrants() {
            by_entrant[entrant] = KnockoutProgress { rounds: self.rounds(), still_in: true, place: None };
        }
        by_entrant
    }
}
