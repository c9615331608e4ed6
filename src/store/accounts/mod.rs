//! Players, apps, sessions, blocks and vacations.

pub mod apps;
pub mod blocks;
pub mod players;
pub mod sessions;
pub mod vacations;
