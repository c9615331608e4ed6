//! Looking after the service itself.

use crate::service::{Result, Service};
use crate::store::operations::backlog;
use crate::store::shared::idempotency;
use crate::store::tournaments;

impl Service {
    /// Deletes what is too old to matter.
    pub async fn prune(&self) -> Result<()> {
        self.prune_tickets().await?;
        self.prune_events().await?;
        self.prune_deliveries().await?;
        backlog::prune(&self.pool).await?;
        idempotency::prune(&self.pool).await?;
        self.prune_mail().await?;
        self.prune_credentials().await?;
        tournaments::lists::prune(&self.pool).await?;
        Ok(())
    }
}
