//! Every entry's part in every game, as JSON and as a sheet.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Tournaments;
use super::reader::{Part, RoundReader};
use crate::competition::Terms;
use crate::present::sheets::{Cell, Separator};
use crate::service::{Caller, Output, Page, Paging, Result};
use crate::store::Pool;
use crate::store::tournaments::tables::Table;
use crate::store::tournaments::{Header, entries};

/// Names are remembered from one read to the next, up to this many bytes.
const MOST_NAME_BYTES: usize = 128 << 10;
const LINES_AT_ONCE: usize = 1024;

/// How far a client has read.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ResultsKey {
    /// A round, so many whole tables of it, and so many lines after those.
    Within(u16, u16, usize),
    /// So many lines from the start, which is what version 0.1.0 gives.
    Lines(usize),
}

/// One entry's part in one game, or its bye.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentResult)]
pub struct ResultLine {
    round: u32,
    /// Left out for a bye.
    #[serde(skip_serializing_if = "Option::is_none")]
    table: Option<u32>,
    /// Left out for a bye.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<u32>,
    /// There if the game was hosted.
    #[serde(skip_serializing_if = "Option::is_none")]
    game_id: Option<Uuid>,
    entry_id: Uuid,
    name: String,
    outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<u8>,
    /// Left out while it is pending.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<f64>,
}

/// The game is `pending`, or the entry was `ranked` in it, had to `forfeit` it, or had a `bye` that round.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentOutcome)]
enum Outcome {
    Pending,
    Ranked,
    Forfeit,
    Bye,
}

/// Makes lines a few at a time. They are given their names last, so that those which are skipped need none.
struct ResultReader {
    tournament: Uuid,
    terms: Terms,
    rounds: RoundReader,
    /// The tables of the round that come before the next line.
    tables_read: u16,
    names: HashMap<Uuid, String>,
}

impl Tournaments {
    pub async fn results(
        &self,
        caller: Option<Caller>,
        id: Uuid,
        paging: &Paging<ResultsKey>,
    ) -> Result<Page<ResultLine>> {
        let header = self.see_tournament(caller, id).await?;
        let (round, tables, mut to_skip) = match paging.last_seen().unwrap_or(ResultsKey::Lines(0)) {
            ResultsKey::Within(round, tables, lines) => (round.max(1), tables, lines),
            ResultsKey::Lines(lines) => (1, 0, lines),
        };
        let read = async {
            let (mut reader, mut found) = (ResultReader::new(&header, round, tables), Vec::new());
            let wanted = paging.limit.and_one() as usize;
            while found.len() < wanted
                && let Some(lines) = reader.next(&self.pool).await?
            {
                let skipped = to_skip.min(lines.len());
                to_skip -= skipped;
                found.extend(lines.into_iter().skip(skipped).take(wanted - found.len()));
            }
            let mut page = Page::by_key(found, paging.limit, |&(key, _)| key).map(|(_, line)| line);
            reader.add_names(&self.pool, &mut page.items).await?;
            Ok(page)
        };
        self.with_slot(id, Box::pin(read)).await
    }

    pub async fn write_results_sheet(
        &self,
        caller: Option<Caller>,
        id: Uuid,
        separator: Separator,
        output: &mut impl Output,
    ) -> Result<()> {
        let header = self.see_tournament(caller, id).await?;
        let headings = ["round", "table", "game", "name", "rank", "points", "outcome", "game_id"];
        output.write(separator.header(&headings).as_bytes()).await?;
        let mut reader = ResultReader::new(&header, 1, 0);
        while let Some(lines) = reader.next(&self.pool).await? {
            let mut rest = lines.into_iter().map(|(_, line)| line).peekable();
            while rest.peek().is_some() {
                let mut lines: Vec<_> = rest.by_ref().take(LINES_AT_ONCE).collect();
                reader.add_names(&self.pool, &mut lines).await?;
                let rows = move || lines.into_iter().map(|line| separator.row(line.cells())).collect::<String>();
                output.write(self.cpu_pool.run(rows).await?.as_bytes()).await?;
            }
        }
        Ok(())
    }
}

impl ResultReader {
    fn new(header: &Header, round: u16, tables_read: u16) -> Self {
        let rounds = RoundReader::new(header, round.into()..=header.round).skip_tables(tables_read.into());
        Self { tournament: header.id, terms: header.regulations.terms(), rounds, tables_read, names: HashMap::new() }
    }

    /// Each line comes with the key from which to read on after it.
    async fn next(&mut self, pool: &Pool) -> Result<Option<Vec<(ResultsKey, ResultLine)>>> {
        let Some(parts) = self.rounds.next(pool).await? else { return Ok(None) };
        let bye_points = Some(self.terms.scoring.award_bye(self.terms.games_per_table).rounded());
        let mut lines = Vec::new();
        for Part { round, tables, ends_round, .. } in parts {
            let key = |tables_read, line| ResultsKey::Within(round.number as u16, tables_read, line);
            for table in tables {
                lines.extend((1..).map(|line| key(self.tables_read, line)).zip(of_table(&self.terms, &table)));
                self.tables_read = table.number as u16;
            }
            if ends_round {
                let bye = |&entry_id| ResultLine { points: bye_points, ..ResultLine::bye(round.number, entry_id) };
                lines.extend((1..).map(|line| key(self.tables_read, line)).zip(round.bye_entry_ids.iter().map(bye)));
                self.tables_read = 0;
            }
        }
        Ok(Some(lines))
    }

    async fn add_names(&mut self, pool: &Pool, lines: &mut [ResultLine]) -> Result<()> {
        let mut missing: Vec<_> =
            lines.iter().map(|line| line.entry_id).filter(|id| !self.names.contains_key(id)).collect();
        missing.sort_unstable();
        missing.dedup();
        if !missing.is_empty() {
            let found = entries::load(pool, self.tournament, &missing).await?;
            self.names.extend(found.iter().map(|entry| (entry.id, entry.name())));
        }
        for line in lines {
            line.name = self.names.get(&line.entry_id).cloned().unwrap_or_default();
        }
        if !missing.is_empty() && self.names.values().map(String::len).sum::<usize>() > MOST_NAME_BYTES {
            self.names.clear();
        }
        Ok(())
    }
}

fn of_table(terms: &Terms, table: &Table) -> Vec<ResultLine> {
    let mut lines = Vec::new();
    for (number, game) in (1..).zip(&table.games) {
        let points = game.ranks.as_ref().map(|ranks| terms.scoring.award(ranks));
        lines.extend(table.entry_ids.iter().enumerate().map(|(index, &entry_id)| {
            let rank = game.ranks.as_ref().map(|ranks| ranks[index]);
            ResultLine {
                table: Some(table.number.cast_unsigned()),
                game: Some(number),
                game_id: game.id,
                outcome: rank.map_or(Outcome::Pending, |rank| rank.map_or(Outcome::Forfeit, |_| Outcome::Ranked)),
                rank: rank.flatten(),
                points: points.as_ref().map(|points| points[index].rounded()),
                ..ResultLine::bye(table.round, entry_id)
            }
        }));
    }
    lines
}

impl ResultLine {
    fn bye(round: i32, entry_id: Uuid) -> Self {
        let (round, name, outcome) = (round.cast_unsigned(), String::new(), Outcome::Bye);
        Self { round, table: None, game: None, game_id: None, entry_id, name, outcome, rank: None, points: None }
    }

    fn cells(self) -> [Cell; 8] {
        let number = |number: Option<f64>| number.map_or(Cell::Empty, Cell::Number);
        [
            Cell::Number(self.round.into()),
            number(self.table.map(f64::from)),
            number(self.game.map(f64::from)),
            Cell::Text(self.name),
            number(self.rank.map(f64::from)),
            number(self.points),
            Cell::word(&self.outcome),
            self.game_id.as_ref().map_or(Cell::Empty, Cell::word),
        ]
    }
}
