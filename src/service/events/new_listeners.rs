//! Starting to tell a player of their turns.
//!
//! A game decides whether a turn needs a notice from what it loaded. A turn that was loaded before its player first
//! listened can commit after they have listed their games, so a job looks for such turns.

use std::collections::HashMap;
use std::time::Duration;

use uuid::Uuid;

use super::Events;
use crate::service::Result;
use crate::service::shared::player_jobs::run_player_jobs;
use crate::store::accounts::players;
use crate::store::events::{self, Kept};
use crate::store::shared::jobs::Queue;
use crate::store::{self};

/// The seq of each of the player's games when they began to listen.
type KnownSeqs = HashMap<Uuid, u32>;

/// The subject is the player.
const NEW_LISTENERS: Queue<KnownSeqs> = Queue::new("new_listeners", Duration::from_secs(30));
/// Time for the games that were being started at that moment to commit.
const DELAY: Duration = Duration::from_secs(1);

impl Events {
    /// Notes that a player reads their events, and says which are kept. It writes at most once a day.
    pub(super) async fn note_listener(&self, player: Uuid) -> Result<Kept> {
        let kept = events::kept(&self.pool, player).await?;
        if !kept.is_noted {
            let mut transaction = store::begin(&self.pool).await?;
            if events::note_listener(&mut *transaction, player).await? {
                let known = players::active_games(&mut *transaction, player).await?.into_iter().collect();
                NEW_LISTENERS.push(&mut *transaction, player, &known, DELAY).await?;
            }
            transaction.commit().await?;
        }
        Ok(kept)
    }

    /// Tells some new listeners of the turns that they missed. False if there were none.
    pub async fn run_new_listeners(&self) -> Result<bool> {
        run_player_jobs(&self.pool, &self.stopping, &NEW_LISTENERS, &|player, known| {
            self.announce_missed_turns(player, known)
        })
        .await
    }

    async fn announce_missed_turns(&self, player: Uuid, known: KnownSeqs) -> Result<()> {
        let mut outcome = Ok(());
        for (game, _) in players::active_games(&self.pool, player).await? {
            let announced = self.games.update(game, |draft| {
                draft.announce_missed_turn(player, known.get(&game).copied());
                Ok(())
            });
            outcome = outcome.and(announced.await.map(drop));
        }
        outcome
    }
}
