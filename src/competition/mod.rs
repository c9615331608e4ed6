//! The pure logic of competitions: pairings, scoring, standings, ratings and matchmaking.

mod draw;
mod history;
mod knockout;
pub mod matchmaking;
mod pairing;
pub mod rating;
mod scoring;
mod standings;
mod table;
#[cfg(test)]
mod tests;
mod tournament;

pub use draw::Draw;
pub use scoring::{Points, Scoring};
pub use standings::StandingsRow;
pub use table::{PairedTable, Ranks, TableStep};
pub use tournament::{
    Format, MAX_ENTRANTS, MAX_ROUNDS, Participation, Plan, Round, Tournament, TournamentStep, TournamentTerms,
};

/// A player or a fixed pair in a tournament, identified by its index in the seeding. 0 is the best seed.
pub type Entrant = usize;
