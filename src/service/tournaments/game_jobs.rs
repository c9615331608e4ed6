//! What a tournament has done to its running games. A game changes by its own road, and so only after the tournament's
//! commit: an order is queued in that commit, and outlives a crash between the two.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Tournaments;
use crate::budget::Payer;
use crate::game::{AbortReason, By, Draft, Refusal};
use crate::service::Result;
use crate::service::shared::caller::payer_for;
use crate::service::shared::catch_panic::catch_panic;
use crate::service::shared::scheduler::{Lane, Task, run_fairly};
use crate::store::shared::jobs::{Job, Queue};
use crate::store::{Connection, Transaction, games};

/// The subject is the game.
const ORDERS: Queue<Order> = Queue::new("tournament_orders", Duration::from_secs(10));
/// How far down the queue the worker looks for other organisers' orders.
const MOST_COMPARED: i64 = 10_000;
const GAMES_AT_ONCE: usize = 32;
const LANE: Lane = Lane { name: "orders", total: 4, per_payer: 1 };

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Order {
    Abort,
    /// The seat's whole side is out.
    Forfeit {
        seat: usize,
    },
}

pub(super) async fn abort(transaction: &mut Connection, game: Uuid) -> Result<()> {
    Ok(ORDERS.push(transaction, game, &Order::Abort, Duration::ZERO).await?)
}

pub(super) async fn forfeit(transaction: &mut Connection, game: Uuid, seat: usize) -> Result<()> {
    Ok(ORDERS.push(transaction, game, &Order::Forfeit { seat }, Duration::ZERO).await?)
}

impl Tournaments {
    /// Carries out the orders that are due. False if there were none.
    pub async fn run_tournament_orders(&self) -> Result<bool> {
        let run = |games: Vec<Uuid>| async move { self.carry_out_for(&games).await };
        run_fairly(&self.stopping, |busy| self.due_orders(busy), run).await
    }

    /// Commits, and does not wait for the worker to begin on the orders for these games.
    pub(super) async fn commit_with_orders(&self, transaction: Transaction, games: &[Uuid]) -> Result<()> {
        transaction.commit().await?;
        self.carry_out_for(&games[..games.len().min(GAMES_AT_ONCE)]).await.ok();
        Ok(())
    }

    async fn due_orders(&self, busy: HashSet<Uuid>) -> Result<Vec<Task<Vec<Uuid>>>> {
        let due = ORDERS.due(&self.pool, MOST_COMPARED).await?.into_iter().map(|job| job.subject);
        let due: Vec<_> = due.filter(|game| !busy.contains(game)).collect();
        if due.is_empty() {
            return Ok(Vec::new());
        }
        let (makers, mut by_payer) = (games::makers(&self.pool, &due).await?, HashMap::new());
        for game in due {
            let payer = makers.get(&game).map_or(Payer::current(), |maker| payer_for(maker.community, maker.player_id));
            by_payer.entry(payer).or_insert_with(Vec::new).push(game);
        }
        let task = |payer, games: &[Uuid]| Task { subjects: games.to_vec(), payer, lane: LANE, work: games.to_vec() };
        let batches =
            by_payer.iter().flat_map(|(&payer, games)| games.chunks(GAMES_AT_ONCE).map(move |some| (payer, some)));
        Ok(batches.map(|(payer, games)| task(payer, games)).collect())
    }

    async fn carry_out_for(&self, games: &[Uuid]) -> Result<bool> {
        let jobs = ORDERS.lease(&self.pool, games, None).await?;
        let outcomes = join_all(jobs.iter().map(|job| catch_panic(self.carry_out(job)))).await;
        for (job, outcome) in jobs.iter().zip(outcomes) {
            let Err(error) = outcome else { continue };
            tracing::warn!(game = %job.subject, %error, "a tournament's order was not carried out");
            job.fail(&self.pool, &error.to_string(), Some(job.backoff())).await?;
        }
        Ok(!jobs.is_empty())
    }

    async fn carry_out(&self, job: &Job<Order>) -> Result<()> {
        let order = job.payload;
        self.games.update(job.subject, move |draft| Ok(order.apply(draft)?)).await?;
        job.complete(&self.pool).await?;
        Ok(())
    }
}

impl Order {
    fn apply(self, draft: &mut Draft) -> Result<(), Refusal> {
        let table = draft.game().table();
        match self {
            _ if draft.game().state.status.is_over() => Ok(()),
            Self::Abort => draft.abort(AbortReason::Cancelled),
            Self::Forfeit { seat } => {
                let seat = table.seats().nth(seat).ok_or(Refusal::NoSuchSeat)?;
                let side = [Some(seat), table.partner(seat)];
                side.into_iter().flatten().try_for_each(|seat| draft.forfeit(seat, By::Server))
            }
        }
    }
}
