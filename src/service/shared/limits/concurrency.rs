//! How many connections an address may hold, and how many games a caller may load, at once.

use std::time::Duration;

use super::{ClientAddress, Limits};
use crate::budget::{Payer, Scope, Shares, Ticket};
use crate::service::{Result, ServiceError};

const LOADS_BY_AN_APP: usize = 256;
const LOADS_BY_OTHERS: usize = 4;

/// The right to keep one connection open, until it is dropped.
pub type ConnectionSlot = Ticket<ClientAddress>;

impl Limits {
    /// `None` if connections are not limited.
    pub fn connect(&self, address: ClientAddress) -> Result<Option<ConnectionSlot>> {
        let Some((connections, most)) = &self.connections else { return Ok(None) };
        let slot = connections.join(address, *most);
        if slot.ahead >= *most {
            let detail = format!("the limit is {most} connections from one address: close one first");
            return Err(ServiceError::TooMany { detail, retry_after: Duration::from_secs(5) });
        }
        Ok(Some(slot))
    }

    /// Waits until the current request may load a game. The quota on connections bounds how many can be waiting.
    pub(in crate::service) async fn turn_to_load(&self) -> Option<Ticket<Payer>> {
        let scope = Scope::current();
        let loads: &Shares<Payer> = self.loads.as_ref().filter(|_| scope.is_request)?;
        let most = if matches!(scope.payer, Payer::App(_)) { LOADS_BY_AN_APP } else { LOADS_BY_OTHERS };
        let mut turn = loads.join(scope.payer, most);
        turn.wait().await;
        Some(turn)
    }
}
