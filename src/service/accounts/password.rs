//! Passwords, which are hashed with Argon2id on a thread pool of their own.

use argon2::Argon2;
use argon2::password_hash::{Error, PasswordHasher, PasswordVerifier};
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use crate::service::{Result, ServiceError};
use crate::store::Connection;
use crate::store::accounts::players;
use crate::store::accounts::sessions::{self, SessionFilter};

/// 8 to 256 characters of any kind.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, format = Password, min_length = 8, max_length = 256, example = "cinco para salir")]
pub struct Password(String);

impl TryFrom<String> for Password {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if !(8..=256).contains(&text.chars().count()) {
            return Err("a password has 8 to 256 characters");
        }
        // Normalised, because keyboards encode an accented letter in different ways.
        Ok(Self(text.nfkc().collect()))
    }
}

impl Accounts {
    pub(in crate::service) async fn hash_password(&self, password: Password) -> Result<String> {
        let hash = move || Argon2::default().hash_password(password.0.as_bytes()).map(|hash| hash.to_string());
        Ok(self.password_pool.run(hash).await??)
    }

    /// Takes as long when there is no hash, so that timing does not reveal which usernames exist.
    pub(in crate::service) async fn password_matches(&self, password: Password, hash: Option<String>) -> Result<bool> {
        let Some(hash) = hash else { return self.hash_password(password).await.map(|_| false) };
        let verify = move || Argon2::default().verify_password(password.0.as_bytes(), hash.as_str());
        match self.password_pool.run(verify).await? {
            Ok(()) => Ok(true),
            Err(Error::PasswordInvalid) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Sets a password, and ends every session except `keep`. Commit with [`Accounts::commit_sign_outs`].
    pub(in crate::service) async fn replace_password(
        &self,
        transaction: &mut Connection,
        player: Uuid,
        hash: &str,
        keep: Option<Uuid>,
    ) -> Result<()> {
        players::set_password(&mut *transaction, player, hash).await?;
        Ok(sessions::revoke(transaction, player, keep.map_or(SessionFilter::All, SessionFilter::AllExcept)).await?)
    }
}

impl From<Error> for ServiceError {
    fn from(error: Error) -> Self {
        match error {
            Error::OutOfMemory => Self::Unavailable("the server has no memory left to check a password"),
            _ => Self::internal(error.to_string()),
        }
    }
}
