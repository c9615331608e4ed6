//! Acting on games when no request does: deadlines, starting times, expiry, and long runs of bots.

use futures_util::future::join_all;
use uuid::Uuid;

use super::Games;
use super::automatic::Trigger;
use crate::game::Draft;
use crate::service::Result;
use crate::service::shared::catch_panic::catch_panic;
use crate::store::games::{self, Claim, Lane};

impl Games {
    /// Sees to some games whose time has come. False if there were none.
    pub async fn run_clocks(&self) -> Result<bool> {
        self.wake_due(Lane::Clocks, 256, Trigger::Clock).await
    }

    /// Plays on in some games that play themselves. False if there were none.
    pub async fn run_bots(&self) -> Result<bool> {
        self.wake_due(Lane::Bots, 8, Trigger::BotWorker).await
    }

    async fn wake_due(&self, lane: Lane, most: i64, trigger: Trigger) -> Result<bool> {
        let due = match lane {
            Lane::Clocks => self.claim_due_clocks(most).await?,
            Lane::Bots => games::claim_due(&self.pool, lane, most).await?,
        };
        join_all(due.games.iter().map(|&id| self.wake(id, trigger))).await;
        Ok(due.found_any)
    }

    async fn claim_due_clocks(&self, most: i64) -> Result<Claim> {
        let due = self.stalls.watch(games::claim_due(&self.pool, Lane::Clocks, most)).await?;
        if !due.games.is_empty() {
            // Downtime shows only after two seconds. A beat now proves that none has begun, so a timeout is fair.
            self.health.heartbeat().await?;
        }
        Ok(due)
    }

    /// A game that fails here fails alone, and comes round again when its lease ends.
    async fn wake(&self, id: Uuid, trigger: Trigger) {
        let wake = |draft: &mut Draft| {
            if let Some(stall) = self.stalls.last_stall_ago() {
                draft.restart_clock_if_overdue_by(stall);
            }
            Ok(draft.wake()?)
        };
        if let Err(error) = catch_panic(self.update_on(trigger, id, wake)).await {
            tracing::error!(game = %id, %error, "a due game could not be seen to");
        }
    }
}
