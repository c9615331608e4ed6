//! Spreadsheets as CSV: importing a tournament roster however it was saved, and exporting results.

mod encoding;
mod export;
mod header;
mod roster;
#[cfg(test)]
mod tests;

pub use export::{Cell, Separator};
pub use roster::{RosterError, RosterRow, read_roster};
