//! Tests of what all games share, and helpers for each game's own tests, which are in that game's folder.

mod invariants;
pub(crate) mod random_tables;
pub(crate) mod scenario;
mod shared_rules;
mod validation;
