//! Keeping one piece of work from taking down those that are done beside it.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use crate::service::{Result, ServiceError};

/// Turns a panic into a failure. The others in its round would otherwise be dropped, and be claimed with it again.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(ServiceError::internal("it panicked")))
}
