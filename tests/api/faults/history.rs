//! A record of the responses that the clients received.

use std::fmt;
use std::time::Duration;

use crate::support::Value;

#[derive(Default)]
pub struct History {
    pub games: Vec<PlayedGame>,
    /// The ids of the tournaments that were seen to finish.
    pub tournaments: Vec<String>,
    pub webhooks: Vec<Value>,
    /// Responses that no client should ever get.
    pub unexpected: Vec<String>,
    pub actions: u64,
    pub retries: u64,
    pub longest_wait: Duration,
    pub took: Duration,
}

/// One game as its client saw it. Log entries are kept as the exact text that was received.
pub struct PlayedGame {
    pub id: String,
    pub token: String,
    pub of_app: bool,
    pub acknowledged: Vec<Acknowledged>,
    pub watched: Vec<String>,
}

/// A roll or a move that got a 200.
pub struct Acknowledged {
    pub verb: &'static str,
    /// The `seq` in the request. The action's entries come after it.
    pub after: usize,
    pub entries: Vec<String>,
}

impl fmt::Display for History {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { actions, retries, longest_wait, took, .. } = self;
        let watched: usize = self.games.iter().map(|game| game.watched.len()).sum();
        writeln!(f, "{actions} actions acknowledged in {took:.0?}, with {retries} retries")?;
        writeln!(f, "the longest wait for an answer was {longest_wait:.1?}")?;
        write!(f, "{watched} entries watched, {} webhooks, {} tournaments", self.webhooks.len(), self.tournaments.len())
    }
}
