//! A tournament's state, and what it must do next.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::history::{History, Totals};
use super::{Draw, Entrant, PairedTable, Scoring, pairing};

pub const MAX_ENTRANTS: usize = 4096;
/// The most rounds that an organiser may ask for.
pub const MAX_ROUNDS: usize = 100;
/// The limit for a round robin at tables of more than two, whose schedule is found by a search.
const MAX_SCHEDULED_ENTRANTS: usize = 256;

/// How a tournament's rounds are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentFormat)]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
}

/// The organiser's settings that affect pairing and scoring.
#[derive(Clone, Debug)]
pub struct TournamentTerms {
    pub format: Format,
    /// Entrants at a full table, 2 to 8.
    pub table_size: usize,
    pub games_per_table: usize,
    /// How many entrants advance from a knockout table: at least one, and fewer than `table_size`.
    pub advancing: usize,
    pub rounds: Option<usize>,
    pub scoring: Scoring,
    pub draw: Draw,
}

/// What is computed once at the start, when the number of entrants is known.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Plan {
    /// A knockout has no number of rounds: it goes on until it has a winner.
    pub rounds: Option<usize>,
    /// The tables of each round, for a round robin at tables of more than two.
    pub schedule: Vec<Vec<Vec<Entrant>>>,
}

impl TournamentTerms {
    pub fn max_entrants(&self) -> usize {
        if self.needs_schedule() { MAX_SCHEDULED_ENTRANTS } else { MAX_ENTRANTS }
    }

    /// `entrants` must be at least two.
    pub fn plan(&self, entrants: usize) -> Plan {
        let schedule = if self.needs_schedule() { pairing::schedule(entrants, self) } else { Vec::new() };
        let default_rounds = match self.format {
            Format::RoundRobin if self.needs_schedule() => Some(schedule.len()),
            Format::RoundRobin => Some(pairing::circle_rounds(entrants)),
            Format::Swiss => Some(entrants.next_power_of_two().ilog2() as usize),
            Format::Knockout => None,
        };
        Plan { rounds: default_rounds.map(|default| self.rounds.unwrap_or(default)), schedule }
    }

    fn needs_schedule(&self) -> bool {
        self.format == Format::RoundRobin && self.table_size > 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participation {
    Playing,
    /// Is no longer paired, but keeps its points and its place.
    Withdrawn,
    /// Is no longer paired, and ranks below everybody else.
    Disqualified,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Round {
    pub tables: Vec<PairedTable>,
    pub byes: Vec<Entrant>,
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub terms: TournamentTerms,
    pub plan: Plan,
    /// Indexed by [`Entrant`]. Only a Swiss gains entrants after its start.
    pub entrants: Vec<Participation>,
    /// The only round that is kept in full. `history` summarises all of them.
    latest_round: Option<Round>,
    pub(super) history: History,
}

/// What a tournament needs next.
#[derive(Debug, PartialEq, Eq)]
pub enum TournamentStep {
    AwaitResults,
    NextRound,
    Finish,
}

impl Tournament {
    pub fn new(terms: TournamentTerms, plan: Plan, entrants: Vec<Participation>) -> Self {
        Self { terms, plan, entrants, latest_round: None, history: History::default() }
    }

    /// Adds the next round, with the results that it has so far.
    pub fn add_round(&mut self, round: Round) {
        self.history.add(&round, &self.terms, self.entrants.len());
        self.latest_round = Some(round);
    }

    pub fn step(&self) -> TournamentStep {
        if self.latest_round.as_ref().is_some_and(|round| !round.tables.iter().all(PairedTable::is_done)) {
            TournamentStep::AwaitResults
        } else if self.remaining_entrants().len() < 2 || self.plan.rounds.is_some_and(|rounds| self.rounds() >= rounds)
        {
            TournamentStep::Finish
        } else {
            TournamentStep::NextRound
        }
    }

    /// Pairs the next round. Call it when [`Self::step`] returns [`TournamentStep::NextRound`].
    pub fn next_round(&self) -> Round {
        let pairing::Pairings { mut tables, byes } = pairing::pair_next_round(self);
        for table in &mut tables {
            let fewest_first_seats =
                (0..table.len()).min_by_key(|&seat| self.history.totals(table[seat]).first_seats).unwrap_or(0);
            table.rotate_left(fewest_first_seats);
        }
        let unplayed = |entrants| PairedTable { entrants, results: vec![None; self.terms.games_per_table] };
        Round { tables: tables.into_iter().map(unplayed).collect(), byes }
    }

    /// The entrants still playing who have missed `limit` rounds or more.
    pub fn repeat_no_shows(&self, limit: usize) -> Vec<Entrant> {
        self.playing().filter(|&entrant| self.history.totals(entrant).missed_rounds >= limit).collect()
    }

    /// The entrants who would take part in another round, best seed first.
    pub(super) fn remaining_entrants(&self) -> Vec<Entrant> {
        match (self.terms.format, self.latest_round.as_ref()) {
            (Format::Knockout, Some(round)) => self.survivors(round),
            _ => self.playing().collect(),
        }
    }

    pub(super) fn is_playing(&self, entrant: Entrant) -> bool {
        self.entrants[entrant] == Participation::Playing
    }

    /// How many rounds have begun.
    pub(super) fn rounds(&self) -> usize {
        self.history.rounds()
    }

    /// Each entrant's totals, in seed order.
    pub(super) fn totals(&self) -> impl Iterator<Item = Totals> {
        (0..self.entrants.len()).map(|entrant| self.history.totals(entrant))
    }

    /// How many byes each entrant has had.
    pub(super) fn byes(&self) -> Vec<usize> {
        self.totals().map(|totals| totals.byes as usize).collect()
    }

    fn playing(&self) -> impl Iterator<Item = Entrant> {
        (0..self.entrants.len()).filter(|&entrant| self.is_playing(entrant))
    }
}
