//! Requests that wait for a mailed link: making one, and granting it.

use std::time::Duration;

use super::Mail;
use crate::game::Community;
use crate::present::mail::{Purpose, Remark, Token};
use crate::service::accounts::Password;
use crate::service::mail_queue::caps::{Cap, is_within};
use crate::service::mail_queue::job::{self, Occasion};
use crate::service::{Player, Result};
use crate::store::accounts::players::{self, Account};
use crate::store::mail::mailboxes;
use crate::store::mail::requests::{self, Request};
use crate::store::{self, Connection};

pub(super) const LIFETIME: Duration = Duration::from_secs(3600);

pub(super) async fn ask(transaction: &mut Connection, community: Community, request: &Request) -> Result<()> {
    requests::insert(&mut *transaction, request, LIFETIME).await?;
    let recipient = Player { id: request.player_id, community };
    job::post(transaction, recipient, Token::Approval(request.id), Occasion::Due, Duration::ZERO).await
}

impl Mail {
    /// Grants a request, or says why not. `text` is the code or the new password.
    pub(super) async fn approve(&self, account: &Account, request: &Request, text: String) -> Result<Option<Remark>> {
        match &request.purpose {
            Purpose::Address { plays } => self.confirm_address(account, request, *plays).await,
            Purpose::SignIn { code, .. } => self.let_device_in(request, code.as_deref(), &text).await,
            Purpose::Password => self.reset_password(request, text).await,
        }
    }

    async fn confirm_address(&self, account: &Account, request: &Request, plays: bool) -> Result<Option<Remark>> {
        let mut transaction = store::begin(&self.pool).await?;
        if !use_up(&mut transaction, request).await? {
            return Ok(Some(Remark::Stale));
        }
        store::mail::erase(&mut transaction, account.id).await?;
        if !mailboxes::claim(&mut transaction, account.id, account.community, &request.address).await? {
            transaction.rollback().await?;
            return Ok(Some(Remark::AddressTaken));
        }
        mailboxes::set_plays(&mut *transaction, account.id, plays).await?;
        transaction.commit().await?;
        self.catch_up(account.id).await?;
        Ok(None)
    }

    async fn let_device_in(&self, request: &Request, code: Option<&str>, typed: &str) -> Result<Option<Remark>> {
        let typed: String = typed.chars().filter(char::is_ascii_digit).collect();
        let mut transaction = store::begin(&self.pool).await?;
        let refusal = if !is_within(self.mail_queue.count(&mut transaction, Cap::Codes, request.id).await)? {
            Some(Remark::Impossible)
        } else if code != Some(typed.as_str()) {
            Some(Remark::WrongCode)
        } else {
            requests::approve(&mut *transaction, request.id).await?;
            None
        };
        transaction.commit().await?;
        Ok(refusal)
    }

    async fn reset_password(&self, request: &Request, typed: String) -> Result<Option<Remark>> {
        let Ok(password) = Password::try_from(typed) else { return Ok(Some(Remark::BadPassword)) };
        let hash = self.accounts.hash_password(password).await?;
        let mut transaction = store::begin(&self.pool).await?;
        if !use_up(&mut transaction, request).await? {
            return Ok(Some(Remark::Stale));
        }
        // Whoever knew the old password may have asked for an address of their own.
        requests::cancel_all(&mut *transaction, request.player_id).await?;
        self.accounts.replace_password(&mut transaction, request.player_id, &hash, None).await?;
        self.accounts.commit_sign_outs(transaction).await?;
        Ok(None)
    }
}

/// False if it has been used. The player is locked first, as everything that changes an account does.
pub(super) async fn use_up(transaction: &mut Connection, request: &Request) -> Result<bool> {
    Ok(players::lock(transaction, request.player_id).await?.is_some()
        && requests::use_up(transaction, request.id).await?)
}
