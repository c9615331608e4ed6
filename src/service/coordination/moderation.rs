//! Bans, blocks, aborting games and revoking an app's keys.

use std::time::Duration;

use uuid::Uuid;

use crate::game::{AbortReason, Audience, GameView, Occupant};
use crate::service::accounts::{AccountView, Authority};
use crate::service::{App, Player, Result, Service, ServiceError};
use crate::store::accounts::{apps, players};
use crate::store::matchmaking::tickets;
use crate::store::{self, games};

impl Service {
    /// Ends a player's sessions, and removes them from their games so that nobody is left waiting for them.
    pub async fn ban(&self, authority: Authority, id: Uuid) -> Result<AccountView> {
        let mut transaction = store::begin(&self.pool).await?;
        authority.lock(&mut transaction, id).await?;
        players::set_banned(&mut *transaction, id, true).await?;
        tickets::cancel(&mut *transaction, id, None).await?;
        self.commit_removal(transaction, id).await?;
        self.accounts.account(authority, id).await
    }

    pub async fn unban(&self, authority: Authority, id: Uuid) -> Result<AccountView> {
        self.accounts.account(authority, id).await?;
        players::set_banned(&self.pool, id, false).await?;
        self.accounts.account(authority, id).await
    }

    pub async fn abort_game(&self, authority: Authority, id: Uuid) -> Result<GameView> {
        let aborted = self.games.update(id, |draft| {
            if !authority.manages(draft.game().metadata.community) {
                return Err(ServiceError::not_found("game"));
            }
            Ok(draft.abort(AbortReason::Moderated)?)
        });
        let change = aborted.await?;
        Ok(change.game.view(&change.context, Audience::App))
    }

    /// Also ends the app's games and tournaments that have only bots. Its players' games go on. Safe to repeat after an
    /// error.
    pub async fn revoke_app_keys(&self, app: App) -> Result<()> {
        apps::expire_keys(&self.pool, app.id, Duration::ZERO).await?;
        let mut outcome = self.tournaments.cancel_abandoned_tournaments(app).await;
        for game in games::without_players(&self.pool, app.id).await? {
            let aborted = self.games.update(game, |draft| {
                let state = &draft.game().state;
                if !state.status.is_over() && state.occupants.iter().all(Occupant::is_bot_only) {
                    draft.abort(AbortReason::Cancelled)?;
                }
                Ok(())
            });
            outcome = outcome.and(aborted.await.map(drop));
        }
        outcome
    }

    /// Blocks a player, and declines the invitations that either of the two has sent the other.
    pub async fn block(&self, player: Player, other: Uuid) -> Result<()> {
        self.accounts.insert_block(player, other).await?;
        self.lobby.decline_invitations_from(player, other).await?;
        self.lobby.decline_invitations_from(Player { id: other, ..player }, player.id).await
    }
}
