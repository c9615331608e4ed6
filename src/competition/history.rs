//! The rounds so far, summed up. It takes six bytes for each two entrants who shared a table, and keeps no table.

use super::knockout::Run;
use super::{Entrant, Format, Points, Round, Table, Terms};

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Indexed by entrant. Late entrants may be missing.
    totals: Vec<Totals>,
    /// One slice for each round.
    encounters: Vec<Box<[Encounter]>>,
}

/// What one entrant has done.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub points: Points,
    pub wins: u32,
    pub games: u32,
    pub byes: u32,
    /// The tables at which it had the first seat.
    pub first_seats: usize,
    /// The rounds in which it forfeited every game.
    pub missed: usize,
    /// Only in a knockout.
    pub run: Run,
}

/// Two entrants at one table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Encounter {
    entrants: [u16; 2],
    /// The games in which the first was placed above the second, less those in which it was placed below.
    pub lead: i8,
    /// Whether any game of the table has a result.
    pub has_result: bool,
}

impl Encounter {
    pub fn entrants(self) -> [Entrant; 2] {
        self.entrants.map(Entrant::from)
    }
}

impl History {
    pub fn rounds(&self) -> usize {
        self.encounters.len()
    }

    pub fn totals(&self, entrant: Entrant) -> Totals {
        self.totals.get(entrant).copied().unwrap_or_default()
    }

    pub fn encounters(&self) -> impl Iterator<Item = Encounter> {
        self.encounters.iter().flatten().copied()
    }

    pub fn add(&mut self, round: &Round, terms: &Terms, entrants: usize) {
        self.totals.resize(entrants, Totals::default());
        self.encounters.push(round.tables.iter().flat_map(encounters).collect());
        for &entrant in &round.byes {
            self.totals[entrant].points += terms.scoring.award_bye(terms.games_per_table);
            self.totals[entrant].byes += 1;
        }
        round.tables.iter().for_each(|table| self.add_table(table, terms));
        if terms.format == Format::Knockout {
            for (entrant, run) in Run::after(round, self.rounds(), &terms.scoring) {
                self.totals[entrant].run = run;
            }
        }
    }

    fn add_table(&mut self, table: &Table, terms: &Terms) {
        self.totals[table.entrants[0]].first_seats += 1;
        table.absentees().for_each(|entrant| self.totals[entrant].missed += 1);
        for (&entrant, points) in table.entrants.iter().zip(table.points(&terms.scoring)) {
            self.totals[entrant].points += points;
        }
        for ranks in table.results.iter().flatten() {
            let best = ranks.iter().flatten().min();
            for (&entrant, rank) in table.entrants.iter().zip(ranks).filter(|(_, rank)| rank.is_some()) {
                self.totals[entrant].games += 1;
                self.totals[entrant].wins += u32::from(rank.as_ref() == best);
            }
        }
    }
}

fn encounters(table: &Table) -> impl Iterator<Item = Encounter> {
    let has_result = table.results.iter().any(Option::is_some);
    let seats = (0..table.entrants.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    seats.map(move |seats| {
        let entrants = seats.map(|seat| u16::try_from(table.entrants[seat]).expect("a field has at most 4,096"));
        Encounter { entrants, lead: table.lead(seats), has_result }
    })
}
