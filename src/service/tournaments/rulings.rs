//! Results that the organiser enters or corrects, and their audit trail.

use serde::Deserialize;
use utoipa::ToSchema;
use utoipa::openapi::schema::{ArrayBuilder, ObjectBuilder, SchemaType, Type};
use uuid::Uuid;

use super::request::check_range;
use super::{TableView, Tournaments, access, game_jobs, not_running};
use crate::competition::Format;
use crate::game::ExternalRef;
use crate::service::{Caller, Page, Paging, Result, ServiceError};
use crate::store;
use crate::store::tournaments::rulings::{self, Ruling};
use crate::store::tournaments::tables::{self, TournamentTable};
use crate::store::tournaments::{TournamentStatus, entries};

/// The result of one game of a table.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = TournamentRulingRequest)]
pub struct RulingRequest {
    /// The game's number, from 1. Required if the table plays several.
    #[schema(minimum = 1, maximum = 16)]
    game: Option<u32>,
    #[schema(schema_with = ranks)]
    ranks: Vec<Option<u8>>,
    /// A note for the audit trail.
    reason: Option<ExternalRef>,
}

/// utoipa's attributes cannot bound a list's items.
fn ranks() -> ArrayBuilder {
    let rank = ObjectBuilder::new().schema_type(SchemaType::from_iter([Type::Integer, Type::Null]));
    let ranks = ArrayBuilder::new().items(rank.minimum(Some(1)).maximum(Some(8))).min_items(Some(2)).max_items(Some(8));
    ranks.description(Some(
        "A rank for each of the table's `entry_ids`, in their order. 1 is best, equal ranks tie, and null is a forfeit.",
    ))
}

impl Tournaments {
    /// Enters the result of the game that a table is waiting for, or corrects an earlier one. Repeating it changes
    /// nothing.
    pub async fn set_result(
        &self,
        caller: Caller,
        id: Uuid,
        (round, number): (u16, u16),
        request: RulingRequest,
    ) -> Result<TableView> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut tournament = access::lock_as_organiser(&mut transaction, caller, id).await?;
        if !matches!(tournament.status, TournamentStatus::Running | TournamentStatus::Finished) {
            return Err(not_running(&tournament));
        }
        let table = tables::find(&mut *transaction, id, round.into(), number.into()).await?;
        let mut table = table.ok_or_else(|| ServiceError::not_found("table"))?;
        let game = request.check(&table)?;
        let old_ranks = table.games[game].ranks.replace(request.ranks.clone());
        if old_ranks.as_ref() == Some(&request.ranks) {
            return Ok(table.into());
        }
        if tournament.regulations.format == Format::Knockout && table.round < tournament.round {
            return Err(ServiceError::conflict(
                "result_final",
                "the next round of the knockout has begun, so this stands",
            ));
        }
        self.limits.count_storage(&(&request.ranks, &request.reason))?;
        let running = table.games[game].id.filter(|_| old_ranks.is_none());
        if old_ranks.is_some() {
            tables::save(&mut *transaction, id, &table).await?;
        } else {
            if let Some(hosted) = running {
                game_jobs::abort(&mut transaction, hosted).await?;
            }
            let entries = entries::load(&mut *transaction, id, &table.entry_ids).await?;
            self.advance_table(&mut transaction, &mut tournament, &mut table, &entries).await?;
        }
        let ruling = Ruling {
            round: table.round,
            table: table.number,
            game: game as i32 + 1,
            old_ranks,
            ranks: request.ranks,
            reason: request.reason.map(|reason| reason.as_str().to_owned()),
            player_id: caller.player_id(),
            at: tournament.now,
        };
        rulings::insert(&mut *transaction, id, &ruling).await?;
        self.commit_and_advance(transaction, &mut tournament, running.as_slice()).await?;
        Ok(table.into())
    }

    pub async fn rulings(&self, caller: Option<Caller>, id: Uuid, paging: &Paging<i64>) -> Result<Page<Ruling>> {
        let mut connection = self.pool.acquire().await?;
        access::load(&mut connection, caller, id).await?;
        let found =
            rulings::page(&mut *connection, id, paging.last_seen().unwrap_or(0), paging.limit.plus_one()).await?;
        Ok(Page::by_key(found, paging.limit, |&(number, _)| number).map(|(_, ruling)| ruling))
    }
}

impl RulingRequest {
    /// Validates the request, and returns the index of the game.
    fn check(&self, table: &TournamentTable) -> Result<usize> {
        let (games, size) = (table.games.len(), table.entry_ids.len());
        check_range("game", self.game, 1, games as u32)?;
        let which = || ServiceError::invalid("/game", format!("this table plays {games} games: say which"));
        let game = self.game.or((games == 1).then_some(1)).ok_or_else(which)? as usize - 1;
        if self.ranks.len() != size || self.ranks.iter().flatten().any(|&rank| !(1..=size).contains(&usize::from(rank)))
        {
            let detail = format!("give {size} ranks, in the order of the table's entries, each 1 to {size} or null");
            return Err(ServiceError::invalid("/ranks", detail));
        }
        match table.pending() {
            Some(pending) if pending < game => {
                Err(ServiceError::conflict("game_not_begun", format!("game {} needs its result first", pending + 1)))
            }
            _ => Ok(game),
        }
    }
}
