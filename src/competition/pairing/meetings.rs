//! How often each pair of entrants has shared a table.

use super::{Entrant, Tournament};

pub struct MeetingCounts {
    entrants: usize,
    counts: Vec<u8>,
}

impl MeetingCounts {
    pub fn new(entrants: usize) -> Self {
        Self { entrants, counts: vec![0; entrants * entrants] }
    }

    pub fn from_history(tournament: &Tournament) -> Self {
        let mut meetings = Self::new(tournament.entrants.len());
        tournament.history.meetings().for_each(|meeting| meetings.add(&meeting.entrants(), 1));
        meetings
    }

    pub fn between(&self, a: Entrant, b: Entrant) -> u8 {
        self.counts[a * self.entrants + b]
    }

    /// The highest count of any pair.
    pub fn max(&self) -> u8 {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// Adds `times` meetings to every pair at `table`. A negative number removes meetings.
    pub fn add(&mut self, table: &[Entrant], times: i8) {
        for &a in table {
            for &b in table.iter().filter(|&&b| b != a) {
                let count = &mut self.counts[a * self.entrants + b];
                *count = count.saturating_add_signed(times);
            }
        }
    }

    /// Everybody whom `entrant` has not met.
    pub fn unmet(&self, entrant: Entrant) -> impl Iterator<Item = Entrant> {
        (0..self.entrants).filter(move |&other| other != entrant && self.between(entrant, other) == 0)
    }

    /// The cost in repeat meetings of seating `entrant` at `table`, replacing `leaving` if that entrant is at the
    /// table.
    pub fn repeat_cost(&self, entrant: Entrant, table: &[Entrant], leaving: Entrant) -> i32 {
        let mut total = 0;
        for &other in table {
            if other != leaving {
                total += repeat_cost(self.between(entrant, other));
            }
        }
        total
    }
}

/// The cost of one more meeting of a pair: zero for the first, and higher for each repeat.
pub fn repeat_cost(meetings_so_far: u8) -> i32 {
    if meetings_so_far == 0 { 0 } else { 1 + i32::from(meetings_so_far) }
}
