//! A tournament's standings, as JSON and as CSV.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Tournaments;
use super::summary::TournamentSummary;
use crate::competition::StandingsRow;
use crate::present::spreadsheets::{Cell, Separator};
use crate::service::{Caller, Page, Paging, Result};
use crate::store::tournaments::entries::{EntryStatus, TournamentEntry};

/// An entry's standing. Ties on `points` are broken by `buchholz`, `head_to_head`, `wins`, and then by lot.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentStanding)]
pub struct StandingView {
    /// Starts at 1. Before the draw, every entry has rank 1.
    rank: u32,
    entry_id: Uuid,
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    team: Option<String>,
    status: EntryStatus,
    points: f64,
    /// The sum of its opponents' points.
    buchholz: f64,
    /// Among the entries that are tied so far: the times it finished above one of them, minus the times it finished
    /// below.
    head_to_head: i32,
    wins: u32,
    /// The games played, not counting forfeits.
    games: u32,
    byes: u32,
}

impl Tournaments {
    pub async fn standings(
        &self,
        caller: Option<Caller>,
        id: Uuid,
        paging: &Paging<usize>,
    ) -> Result<Page<StandingView>> {
        let (skipped, limit) = (paging.last_seen().unwrap_or(0), paging.limit);
        let page = move |all: Vec<StandingView>| {
            let rest = (1..).zip(all).skip(skipped).take(limit.plus_one() as usize);
            Page::by_key(rest.collect(), limit, |&(place, _): &(usize, _)| place).map(|(_, standing)| standing)
        };
        self.read_standings(caller, id, page).await
    }

    pub async fn standings_csv(&self, caller: Option<Caller>, id: Uuid, separator: Separator) -> Result<String> {
        let header = ["rank", "name", "team", "points", "buchholz", "head_to_head", "wins", "games", "byes", "status"];
        let write = move |all: Vec<StandingView>| {
            all.into_iter().fold(separator.header(&header), |sheet, standing| sheet + &separator.row(standing.cells()))
        };
        self.read_standings(caller, id, write).await
    }

    async fn read_standings<T: Send + 'static>(
        &self,
        caller: Option<Caller>,
        id: Uuid,
        present: impl FnOnce(Vec<StandingView>) -> T + Send + 'static,
    ) -> Result<T> {
        let tournament = self.load_for_viewer(caller, id).await?;
        let work = async {
            let summary = self.load_summary(&tournament).await?;
            self.cpu_pool.run(move || present(standings(summary))).await
        };
        self.with_slot(id, Box::pin(work)).await
    }
}

fn standings(summary: TournamentSummary) -> Vec<StandingView> {
    if summary.entries.is_empty() {
        return summary.undrawn.iter().map(|entry| StandingView::of(1, entry, &StandingsRow::default())).collect();
    }
    let ranked = (1..).zip(summary.tournament.standings());
    ranked.map(|(rank, standing)| StandingView::of(rank, &summary.entries[standing.entrant], &standing)).collect()
}

impl StandingView {
    fn of(rank: u32, entry: &TournamentEntry, standing: &StandingsRow) -> Self {
        Self {
            rank,
            entry_id: entry.id,
            name: entry.name(),
            team: entry.team.clone(),
            status: entry.status,
            points: standing.points.rounded(),
            buchholz: standing.buchholz.rounded(),
            head_to_head: standing.head_to_head,
            wins: standing.wins,
            games: standing.games,
            byes: standing.byes,
        }
    }

    fn cells(self) -> [Cell; 10] {
        [
            Cell::Number(self.rank.into()),
            Cell::Text(self.name),
            self.team.map_or(Cell::Empty, Cell::Text),
            Cell::Number(self.points),
            Cell::Number(self.buchholz),
            Cell::Number(self.head_to_head.into()),
            Cell::Number(self.wins.into()),
            Cell::Number(self.games.into()),
            Cell::Number(self.byes.into()),
            Cell::from_json_string(&self.status),
        ]
    }
}
