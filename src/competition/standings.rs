//! Who is ahead: points, then Buchholz, head to head, wins and lot.

use std::cmp::Reverse;

use super::history::Totals;
use super::{Entrant, Format, Participation, Points, Tournament};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    pub points: Points,
    /// The points of everybody met, counted once for each table shared.
    pub buchholz: Points,
    /// Among those level so far: the times placed above one of them in a game, less the times placed below.
    pub head_to_head: i32,
    /// Games in which nobody was placed higher. A bye is not one.
    pub wins: u32,
    /// Games played and not forfeited.
    pub games: u32,
    pub byes: u32,
}

impl Tournament {
    /// Every entrant, best first. In a knockout, how far each got comes before points.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = self.tally();
        let runs = (self.terms.format == Format::Knockout).then(|| self.runs());
        let level = |standing: &Standing| {
            let in_good_standing = self.entrants[standing.entrant] != Participation::Disqualified;
            (in_good_standing, runs.as_ref().map(|runs| runs[standing.entrant]), standing.points, standing.buchholz)
        };
        let levels: Vec<_> = standings.iter().map(level).collect();
        self.add_head_to_head(&mut standings, |a, b| levels[a] == levels[b]);
        standings.sort_by_cached_key(|standing| {
            let merit = (levels[standing.entrant], standing.head_to_head, standing.wins);
            (Reverse(merit), self.terms.draw.lot("tie", standing.entrant + 1))
        });
        standings
    }

    /// Indexed by entrant.
    fn tally(&self) -> Vec<Standing> {
        let standing = |(entrant, Totals { points, wins, games, byes, .. })| Standing {
            entrant,
            points,
            wins,
            games,
            byes,
            ..Standing::default()
        };
        let mut tally: Vec<_> = self.totals().enumerate().map(standing).collect();
        for encounter in self.history.encounters().filter(|encounter| encounter.has_result) {
            let [first, second] = encounter.entrants();
            for (entrant, opponent) in [(first, second), (second, first)] {
                let their_points = tally[opponent].points;
                tally[entrant].buchholz += their_points;
            }
        }
        tally
    }

    fn add_head_to_head(&self, tally: &mut [Standing], are_level: impl Fn(Entrant, Entrant) -> bool) {
        for encounter in self.history.encounters() {
            let [first, second] = encounter.entrants();
            if are_level(first, second) {
                tally[first].head_to_head += i32::from(encounter.lead);
                tally[second].head_to_head -= i32::from(encounter.lead);
            }
        }
    }
}
