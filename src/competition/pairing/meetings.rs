//! How often each two entrants have shared a table.

use super::{Entrant, Tournament};

pub struct Meetings {
    entrants: usize,
    counts: Vec<u8>,
}

impl Meetings {
    pub fn none(entrants: usize) -> Self {
        Self { entrants, counts: vec![0; entrants * entrants] }
    }

    pub fn of(tournament: &Tournament) -> Self {
        let mut meetings = Self::none(tournament.entrants.len());
        tournament.history.encounters().for_each(|encounter| meetings.add(&encounter.entrants(), 1));
        meetings
    }

    pub fn between(&self, a: Entrant, b: Entrant) -> u8 {
        self.counts[a * self.entrants + b]
    }

    /// Of any two.
    pub fn most(&self) -> u8 {
        self.counts.iter().copied().max().unwrap_or(0)
    }

    /// Counts everybody at `table` as having met `times` more; a negative number takes meetings back.
    pub fn add(&mut self, table: &[Entrant], times: i8) {
        for &a in table {
            for &b in table.iter().filter(|&&b| b != a) {
                let count = &mut self.counts[a * self.entrants + b];
                *count = count.saturating_add_signed(times);
            }
        }
    }

    /// Everybody whom `entrant` has not met.
    pub fn strangers(&self, entrant: Entrant) -> impl Iterator<Item = Entrant> {
        (0..self.entrants).filter(move |&other| other != entrant && self.between(entrant, other) == 0)
    }

    /// How unwelcome it is to seat `entrant` at `table`, in the place of `leaving` if that is one of them.
    pub fn friction(&self, entrant: Entrant, table: &[Entrant], leaving: Entrant) -> i32 {
        let mut total = 0;
        for &other in table {
            if other != leaving {
                total += friction(self.between(entrant, other));
            }
        }
        total
    }
}

/// How unwelcome one more meeting is: any repeat is, and the more so the more there have been.
pub fn friction(meetings_so_far: u8) -> i32 {
    if meetings_so_far == 0 { 0 } else { 1 + i32::from(meetings_so_far) }
}
