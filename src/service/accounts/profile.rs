//! Reading and editing an account, and who may.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use crate::game::{Community, DateTime, Name};
use crate::present::Language;
use crate::service::{App, Player, Result, ServiceError};
use crate::store::Connection;
use crate::store::accounts::players::{self, Account};

/// On whose say an account or a game is handled.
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
    /// A guest has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    app_id: Option<Uuid>,
    #[serde(skip_serializing_if = "Option::is_none")]
    external_id: Option<String>,
    banned: bool,
    created_at: DateTime,
}

/// What to change. The rest stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChanges {
    pub name: Option<Name>,
    pub language: Option<Language>,
}

impl Authority {
    pub fn rules(self, community: Community) -> bool {
        match self {
            Self::Own(_) => false,
            Self::App(app) => app.community() == community,
            Self::Operator => true,
        }
    }

    /// Holds an account until the transaction ends.
    pub async fn lock(self, transaction: &mut Connection, id: Uuid) -> Result<Account> {
        self.admit(players::lock(transaction, id).await?)
    }

    fn admit(self, account: Option<Account>) -> Result<Account> {
        let is_own = |account: &Account| matches!(self, Self::Own(player) if player.id == account.id);
        account
            .filter(|account| is_own(account) || self.rules(account.community))
            .ok_or_else(|| ServiceError::no_such("player"))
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
        Ok(authority.admit(players::find(&self.pool, id).await?)?.into())
    }

    pub async fn edit_account(&self, authority: Authority, id: Uuid, changes: &AccountChanges) -> Result<AccountView> {
        self.account(authority, id).await?;
        players::edit(&self.pool, id, changes.name.as_ref(), changes.language).await?;
        self.account(authority, id).await
    }
}
