//! Reading and editing an account, and the permission to do so.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use crate::game::{Community, DateTime, Name};
use crate::present::Language;
use crate::service::{App, Player, Result, ServiceError};
use crate::store::Connection;
use crate::store::accounts::players::{self, Account};

/// Who is acting on an account or a game: the player, their app or the operator.
#[derive(Clone, Copy)]
pub enum Authority {
    Own(Player),
    App(App),
    Operator,
}

/// A player's account, as they and their app see it.
#[derive(Serialize, ToSchema)]
#[schema(as = Account)]
pub struct AccountView {
    id: Uuid,
    #[schema(example = "Ana")]
    name: String,
    language: Language,
    /// Absent for a guest.
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    app_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    banned: bool,
    created_at: DateTime,
}

/// The fields to change. Fields that are left out keep their values.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChanges {
    pub name: Option<Name>,
    pub language: Option<Language>,
}

impl Authority {
    pub fn manages(self, community: Community) -> bool {
        match self {
            Self::Own(_) => false,
            Self::App(app) => app.community() == community,
            Self::Operator => true,
        }
    }

    /// Checks the permission, and locks the account until the transaction ends.
    pub async fn lock(self, transaction: &mut Connection, id: Uuid) -> Result<Account> {
        self.authorize(players::lock(transaction, id).await?)
    }

    fn authorize(self, account: Option<Account>) -> Result<Account> {
        let is_own = |account: &Account| matches!(self, Self::Own(player) if player.id == account.id);
        account
            .filter(|account| is_own(account) || self.manages(account.community))
            .ok_or_else(|| ServiceError::not_found("player"))
    }
}

impl From<Account> for AccountView {
    fn from(account: Account) -> Self {
        let Account { id, community, name, language, external_id, username, is_banned, created_at, .. } = account;
        Self { id, name, language, username, app_id: community.app_id(), external_id, banned: is_banned, created_at }
    }
}

impl Accounts {
    pub async fn account(&self, authority: Authority, id: Uuid) -> Result<AccountView> {
        Ok(authority.authorize(players::find(&self.pool, id).await?)?.into())
    }

    pub async fn edit_account(&self, authority: Authority, id: Uuid, changes: &AccountChanges) -> Result<AccountView> {
        self.account(authority, id).await?;
        players::update(&self.pool, id, changes.name.as_ref(), changes.language).await?;
        self.account(authority, id).await
    }
}
