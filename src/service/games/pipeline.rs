//! The one road by which a game changes: load it, decide, let it play on, commit.

use uuid::Uuid;

use super::Games;
use super::automatic::Trigger;
use crate::game::{Change, Draft};
use crate::service::{Result, ServiceError};
use crate::store::games::Loaded;

/// Each lost race means that somebody else got on, so only a storm on one game runs out of these.
const MOST_ATTEMPTS: u32 = 32;

impl Games {
    /// Changes a game. If it has moved on by the time of the commit, `decide` is asked again about the newer game, so it
    /// must have no other effect. When it fails, nothing is written.
    pub(in crate::service) async fn update(
        &self,
        id: Uuid,
        decide: impl Fn(&mut Draft) -> Result<()>,
    ) -> Result<Change> {
        self.update_on(Trigger::Action, id, decide).await
    }

    pub(super) async fn update_on(
        &self,
        trigger: Trigger,
        id: Uuid,
        decide: impl Fn(&mut Draft) -> Result<()>,
    ) -> Result<Change> {
        for _ in 0..MOST_ATTEMPTS {
            let Loaded { game, context, version } = self.load(id).await?;
            let mut draft = Draft::of(game, context);
            decide(&mut draft)?;
            let change = self.play_on(&self.pool, draft, trigger).await?;
            if !change.is_new || self.store.save(&change, &version).await? {
                return Ok(change);
            }
        }
        Err(ServiceError::Unavailable("the game is changing too quickly"))
    }

    /// Loads a game for the service's own use. For a caller's, see [`Games::load_for_viewer`].
    pub(in crate::service) async fn load(&self, id: Uuid) -> Result<Loaded> {
        self.find(id).await?.ok_or_else(|| ServiceError::no_such("game"))
    }

    /// A loaded game is parsed on a request thread, so a caller's loads reach those threads only a few at a time.
    pub(in crate::service) async fn find(&self, id: Uuid) -> Result<Option<Loaded>> {
        let _turn = self.limits.turn_to_load().await;
        Ok(self.store.load(id).await?)
    }
}
