//! Each server's copy of the signing secrets and of the revocations, with which a token is checked without a query.

use std::collections::HashMap;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};
use std::time::Duration;

use chrono::TimeDelta;
use jsonwebtoken::{DecodingKey, EncodingKey};
use uuid::Uuid;

use super::Accounts;
use super::tokens::LIFETIME;
use crate::game::DateTime;
use crate::service::shared::random;
use crate::service::{Result, ServiceError};
use crate::store::accounts::{apps, sessions};
use crate::store::shared::secrets;
use crate::store::{self, Pool, Transaction};

const PURPOSE: &str = "jwt";
/// A new secret signs nothing until every server has had time to learn it.
const SECONDS_TO_SPREAD: f64 = 5.0;
/// How long a revocation or a replaced secret matters: the life of a token, and a margin for clocks that differ.
const REMEMBERED: Duration = Duration::from_secs(LIFETIME.as_secs() + 300);
/// A revocation is dated before it is committed, so each look goes back further than a transaction can last.
const LOOK_BACK: TimeDelta = TimeDelta::seconds(30);

pub struct Keyring(RwLock<Known>);

pub(super) struct Known {
    pub keys: Keys,
    /// The app of each key's hash. It only says whose rate a request counts against: the database says if a key works.
    pub apps: HashMap<Vec<u8>, Uuid>,
    /// When each was last heard of.
    revoked: HashMap<Uuid, DateTime>,
    read_at: DateTime,
}

pub(super) struct Keys {
    pub signing: EncodingKey,
    pub verifying: Vec<DecodingKey>,
}

impl Keyring {
    pub async fn load(pool: &Pool) -> Result<Self> {
        secrets::newest(pool, PURPOSE, &random::bytes::<32>()).await?;
        let (ids, read_at) = sessions::revoked(pool, DateTime::UNIX_EPOCH).await?;
        let revoked = ids.into_iter().map(|id| (id, read_at)).collect();
        let (keys, apps) = (Keys::load(pool).await?, apps::by_key_hash(pool).await?);
        Ok(Self(RwLock::new(Known { keys, apps, revoked, read_at })))
    }

    pub(super) fn read(&self) -> RwLockReadGuard<'_, Known> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn update(&self, change: impl FnOnce(&mut Known)) {
        change(&mut self.0.write().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Known {
    pub fn is_revoked(&self, session: Uuid) -> bool {
        self.revoked.contains_key(&session)
    }
}

impl Keys {
    async fn load(pool: &Pool) -> Result<Self> {
        let all = secrets::in_use(pool, PURPOSE, REMEMBERED).await?;
        let signer = all.iter().rfind(|generation| generation.age_seconds >= SECONDS_TO_SPREAD).or(all.first());
        let signer = signer.ok_or_else(|| ServiceError::internal("there is no secret to sign tokens with"))?;
        let verifying = all.iter().rev().map(|generation| DecodingKey::from_secret(&generation.secret));
        Ok(Self {
            signing: EncodingKey::from_secret(&signer.secret).map_err(ServiceError::internal)?,
            verifying: verifying.collect::<Result<_, _>>().map_err(ServiceError::internal)?,
        })
    }
}

impl Accounts {
    /// Catches up with what other servers and the operator have done.
    pub async fn update_keyring(&self) -> Result<()> {
        let (keys, apps) = (Keys::load(&self.pool).await?, apps::by_key_hash(&self.pool).await?);
        self.keyring.update(|known| (known.keys, known.apps) = (keys, apps));
        self.read_revocations().await
    }

    /// Commits a transaction that ended sessions, and refuses their tokens here before anything is answered.
    pub(in crate::service) async fn commit_sign_outs(&self, transaction: Transaction) -> Result<()> {
        transaction.commit().await?;
        // The work is done, so this is no reason to report a failure: the next update catches up.
        self.read_revocations().await.ok();
        Ok(())
    }

    /// Replaces the secret that signs access tokens. Those that the old one signed run their course, unless it `leaked`.
    pub async fn rotate_token_secret(&self, leaked: bool) -> Result<()> {
        let mut transaction = store::begin(&self.pool).await?;
        secrets::add(&mut *transaction, PURPOSE, &random::bytes::<32>()).await?;
        if leaked {
            secrets::prune(&mut *transaction, PURPOSE, Duration::ZERO).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub(in crate::service) async fn prune_credentials(&self) -> Result<()> {
        self.keyring.update(|known| known.revoked.retain(|_, heard_at| *heard_at + REMEMBERED > known.read_at));
        sessions::prune(&self.pool, REMEMBERED).await?;
        secrets::prune(&self.pool, PURPOSE, REMEMBERED).await?;
        Ok(apps::prune(&self.pool).await?)
    }

    async fn read_revocations(&self) -> Result<()> {
        let since = self.keyring.read().read_at - LOOK_BACK;
        let (ids, read_at) = sessions::revoked(&self.pool, since).await?;
        self.keyring.update(|known| {
            known.revoked.extend(ids.into_iter().map(|id| (id, read_at)));
            known.read_at = read_at;
        });
        Ok(())
    }
}
