//! Concurrency limits: connections for each address, and game loads for each caller.

use std::time::Duration;

use super::{ClientAddress, Limits};
use crate::budget::{BudgetScope, KeyedPermit, KeyedSemaphore, Payer};
use crate::service::{Result, ServiceError};

const MAX_APP_LOADS: usize = 256;
const MAX_OTHER_LOADS: usize = 4;

/// One open connection, counted against its address until this is dropped.
pub type ConnectionSlot = KeyedPermit<ClientAddress>;

impl Limits {
    /// Counts a new connection. Returns `None` if connections are not limited.
    pub fn connect(&self, address: ClientAddress) -> Result<Option<ConnectionSlot>> {
        let Some((connections, max)) = &self.connections else { return Ok(None) };
        let slot = connections.join(address, *max);
        if slot.ahead >= *max {
            let detail = format!("the limit is {max} connections from one address: close one first");
            return Err(ServiceError::TooManyRequests { detail, retry_after: Duration::from_secs(5) });
        }
        Ok(Some(slot))
    }

    /// Waits until the current request may load a game. The quota on connections bounds how many can be waiting.
    pub(in crate::service) async fn load_permit(&self) -> Option<KeyedPermit<Payer>> {
        let scope = BudgetScope::current();
        let loads: &KeyedSemaphore<Payer> = self.loads.as_ref().filter(|_| scope.is_request)?;
        let max = if matches!(scope.payer, Payer::App(_)) { MAX_APP_LOADS } else { MAX_OTHER_LOADS };
        let mut turn = loads.join(scope.payer, max);
        turn.wait().await;
        Some(turn)
    }
}
