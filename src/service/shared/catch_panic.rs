//! Containing a panic to one task.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use crate::service::{Result, ServiceError};

/// Turns a panic into an error. Otherwise it would drop the other tasks of its batch, each time that batch is claimed.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(ServiceError::internal("it panicked")))
}
