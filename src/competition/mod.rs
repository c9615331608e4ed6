//! Competitions, as pure decisions: who sits with whom, what a result is worth, and who is ahead.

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
pub use standings::Standing;
pub use table::{Ranks, Table, TableStep};
pub use tournament::{Format, MAX_ENTRANTS, MAX_ROUNDS, Participation, Plan, Round, Step, Terms, Tournament};

/// An entrant of a tournament, alone or a fixed pair, by its place in the seeding: 0 is the best seed.
pub type Entrant = usize;
