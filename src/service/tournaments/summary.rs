//! Loading a stored tournament into the value that `competition` works on.

use std::collections::HashMap;

use uuid::Uuid;

use super::Tournaments;
use super::round_reader::{RoundPart, RoundReader};
use crate::competition::{self, Entrant, Participation, Plan, Round, Tournament};
use crate::service::Result;
use crate::store::tournaments::entries::{self, EntryStatus, TournamentEntry};
use crate::store::tournaments::{TournamentRow, rounds};

pub(super) struct TournamentSummary {
    pub tournament: Tournament,
    /// The entries in the draw, indexed by [`Entrant`].
    pub entries: Vec<TournamentEntry>,
    /// The entries that are not in the draw yet, in order of creation.
    pub undrawn: Vec<TournamentEntry>,
    entrants: HashMap<Uuid, Entrant>,
    /// The tables read so far of a round that has not been added yet.
    partial: Vec<competition::PairedTable>,
}

impl Tournaments {
    /// It takes no lock: rounds after the tournament's are ignored, and no entry ever leaves the draw. Call it within
    /// [`Tournaments::with_slot`].
    pub(super) async fn load_summary(&self, row: &TournamentRow) -> Result<TournamentSummary> {
        let mut connection = self.pool.acquire().await?;
        let schedule = rounds::schedule(&mut *connection, row.id).await?;
        let (entries, undrawn) = split_drawn(entries::list_holding_places(&mut connection, row.id).await?);
        drop(connection);

        let plan = Plan { rounds: row.last_round.map(|last| last as usize), schedule };
        let mut summary = TournamentSummary {
            tournament: Tournament::new(row.regulations.terms(), plan, entries.iter().map(participation).collect()),
            entrants: entries.iter().map(|entry| entry.id).zip(0..).collect(),
            partial: Vec::new(),
            entries,
            undrawn,
        };
        let mut reader = RoundReader::new(row, 1..=row.round);
        while let Some(parts) = reader.next(&self.pool).await? {
            summary = self.cpu_pool.run(move || parts.into_iter().fold(summary, TournamentSummary::add)).await?;
        }
        Ok(summary)
    }
}

impl TournamentSummary {
    fn add(mut self, part: RoundPart) -> Self {
        let entrants = |ids: &[Uuid]| ids.iter().map(|id| self.entrants[id]).collect();
        self.partial.extend(part.tables.into_iter().map(|table| competition::PairedTable {
            entrants: entrants(&table.entry_ids),
            results: table.games.into_iter().map(|game| game.ranks).collect(),
        }));
        if part.ends_round {
            let tables = std::mem::take(&mut self.partial);
            self.tournament.add_round(Round { tables, byes: entrants(&part.round.bye_entry_ids) });
        }
        self
    }
}

/// Splits entries into those in the draw, indexed by [`Entrant`], and the rest in their given order.
pub(super) fn split_drawn(entries: Vec<TournamentEntry>) -> (Vec<TournamentEntry>, Vec<TournamentEntry>) {
    let (mut drawn, undrawn): (Vec<TournamentEntry>, _) =
        entries.into_iter().partition(|entry| entry.entrant.is_some());
    drawn.sort_by_key(|entry| entry.entrant);
    (drawn, undrawn)
}

fn participation(entry: &TournamentEntry) -> Participation {
    match entry.status {
        EntryStatus::Entered => Participation::Playing,
        EntryStatus::Disqualified => Participation::Disqualified,
        EntryStatus::Invited | EntryStatus::Absent | EntryStatus::Withdrawn => Participation::Withdrawn,
    }
}
