//! Getting into an account through its address. No answer tells whether an address is known.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Mail;
use super::approval::{self, LIFETIME};
use crate::game::Community;
use crate::present::mail::{Address, Purpose, Token};
use crate::service::accounts::SignedIn;
use crate::service::mail_queue::caps::Cap;
use crate::service::shared::random;
use crate::service::{ClientAddress, Result, ServiceError};
use crate::store;
use crate::store::accounts::players::{self, Account};
use crate::store::mail::mailboxes;
use crate::store::mail::requests::{self, Request};

/// Who wants a link to sign in with.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignInByMail {
    email: Address,
    /// The app that the player belongs to, if any.
    app_id: Option<Uuid>,
    /// The game that the link into `/play` opens.
    game_id: Option<Uuid>,
}

/// Who has forgotten their password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordReset {
    email: Address,
    /// The app that the player belongs to, if any.
    app_id: Option<Uuid>,
}

/// What the device that asked needs in order to be let in.
#[derive(Serialize, ToSchema)]
#[schema(as = MailSignInTicket)]
pub struct Ticket {
    /// Send it to `POST /v1/sessions/mail` every few seconds, until the player has approved.
    token: String,
    /// Show it. The player types it into the page that the mail leads to.
    #[schema(example = "481205")]
    code: String,
    /// For how many seconds both are good.
    #[schema(example = 3600)]
    expires_in: u64,
}

/// A token to exchange for a sign-in.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MailedToken {
    /// A ticket's, or the one after `signin=` in a mailed link.
    token: String,
}

impl Mail {
    pub async fn mail_sign_in(&self, client: ClientAddress, asked: SignInByMail) -> Result<Ticket> {
        let code = format!("{:06}", u64::from_le_bytes(random::bytes()) % 1_000_000);
        let purpose = Purpose::SignIn { code: Some(code.clone()), game: asked.game_id };
        let id = self.mail_owner(client, asked.app_id, asked.email, |_| Some(purpose)).await?;
        Ok(Ticket { token: self.signer.sign(Token::Ticket(id)), code, expires_in: LIFETIME.as_secs() })
    }

    /// A player with no password to reset is sent a link to sign in with, if there is a page for it.
    pub async fn mail_password_reset(&self, client: ClientAddress, asked: PasswordReset) -> Result<()> {
        let purpose = |account: &Account| match account.username {
            Some(_) => Some(Purpose::Password),
            None => self.settings.play_page.then_some(Purpose::SignIn { code: None, game: None }),
        };
        self.mail_owner(client, asked.app_id, asked.email, purpose).await.map(drop)
    }

    pub async fn sign_in_by_mail(&self, shown: &MailedToken) -> Result<SignedIn> {
        let spent = || ServiceError::Unauthorized("this token is wrong, used or expired: ask for another mail".into());
        let request = match self.signer.verify(shown.token.trim()) {
            Some(Token::Approval(id)) => requests::find(&self.pool, id).await?.ok_or_else(spent)?,
            Some(Token::Ticket(id)) => {
                let detail =
                    "the player has not approved this sign-in: ask again in a moment, until the ticket expires";
                let approved = requests::find(&self.pool, id).await?.filter(|request| request.is_approved);
                approved.ok_or_else(|| ServiceError::conflict("not_approved", detail))?
            }
            _ => return Err(spent()),
        };
        let mut transaction = store::begin(&self.pool).await?;
        if !matches!(request.purpose, Purpose::SignIn { .. }) || !approval::use_up(&mut transaction, &request).await? {
            return Err(spent());
        }
        let signed_in = self.accounts.start_session(&mut transaction, request.player_id).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    /// Makes a request for the owner of an address, if it has one. Either way there is an id.
    async fn mail_owner(
        &self,
        client: ClientAddress,
        app: Option<Uuid>,
        address: Address,
        purpose: impl FnOnce(&Account) -> Option<Purpose>,
    ) -> Result<Uuid> {
        self.limits.sign_ins.take(client)?;
        let (id, community) = (Uuid::now_v7(), app.map_or(Community::OPEN, Community));
        let mut transaction = store::begin(&self.pool).await?;
        self.mail_queue.count(&mut transaction, Cap::Requests, address.inbox()).await?;
        if let Some(player_id) = mailboxes::owner(&mut *transaction, community, &address).await?
            && let Some(account) = players::lock(&mut transaction, player_id).await?
            // The address may have been changed while the lock was awaited.
            && mailboxes::owner(&mut *transaction, community, &address).await? == Some(player_id)
            && let Some(purpose) = purpose(&account)
        {
            approval::ask(
                &mut transaction,
                community,
                &Request { id, player_id, address, purpose, is_approved: false },
            )
            .await?;
        }
        transaction.commit().await?;
        Ok(id)
    }
}
