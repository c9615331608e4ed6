//! Taking a banned or deleted player out of everything that they were in.

use std::time::Duration;

use uuid::Uuid;

use crate::game::{AbortReason, Status};
use crate::service::shared::player_jobs::run_player_jobs;
use crate::service::{Result, Service};
use crate::store::Transaction;
use crate::store::accounts::players;
use crate::store::accounts::sessions::{self, Which};
use crate::store::shared::jobs::Queue;

/// The subject is the player.
const DEPARTURES: Queue<()> = Queue::new("departures", Duration::from_secs(30));
/// By then every server refuses the player's tokens, and what they had in flight has landed.
const SETTLING: Duration = Duration::from_secs(3);

impl Service {
    /// Commits a ban or a deletion, and clears up after it at once. A job does so again, which makes up for a crash and
    /// for whatever the player did in the meantime.
    pub(super) async fn commit_removal(&self, mut transaction: Transaction, id: Uuid) -> Result<()> {
        sessions::end(&mut transaction, id, Which::All).await?;
        DEPARTURES.push(&mut *transaction, id, &(), SETTLING).await?;
        self.accounts.commit_sign_outs(transaction).await?;
        self.clear_up_after(id).await.ok();
        Ok(())
    }

    /// Sees to the departures that are due. False if there were none.
    pub async fn run_departures(&self) -> Result<bool> {
        run_player_jobs(&self.pool, &self.stopping, &DEPARTURES, &|player, ()| self.clear_up_after(player)).await
    }

    async fn clear_up_after(&self, id: Uuid) -> Result<()> {
        match players::find(&self.pool, id).await? {
            None => self.forget_in_kept_answers(id).await?,
            Some(account) if !account.is_banned => return Ok(()),
            Some(_) => {}
        }
        // One game that cannot be changed does not keep the player in the others.
        let mut outcome = self.tournaments.withdraw_from_tournaments(id).await;
        for game in players::unfinished_games(&self.pool, id).await? {
            outcome = outcome.and(self.withdraw_from(game, id).await);
        }
        outcome
    }

    async fn withdraw_from(&self, game: Uuid, player: Uuid) -> Result<()> {
        let departed = players::departed(&self.pool, &self.games.load(game).await?.game.player_ids()).await?;
        let withdrawn = self.games.update(game, |draft| {
            let is_maker = draft.game().metadata.creator_id == Some(player);
            if draft.game().state.status == Status::Waiting && is_maker {
                return Ok(draft.abort(AbortReason::Cancelled)?);
            }
            draft.withdraw(player)?;
            let state = &draft.game().state;
            let has_maker_departed = draft.game().metadata.creator_id.is_some_and(|id| departed.contains(&id));
            let has_people =
                state.occupants.iter().any(|occupant| occupant.player_id.is_some_and(|id| !departed.contains(&id)));
            if state.status == Status::Active && has_maker_departed && !has_people {
                draft.abort(AbortReason::Cancelled)?;
            }
            Ok(())
        });
        withdrawn.await.map(drop)
    }
}
