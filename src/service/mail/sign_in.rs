//! Signing in and resetting a password by mail. No response reveals whether an address is known.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::Mail;
use super::approval::{self, REQUEST_TTL};
use crate::game::Community;
use crate::present::mail::{Address, LinkPurpose, Token};
use crate::service::accounts::SignedIn;
use crate::service::mail_queue::caps::Cap;
use crate::service::shared::random;
use crate::service::{ClientAddress, Result, ServiceError};
use crate::store;
use crate::store::accounts::players::{self, Account};
use crate::store::mail::mailboxes;
use crate::store::mail::requests::{self, LinkRequest};

/// A request for a sign-in link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignInByMail {
    email: Address,
    /// The app that the player belongs to, if any.
    app_id: Option<Uuid>,
    /// The game that the link into `/play` opens.
    game_id: Option<Uuid>,
}

/// A request for a password reset link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordReset {
    email: Address,
    /// The app that the player belongs to, if any.
    app_id: Option<Uuid>,
}

/// What the requesting device needs in order to sign in.
#[derive(Serialize, ToSchema)]
#[schema(as = MailSignInTicket)]
pub struct SignInTicket {
    /// Send it to `POST /v1/sessions/mail` every few seconds, until the player has approved the sign-in.
    token: String,
    /// Show it to the player, who types it into the page that the mail links to.
    #[schema(example = "481205")]
    code: String,
    /// The seconds until the token and the code expire.
    #[schema(example = 3600)]
    expires_in: u64,
}

/// A token to exchange for a session.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MailedToken {
    /// The token of a sign-in ticket, or the value after `signin=` in a mailed link.
    token: String,
}

impl Mail {
    pub async fn mail_sign_in(&self, client: ClientAddress, request: SignInByMail) -> Result<SignInTicket> {
        let code = format!("{:06}", u64::from_le_bytes(random::bytes()) % 1_000_000);
        let purpose = LinkPurpose::SignIn { code: Some(code.clone()), game: request.game_id };
        let id = self.mail_request(client, request.app_id, request.email, |_| Some(purpose)).await?;
        Ok(SignInTicket { token: self.signer.sign(Token::Ticket(id)), code, expires_in: REQUEST_TTL.as_secs() })
    }

    /// A player who has no password is sent a sign-in link instead, if the play page is on.
    pub async fn mail_password_reset(&self, client: ClientAddress, request: PasswordReset) -> Result<()> {
        let purpose = |account: &Account| match account.username {
            Some(_) => Some(LinkPurpose::Password),
            None => self.settings.play_page.then_some(LinkPurpose::SignIn { code: None, game: None }),
        };
        self.mail_request(client, request.app_id, request.email, purpose).await.map(drop)
    }

    pub async fn sign_in_by_mail(&self, presented: &MailedToken) -> Result<SignedIn> {
        let spent = || ServiceError::Unauthorized("this token is wrong, used or expired: ask for another mail".into());
        let request = match self.signer.verify(presented.token.trim()) {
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
        if !matches!(request.purpose, LinkPurpose::SignIn { .. })
            || !approval::consume(&mut transaction, &request).await?
        {
            return Err(spent());
        }
        let signed_in = self.accounts.start_session(&mut transaction, request.player_id).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    /// Creates a request for the address's owner, if there is one. An id is returned either way.
    async fn mail_request(
        &self,
        client: ClientAddress,
        app: Option<Uuid>,
        address: Address,
        purpose: impl FnOnce(&Account) -> Option<LinkPurpose>,
    ) -> Result<Uuid> {
        self.limits.sign_ins.take(client)?;
        let (id, community) = (Uuid::now_v7(), app.map_or(Community::OPEN, Community));
        let mut transaction = store::begin(&self.pool).await?;
        self.mail_queue.count(&mut transaction, Cap::Requests, address.inbox()).await?;
        if let Some(player_id) = mailboxes::find_owner(&mut *transaction, community, &address).await?
            && let Some(account) = players::lock(&mut transaction, player_id).await?
            // The address may have changed while this waited for the lock.
            && mailboxes::find_owner(&mut *transaction, community, &address).await? == Some(player_id)
            && let Some(purpose) = purpose(&account)
        {
            approval::request_confirmation(
                &mut transaction,
                community,
                &LinkRequest { id, player_id, address, purpose, is_approved: false },
            )
            .await?;
        }
        transaction.commit().await?;
        Ok(id)
    }
}
