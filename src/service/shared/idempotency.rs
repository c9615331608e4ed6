//! Idempotency keys: a request that creates something can be retried without creating it twice.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};
use uuid::Uuid;

use crate::service::{Limits, Result, ServiceError};
use crate::store::shared::idempotency::CallerKey;
use crate::store::{self, Connection, DbPool};

/// An `Idempotency-Key` header, and a hash of the request that it came with.
pub struct IdempotencyKey {
    pub text: String,
    pub request_hash: [u8; 32],
}

/// A `T` serialised as JSON, so that a retry gets the same bytes as the first response.
pub struct StoredResponse<T>(pub String, std::marker::PhantomData<T>);

impl<T: DeserializeOwned> StoredResponse<T> {
    pub fn parse(&self) -> Result<T> {
        serde_json::from_str(&self.0).map_err(ServiceError::internal)
    }
}

/// Stores the response to each request that has an `Idempotency-Key`.
#[derive(Clone)]
pub struct Idempotency {
    pub(super) pool: DbPool,
    pub(super) limits: Arc<Limits>,
}

impl Idempotency {
    /// Runs `create` in a transaction, or returns the stored response if the key has been used. The response is stored
    /// in the same transaction, so an error or a crash leaves the key unused.
    pub async fn run<T: Serialize>(
        &self,
        caller: Uuid,
        key: Option<&IdempotencyKey>,
        create: impl AsyncFnOnce(&mut Connection) -> Result<T>,
    ) -> Result<StoredResponse<T>> {
        let key = key.map(|key| (CallerKey { caller, hash: Sha256::digest(&key.text).into() }, key.request_hash));
        let mut transaction = store::begin(&self.pool).await?;
        if let Some((key, request_hash)) = &key {
            if !key.lock(&mut transaction).await? {
                let detail = "a request with this Idempotency-Key is still running: send it again in a moment";
                return Err(ServiceError::conflict("request_in_progress", detail));
            }
            if let Some(kept) = key.find_response(&mut transaction).await? {
                transaction.rollback().await?;
                if kept.request_hash != request_hash {
                    let detail = "this Idempotency-Key was used for a different request: give each its own";
                    return Err(ServiceError::invalid("", detail));
                }
                return Ok(StoredResponse(kept.answer, std::marker::PhantomData));
            }
        }
        let answer = serde_json::to_string(&create(&mut transaction).await?).map_err(ServiceError::internal)?;
        if let Some((key, request_hash)) = &key {
            self.limits.count_storage(&answer)?;
            key.save_response(&mut transaction, request_hash, &answer).await?;
        }
        transaction.commit().await?;
        Ok(StoredResponse(answer, std::marker::PhantomData))
    }
}
