//! The standings: ordered by points, then Buchholz score, head-to-head results, wins and finally by lot.

use std::cmp::Reverse;

use super::history::Totals;
use super::{Entrant, Format, Participation, Points, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StandingsRow {
    pub entrant: Entrant,
    pub points: Points,
    /// The sum of all opponents' points, counted once for each table shared.
    pub buchholz: Points,
    /// Against the entrants that it is still tied with: the games in which it ranked above one of them, minus those in
    /// which it ranked below.
    pub head_to_head: i32,
    /// Games in which nobody ranked higher. A bye is not a win.
    pub wins: u32,
    /// Games played and not forfeited.
    pub games: u32,
    pub byes: u32,
}

impl Tournament {
    /// Every entrant, best first. In a knockout, how far each got comes before points.
    pub fn standings(&self) -> Vec<StandingsRow> {
        let mut standings = self.tally();
        let knockout_progress = (self.terms.format == Format::Knockout).then(|| self.knockout_progress());
        let tie_key = |standing: &StandingsRow| {
            let is_eligible = self.entrants[standing.entrant] != Participation::Disqualified;
            let progress = knockout_progress.as_ref().map(|progress| progress[standing.entrant]);
            (is_eligible, progress, standing.points, standing.buchholz)
        };
        let tie_keys: Vec<_> = standings.iter().map(tie_key).collect();
        self.add_head_to_head(&mut standings, |a, b| tie_keys[a] == tie_keys[b]);
        standings.sort_by_cached_key(|standing| {
            let key = (tie_keys[standing.entrant], standing.head_to_head, standing.wins);
            (Reverse(key), self.terms.draw.lot("tie", standing.entrant + 1))
        });
        standings
    }

    /// Indexed by entrant.
    fn tally(&self) -> Vec<StandingsRow> {
        let standing = |(entrant, Totals { points, wins, games, byes, .. })| StandingsRow {
            entrant,
            points,
            wins,
            games,
            byes,
            ..StandingsRow::default()
        };
        let mut tally: Vec<_> = self.totals().enumerate().map(standing).collect();
        for meeting in self.history.meetings().filter(|meeting| meeting.has_result) {
            let [first, second] = meeting.entrants();
            for (entrant, opponent) in [(first, second), (second, first)] {
                let their_points = tally[opponent].points;
                tally[entrant].buchholz += their_points;
            }
        }
        tally
    }

    fn add_head_to_head(&self, tally: &mut [StandingsRow], are_tied: impl Fn(Entrant, Entrant) -> bool) {
        for meeting in self.history.meetings() {
            let [first, second] = meeting.entrants();
            if are_tied(first, second) {
                tally[first].head_to_head += i32::from(meeting.head_to_head);
                tally[second].head_to_head -= i32::from(meeting.head_to_head);
            }
        }
    }
}
