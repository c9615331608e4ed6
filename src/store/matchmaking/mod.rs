//! Matchmaking tickets.

pub mod tickets;
