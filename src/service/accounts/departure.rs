//! Taking a banned or deleted player out of everything that they were in.

use std::time::Duration;

use uuid::Uuid;

use crate::game::{AbortReason, Status};
use crate::service::alone::alone;
use crate::service::{Result, Service};
use crate::store::jobs::Queue;
use crate::store::sessions::{self, Which};
use crate::store::{Transaction, players};

/// The subject is the player.
const DEPARTURES: Queue<()> = Queue::new("departures", Duration::from_secs(30));
/// By then every server refuses the player's tokens, and what they had in flight has landed.
const SETTLING: Duration = Duration::from_secs(3);

impl Service {
    /// Commits a ban or a deletion, and clears up after it at once. A job does so again, which makes up for a crash and
    /// for whatever the player did in the meantime.
    pub(super) async fn see_off(&self, mut transaction: Transaction, id: Uuid) -> Result<()> {
        sessions::end(&mut transaction, id, Which::All).await?;
        DEPARTURES.push(&mut *transaction, id, &(), SETTLING).await?;
        self.commit_sign_outs(transaction).await?;
        self.clear_up_after(id).await.ok();
        Ok(())
    }

    /// Sees to some departures. False if there were none.
    pub async fn run_departures(&self) -> Result<bool> {
        let jobs = DEPARTURES.claim(&self.pool, 10).await?;
        for job in &jobs {
            match alone(self.clear_up_after(job.subject)).await {
                Ok(()) => drop(job.complete(&self.pool).await?),
                Err(failure) => {
                    tracing::warn!(player = %job.subject, %failure, "a departure is unfinished");
                    job.fail(&self.pool, &failure.to_string(), Some(job.backoff())).await?;
                }
            }
        }
        Ok(!jobs.is_empty())
    }

    async fn clear_up_after(&self, id: Uuid) -> Result<()> {
        match players::find(&self.pool, id).await? {
            None => self.forget_in_kept_answers(id).await?,
            Some(account) if !account.is_banned => return Ok(()),
            Some(_) => {}
        }
        // One game that cannot be changed does not keep the player in the others.
        let mut outcome = self.withdraw_from_tournaments(id).await;
        for game in players::unfinished_games(&self.pool, id).await? {
            outcome = outcome.and(self.withdraw_from(game, id).await);
        }
        outcome
    }

    async fn withdraw_from(&self, game: Uuid, player: Uuid) -> Result<()> {
        let withdrawn = self.change(game, |draft| {
            let game = draft.game();
            if game.state.status == Status::Waiting && game.hosting.creator_id == Some(player) {
                return Ok(draft.abort(AbortReason::Cancelled)?);
            }
            Ok(draft.withdraw(player)?)
        });
        withdrawn.await.map(drop)
    }
}
