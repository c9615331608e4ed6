//! A compact summary of the rounds so far. It keeps no tables, only six bytes for each pair of entrants at each table.

use super::knockout::KnockoutProgress;
use super::{Entrant, Format, PairedTable, Points, Round, TournamentTerms};

#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// Indexed by entrant. Late entrants may be missing.
    totals: Vec<Totals>,
    /// One slice for each round.
    meetings: Vec<Box<[Meeting]>>,
}

/// One entrant's totals over all rounds.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub points: Points,
    pub wins: u32,
    pub games: u32,
    pub byes: u32,
    /// The number of tables at which it had the first seat.
    pub first_seats: usize,
    /// The number of rounds in which it forfeited every game.
    pub missed_rounds: usize,
    /// Used only in a knockout.
    pub progress: KnockoutProgress,
}

/// Two entrants who shared a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    entrants: [u16; 2],
    /// The number of games in which the first ranked above the second, minus those in which it ranked below.
    pub head_to_head: i8,
    /// Whether any game of the table has a result.
    pub has_result: bool,
}

impl Meeting {
    pub fn entrants(self) -> [Entrant; 2] {
        self.entrants.map(Entrant::from)
    }
}

impl History {
    pub fn rounds(&self) -> usize {
        self.meetings.len()
    }

    pub fn totals(&self, entrant: Entrant) -> Totals {
        self.totals.get(entrant).copied().unwrap_or_default()
    }

    pub fn meetings(&self) -> impl Iterator<Item = Meeting> {
        self.meetings.iter().flatten().copied()
    }

    pub fn add(&mut self, round: &Round, terms: &TournamentTerms, entrants: usize) {
        self.totals.resize(entrants, Totals::default());
        self.meetings.push(round.tables.iter().flat_map(meetings).collect());
        for &entrant in &round.byes {
            self.totals[entrant].points += terms.scoring.award_bye(terms.games_per_table);
            self.totals[entrant].byes += 1;
        }
        round.tables.iter().for_each(|table| self.add_table(table, terms));
        if terms.format == Format::Knockout {
            for (entrant, progress) in KnockoutProgress::after(round, self.rounds(), &terms.scoring) {
                self.totals[entrant].progress = progress;
            }
        }
    }

    fn add_table(&mut self, table: &PairedTable, terms: &TournamentTerms) {
        self.totals[table.entrants[0]].first_seats += 1;
        table.no_shows().for_each(|entrant| self.totals[entrant].missed_rounds += 1);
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

fn meetings(table: &PairedTable) -> impl Iterator<Item = Meeting> {
    let has_result = table.results.iter().any(Option::is_some);
    let seats = (0..table.entrants.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
    seats.map(move |seats| {
        let entrants =
            seats.map(|seat| u16::try_from(table.entrants[seat]).expect("a tournament has at most 4,096 entrants"));
        Meeting { entrants, head_to_head: table.head_to_head(seats), has_result }
    })
}
