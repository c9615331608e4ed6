//! Advancing a table through its games, one after another.

use uuid::Uuid;

use super::{Tournaments, game_jobs};
use crate::competition::{self, Ranks, TableStep};
use crate::game::{Occupant, Visibility};
use crate::rules::{self, Rules};
use crate::service::events::{self, Event};
use crate::service::games::NewGame;
use crate::service::Result;
use crate::store::Connection;
use crate::store::tournaments::entries::{self, Entry, EntryStatus};
use crate::store::tournaments::members::Member;
use crate::store::tournaments::tables::{self, Table};
use crate::store::tournaments::{Header, Venue};

impl Tournaments {
    /// Starts a table's next game, or counts the table as finished, and saves it. Its latest online game must have a
    /// result. `entries` are in the table's order.
    pub(super) async fn advance_table(
        &self,
        transaction: &mut Connection,
        header: &mut Header,
        table: &mut Table,
        entries: &[Entry],
    ) -> Result<()> {
        let is_time_up = header.round_ends_at.is_some_and(|end| end <= header.now);
        loop {
            let so_far = competition::Table { entrants: (0..entries.len()).collect(), results: table.results() };
            match so_far.step(|index| entries[index].status == EntryStatus::Entered) {
                TableStep::Walkover { game, ranks } => table.games[game].ranks = Some(ranks),
                TableStep::Play { game, .. } if is_time_up => table.games[game].ranks = Some(tie(table, game, entries)),
                TableStep::Play { game, seats } => {
                    let is_new = std::mem::replace(&mut table.games[game].seats, seats).is_empty();
                    if is_new {
                        self.begin_game(transaction, header, table, game, entries).await?;
                    }
                    break;
                }
                TableStep::Done => {
                    header.tables_left -= 1;
                    break;
                }
            }
        }
        Ok(tables::save(transaction, header.id, table).await?)
    }

    /// Forfeits the current game of an entry that has left the tournament. Returns the game if a job was queued for it.
    pub(super) async fn leave_table(
        &self,
        transaction: &mut Connection,
        header: &mut Header,
        entry: Uuid,
    ) -> Result<Option<Uuid>> {
        let Some(mut table) = tables::of_entry(&mut *transaction, header.id, header.round, entry).await? else {
            return Ok(None);
        };
        let Some(pending) = table.pending().map(|index| &table.games[index]) else { return Ok(None) };
        match (pending.id, pending.seats.iter().position(|&index| table.entry_ids[index] == entry)) {
            (Some(game), Some(side)) => game_jobs::forfeit(transaction, game, side).await.map(|()| Some(game)),
            (Some(_), None) => Ok(None),
            (None, _) => {
                let entries = entries::load(&mut *transaction, header.id, &table.entry_ids).await?;
                self.advance_table(transaction, header, &mut table, &entries).await.map(|()| None)
            }
        }
    }

    async fn begin_game(
        &self,
        transaction: &mut Connection,
        header: &Header,
        table: &mut Table,
        game: usize,
        entries: &[Entry],
    ) -> Result<()> {
        let seated: Vec<&Entry> = table.games[game].seats.iter().map(|&index| &entries[index]).collect();
        if header.regulations.venue == Venue::Online {
            table.games[game].id =
                Some(self.games.insert_new_game(transaction, new_game(header, &seated)?).await?.game.id);
        }
        let player_ids: Vec<Uuid> = seated.iter().flat_map(|entry| entry.player_ids()).collect();
        let ready = Event::TournamentTableReady {
            tournament_id: header.id,
            round: table.round.cast_unsigned(),
            table: table.number.cast_unsigned(),
            entry_ids: seated.iter().map(|entry| entry.id).collect(),
            player_ids: player_ids.clone(),
            game_id: table.games[game].id,
        };
        events::publish(transaction, header.community, &player_ids, &ready).await
    }
}

/// The result of a game that was not finished: a tie among the entries that are still playing.
pub(super) fn tie(table: &Table, game: usize, entries: &[Entry]) -> Ranks {
    let before = table.games[..game].last().and_then(|before| before.ranks.as_ref());
    let is_there = |(index, entry): (usize, &Entry)| {
        entry.status == EntryStatus::Entered && before.is_none_or(|ranks| ranks[index].is_some())
    };
    entries.iter().enumerate().map(|entry| is_there(entry).then_some(1)).collect()
}

/// Partners sit opposite each other: the first member of each pair sits in the first half of the seats.
fn new_game(header: &Header, seated: &[&Entry]) -> Result<NewGame> {
    let regulations = &header.regulations;
    let members = (0..regulations.side_size()).flat_map(|half| seated.iter().map(move |entry| &entry.members[half]));
    let occupant = |member: &Member| Occupant { player_id: member.player_id, bot: member.bot, ..Occupant::default() };
    let occupants: Vec<Occupant> = members.map(occupant).collect();
    Ok(NewGame {
        clock: regulations.clock,
        ends_at: header.round_ends_at,
        rated: regulations.rated,
        visibility: if header.is_public { Visibility::Public } else { Visibility::Private },
        tournament_id: Some(header.id),
        ..NewGame::new(header.community, board(&regulations.rules, occupants.len())?, occupants)
    })
}

/// A short table keeps the full table's board, except in pairs, which need a seat on every arm.
fn board(rules: &Rules, seats: usize) -> Result<rules::Table> {
    let mut rules = rules.clone();
    if let Rules::Parchis(parchis) = &mut rules
        && parchis.pairs
    {
        parchis.arms = seats as u8;
    }
    Ok(rules.into_table(&vec![None; seats])?)
}
