//! Setting a username and a password, and signing in with them.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::sessions::deleted;
use super::username::Username;
use super::{AccountView, Accounts, Password, Session, SignedIn};
use crate::game::{Community, Name};
use crate::service::{ClientAddress, Result, ServiceError};
use crate::store;
use crate::store::accounts::players;

/// A new username and password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    username: Username,
    password: Password,
    /// Required to change an existing password.
    current_password: Option<Password>,
}

/// A sign-in request.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SignIn {
    username: Username,
    password: Password,
    /// The app that the player belongs to, if any. Each app has its own usernames.
    app_id: Option<Uuid>,
}

impl Accounts {
    pub async fn sign_in(&self, address: ClientAddress, request: SignIn) -> Result<SignedIn> {
        let wrong = || ServiceError::Unauthorized("the username or the password is wrong, or the `app_id` is".into());
        let (community, username) = (request.app_id.map_or(Community::OPEN, Community), request.username.as_str());
        self.limits.sign_ins.take(address)?;
        let attempt = self.limits.attempt_password(community, username)?;
        let (id, hash) = players::find_credentials(&self.pool, community, username).await?.unzip();
        let matches = self.password_matches(request.password, hash.clone()).await?;
        let Some(id) = id.filter(|_| matches) else {
            attempt.failed();
            return Err(wrong());
        };

        let mut transaction = store::begin(&self.pool).await?;
        // The password may have been changed while it was being checked.
        players::lock(&mut transaction, id).await?.filter(|account| account.password_hash == hash).ok_or_else(wrong)?;
        let signed_in = self.start_session(&mut transaction, id).await?;
        transaction.commit().await?;
        Ok(signed_in)
    }

    pub async fn set_credentials(&self, session: Session, request: Credentials) -> Result<AccountView> {
        let id = session.player.id;
        self.limits.credential_changes.take(id)?;
        let old_hash = players::find(&self.pool, id).await?.ok_or_else(deleted)?.password_hash;
        let new_hash = self.hash_if_new(&request, old_hash.as_ref()).await?;

        let mut transaction = store::begin(&self.pool).await?;
        let mut account = players::lock(&mut transaction, id).await?.ok_or_else(deleted)?;
        if account.password_hash != old_hash {
            return Err(ServiceError::conflict("request_in_progress", "the password has just been changed: try again"));
        }
        if account.username.as_deref() != Some(request.username.as_str()) {
            Name::check_legible(request.username.as_str())
                .map_err(|detail| ServiceError::invalid("/username", detail))?;
        }
        if !players::set_username(&mut *transaction, id, request.username.as_str()).await? {
            return Err(ServiceError::conflict("username_taken", "somebody else has this username: choose another"));
        }
        if let Some(hash) = new_hash {
            self.replace_password(&mut transaction, id, &hash, Some(session.id)).await?;
        }
        self.commit_sign_outs(transaction).await?;
        account.username = Some(request.username.as_str().to_owned());
        Ok(account.into())
    }

    /// The hash to store, or `None` if the password is unchanged, as it is when a request is retried.
    async fn hash_if_new(&self, request: &Credentials, old_hash: Option<&String>) -> Result<Option<String>> {
        if old_hash.is_some() {
            let is_current =
                async |password: &Password| self.password_matches(password.clone(), old_hash.cloned()).await;
            if is_current(&request.password).await? {
                return Ok(None);
            }
            let missing = || ServiceError::invalid("/current_password", "changing a password takes `current_password`");
            if !is_current(request.current_password.as_ref().ok_or_else(missing)?).await? {
                return Err(ServiceError::Forbidden("`current_password` is wrong".into()));
            }
        }
        self.hash_password(request.password.clone()).await.map(Some)
    }
}
