//! Seating the tickets that agree. Every server plans the same tables, and each goes to whichever holds its tickets first.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;
use uuid::Uuid;

use super::Matchmaking;
use crate::budget::Payer;
use crate::competition::matchmaking;
use crate::game::Occupant;
use crate::service::events::{self, Event};
use crate::service::games::NewGame;
use crate::service::shared::random;
use crate::service::shared::scheduler::{Lane, Task, run_fairly};
use crate::service::{Result, ServiceError};
use crate::store;
use crate::store::matchmaking::tickets::{self, Pool, Ticket};

/// How many of a pool's tickets one round looks at.
const MOST_SEEKERS: i32 = 1000;
/// How many games one pool gets before the others have their turn.
const MOST_TABLES: usize = 50;
const POOLS_AT_ONCE: usize = 2;
/// A pool in which no table can be made rests for this long, or for ten times as long as it took to find that out.
const SHORTEST_REST: Duration = Duration::from_millis(250);
/// A round may have been slow only because it waited, as for a lock.
const LONGEST_REST: Duration = Duration::from_secs(2);
/// It is wide, because a pool that rests keeps its place.
const POOLS: Lane = Lane { name: "pools", total: 1000, per_payer: 1000 };

impl Matchmaking {
    /// Expires tickets, and makes the games that can be made. False if there were none.
    pub async fn run_matchmaking(&self) -> Result<bool> {
        let turns = Semaphore::new(POOLS_AT_ONCE);
        run_fairly(&self.stopping, |busy| self.ripe_pools(busy), |pool| self.match_pool(pool, &turns)).await
    }

    async fn ripe_pools(&self, busy: HashSet<Uuid>) -> Result<Vec<Task<Pool>>> {
        tickets::expire(&self.pool).await?;
        let pools = tickets::ripe_pools(&self.pool, MOST_SEEKERS).await?.into_iter();
        let task = |pool: Pool| Task { subjects: vec![pool.id], payer: Payer::current(), lane: POOLS, work: pool };
        Ok(pools.filter(|pool| !busy.contains(&pool.id)).map(task).collect())
    }

    async fn match_pool(&self, pool: Pool, turns: &Semaphore) -> Result<bool> {
        let turn = turns.acquire().await.map_err(ServiceError::internal)?;
        let began = Instant::now();
        let made = self.open_matched_games(pool).await;
        drop(turn);
        if !matches!(made, Ok(true)) {
            let rest = (began.elapsed() * 10).clamp(SHORTEST_REST, LONGEST_REST);
            self.stopping.run_until_cancelled(tokio::time::sleep(rest)).await;
        }
        made
    }

    async fn open_matched_games(&self, Pool { table_size, ticket_ids, .. }: Pool) -> Result<bool> {
        let (ticket_ids, seekers): (Vec<_>, Vec<_>) =
            tickets::seekers(&self.pool, &ticket_ids).await?.into_iter().unzip();
        let tables = self.cpu_pool.run(move || matchmaking::tables(&seekers, table_size)).await?;
        let (mut made, mut error) = (0, None);
        for seats in tables {
            let seats: Vec<_> = seats.into_iter().map(|place| Some(ticket_ids[place?])).collect();
            // One table that cannot be opened does not keep the others waiting.
            match self.open_matched_game(&seats).await {
                Ok(is_made) => made += usize::from(is_made),
                Err(cause) => error = Some(cause),
            }
            if made == MOST_TABLES {
                break;
            }
        }
        error.map_or(Ok(made > 0), Err)
    }

    /// Seats a ticket's player, or else a bot, in each seat. False if one of the tickets is no longer to be had.
    async fn open_matched_game(&self, seats: &[Option<Uuid>]) -> Result<bool> {
        let ids: Vec<_> = seats.iter().flatten().copied().collect();
        let mut transaction = store::begin(&self.pool).await?;
        let held = tickets::hold(&mut transaction, &ids).await?;
        if held.len() < ids.len() {
            transaction.rollback().await?;
            return Ok(false);
        }
        let game = self.games.open_game(&mut transaction, game_for(seats, &held)).await?.game;
        tickets::mark_matched(&mut transaction, &ids, game.id).await?;
        for Ticket { id, player_id, .. } in held {
            let event = Event::TicketMatched { ticket_id: id, player_id, game_id: game.id };
            events::publish(&mut transaction, game.metadata.community, &[player_id], &event).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

/// The oldest ticket says which bots. The table is turned at random, which keeps partners opposite each other.
fn game_for(seats: &[Option<Uuid>], tickets: &[Ticket]) -> NewGame {
    let wish = &tickets[0].wish;
    let occupant = |seat: &Option<Uuid>| match tickets.iter().find(|ticket| Some(ticket.id) == *seat) {
        Some(ticket) => Occupant::player(ticket.player_id),
        None => Occupant::bot(wish.bot),
    };
    let mut occupants: Vec<_> = seats.iter().map(occupant).collect();
    occupants.rotate_left(usize::from_le_bytes(random::bytes()) % seats.len());
    NewGame {
        clock: Some(wish.clock),
        rated: wish.rated && tickets.len() == seats.len(),
        ..NewGame::plain(wish.community, wish.table.clone(), occupants)
    }
}
