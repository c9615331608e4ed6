//! Collecting the metrics for a scrape.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::Operations;
use crate::metrics::{METRICS, ScrapeValues};
use crate::service::{Result, ServiceError};
use crate::store::operations::backlog;

/// Short, because a scrape matters most when the database is in trouble.
const QUERY_TIMEOUT: Duration = Duration::from_millis(1500);

impl Operations {
    pub async fn render_metrics(&self, token: &str) -> Result<String> {
        let Some(expected) = self.settings.metrics_token.as_deref().map(str::trim).filter(|set| !set.is_empty()) else {
            return Err(ServiceError::NotFound("metrics are off: the operator can set CUBILETE_METRICS_TOKEN".into()));
        };
        // Compared as hashes, so that timing reveals nothing of the token.
        if Sha256::digest(token) != Sha256::digest(expected) {
            return Err(ServiceError::Unauthorized("send CUBILETE_METRICS_TOKEN as a bearer token".into()));
        }
        let pool = self.pool.usage();
        let queues = tokio::time::timeout(QUERY_TIMEOUT, backlog::load_all(&self.pool)).await;
        Ok(METRICS.encode(&ScrapeValues {
            busy_connections: pool.busy,
            idle_connections: pool.idle,
            max_connections: pool.max,
            queues: queues.ok().and_then(Result::ok),
        }))
    }
}
