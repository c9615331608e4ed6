//! Spreadsheets as CSV: a roster in, however it was saved, and tables of results out.

mod encoding;
mod export;
mod header;
mod roster;
#[cfg(test)]
mod tests;

pub use export::{Cell, Separator};
pub use roster::{Flaw, Person, read_roster};
