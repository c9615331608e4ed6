//! What the operator may do to anyone, and an app to its own.

use uuid::Uuid;

use crate::game::{AbortReason, Audience, GameView};
use crate::service::accounts::{AccountView, Authority};
use crate::service::{Result, Service, ServiceError};
use crate::store::accounts::players;
use crate::store::matchmaking::tickets;

impl Service {
    /// Signs a player out for good, and takes them out of their games, so that nobody is left waiting for them.
    pub async fn ban(&self, authority: Authority, id: Uuid) -> Result<AccountView> {
        let mut transaction = self.begin().await?;
        authority.lock(&mut transaction, id).await?;
        players::set_banned(&mut *transaction, id, true).await?;
        tickets::cancel(&mut *transaction, id, None).await?;
        self.see_off(transaction, id).await?;
        self.account(authority, id).await
    }

    pub async fn unban(&self, authority: Authority, id: Uuid) -> Result<AccountView> {
        self.account(authority, id).await?;
        players::set_banned(&self.pool, id, false).await?;
        self.account(authority, id).await
    }

    pub async fn abort_game(&self, authority: Authority, id: Uuid) -> Result<GameView> {
        let aborted = self.change(id, |draft| {
            if !authority.rules(draft.game().metadata.community) {
                return Err(ServiceError::no_such("game"));
            }
            Ok(draft.abort(AbortReason::Moderated)?)
        });
        let change = aborted.await?;
        Ok(change.game.view(&change.context, Audience::App))
    }
}
