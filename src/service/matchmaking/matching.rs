//! Seating the tickets that agree. Every server plans the same tables, and each goes to whichever holds its tickets first.

use uuid::Uuid;

use crate::competition::matchmaking;
use crate::game::Chair;
use crate::service::events::{self, Event};
use crate::service::games::NewGame;
use crate::service::{Result, Service, random};
use crate::store::tickets::{self, Pool, Ticket};

/// How many of a pool's tickets one round looks at.
const MOST_SEEKERS: i64 = 1000;

impl Service {
    /// Expires tickets, and makes the games that can be made. False if there were none.
    pub async fn run_matchmaking(&self) -> Result<bool> {
        tickets::expire(&self.pool).await?;
        let (mut made_any, mut failure) = (false, None);
        for Pool { table_size, ticket_ids, seekers } in tickets::ripe_pools(&self.pool, MOST_SEEKERS).await? {
            for seats in matchmaking::tables(&seekers, table_size) {
                let seats: Vec<_> = seats.into_iter().map(|place| Some(ticket_ids[place?])).collect();
                // One table that cannot be opened does not keep the others waiting.
                match self.open_matched_game(&seats).await {
                    Ok(made) => made_any |= made,
                    Err(cause) => failure = Some(cause),
                }
            }
        }
        failure.map_or(Ok(made_any), Err)
    }

    /// Seats a ticket's player, or else a bot, in each seat. False if one of the tickets is no longer to be had.
    async fn open_matched_game(&self, seats: &[Option<Uuid>]) -> Result<bool> {
        let ids: Vec<_> = seats.iter().flatten().copied().collect();
        let mut transaction = self.begin().await?;
        let held = tickets::hold(&mut transaction, &ids).await?;
        if held.len() < ids.len() {
            transaction.rollback().await?;
            return Ok(false);
        }
        let game = self.open_game(&mut transaction, game_for(seats, &held)).await?.game;
        tickets::mark_matched(&mut transaction, &ids, game.id).await?;
        for Ticket { id, player_id, .. } in held {
            let event = Event::TicketMatched { ticket_id: id, player_id, game_id: game.id };
            events::publish(&mut transaction, game.hosting.community, &[player_id], &event).await?;
        }
        transaction.commit().await?;
        Ok(true)
    }
}

/// The oldest ticket says which bots. The table is turned at random, which keeps partners opposite each other.
fn game_for(seats: &[Option<Uuid>], tickets: &[Ticket]) -> NewGame {
    let wish = &tickets[0].wish;
    let chair = |seat: &Option<Uuid>| match tickets.iter().find(|ticket| Some(ticket.id) == *seat) {
        Some(ticket) => Chair::player(ticket.player_id),
        None => Chair::bot(wish.bot),
    };
    let mut chairs: Vec<_> = seats.iter().map(chair).collect();
    chairs.rotate_left(usize::from_le_bytes(random::bytes()) % seats.len());
    NewGame {
        clock: Some(wish.clock),
        rated: wish.rated && tickets.len() == seats.len(),
        ..NewGame::plain(wish.community, wish.table.clone(), chairs)
    }
}
