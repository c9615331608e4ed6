mod properties;
mod regulations;

use std::ops::{Deref, DerefMut};

use super::*;

/// A tournament together with all of its rounds, which [`Tournament`] itself does not keep.
struct RecordedTournament {
    tournament: Tournament,
    rounds: Vec<Round>,
}

impl RecordedTournament {
    fn add(&mut self, round: Round) {
        self.rounds.push(round.clone());
        self.tournament.add_round(round);
    }

    fn tables(&self) -> impl Iterator<Item = &PairedTable> {
        self.rounds.iter().flat_map(|round| &round.tables)
    }
}

impl Deref for RecordedTournament {
    type Target = Tournament;

    fn deref(&self) -> &Tournament {
        &self.tournament
    }
}

impl DerefMut for RecordedTournament {
    fn deref_mut(&mut self) -> &mut Tournament {
        &mut self.tournament
    }
}

fn terms(format: Format, table_size: usize) -> TournamentTerms {
    let places = Scoring::default_places(table_size);
    let scoring = Scoring { bye: places[0], places };
    TournamentTerms {
        format,
        table_size,
        games_per_table: 1,
        advancing: table_size / 2,
        rounds: None,
        scoring,
        draw: Draw::new("cup"),
    }
}

fn begin(terms: TournamentTerms, entrants: usize) -> RecordedTournament {
    let plan = terms.plan(entrants);
    RecordedTournament {
        tournament: Tournament::new(terms, plan, vec![Participation::Playing; entrants]),
        rounds: Vec::new(),
    }
}

/// Plays the next round, in which `rank` says how each entrant does.
fn play_round(tournament: &mut RecordedTournament, mut rank: impl FnMut(Entrant) -> Option<u8>) {
    let mut round = tournament.next_round();
    for table in &mut round.tables {
        table.results.fill_with(|| Some(table.entrants.iter().map(|&entrant| rank(entrant)).collect()));
    }
    tournament.add(round);
}

/// Plays to the end, the better seed always winning.
fn play_out(mut tournament: RecordedTournament) -> RecordedTournament {
    while tournament.step() == TournamentStep::NextRound {
        play_round(&mut tournament, |entrant| Some(entrant as u8));
    }
    tournament
}

/// How often each pair shared a table.
fn meetings(tournament: &RecordedTournament) -> Vec<usize> {
    let mut counts: Vec<Vec<usize>> = (0..tournament.entrants.len()).map(|a| vec![0; a]).collect();
    for table in tournament.tables() {
        for &a in &table.entrants {
            table.entrants.iter().filter(|&&b| b < a).for_each(|&b| counts[a][b] += 1);
        }
    }
    counts.concat()
}
