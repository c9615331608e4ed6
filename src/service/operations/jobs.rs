//! Listing and retrying failed jobs.

use uuid::Uuid;

use super::Operations;
use crate::service::Result;
use crate::store::operations::backlog::{self, FailedJob};

impl Operations {
    /// The oldest failed jobs.
    pub async fn failed_jobs(&self, max: i64) -> Result<Vec<FailedJob>> {
        Ok(backlog::failed_jobs(&self.pool, max).await?)
    }

    /// Makes failed jobs due at once, all of them or those of one subject. Returns how many.
    pub async fn retry_jobs(&self, subject: Option<Uuid>) -> Result<u64> {
        Ok(backlog::retry_failed(&self.pool, subject).await?)
    }
}
