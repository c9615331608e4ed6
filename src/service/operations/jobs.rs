//! Jobs that have failed.

use uuid::Uuid;

use super::Operations;
use crate::service::Result;
use crate::store::operations::backlog::{self, FailedJob};

impl Operations {
    /// The oldest of them.
    pub async fn failed_jobs(&self, most: i64) -> Result<Vec<FailedJob>> {
        Ok(backlog::failed_jobs(&self.pool, most).await?)
    }

    /// Makes them due at once, all or those of one subject, and counts them.
    pub async fn retry_jobs(&self, subject: Option<Uuid>) -> Result<u64> {
        Ok(backlog::retry(&self.pool, subject).await?)
    }
}
