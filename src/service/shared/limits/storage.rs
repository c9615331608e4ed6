//! The budget for what a player's requests store, other than games.

use serde::Serialize;

use super::Limits;
use crate::budget::Payer;
use crate::service::{Result, ServiceError};

/// An estimate for a row's header, its other columns and its indexes.
const ROW_BYTES: usize = 300;

impl Limits {
    /// Charges the current payer for storing `value`, or rejects them if their budget is overdrawn. Apps are not
    /// charged.
    pub(in crate::service) fn count_storage(&self, value: &impl Serialize) -> Result<()> {
        let Payer::Player { id, .. } = Payer::current() else { return Ok(()) };
        let bytes = ROW_BYTES + serde_json::to_vec(value).map_err(ServiceError::internal)?.len();
        self.storage.check(id)?;
        self.storage.charge(id, bytes as f64 / 1000.0);
        Ok(())
    }
}
