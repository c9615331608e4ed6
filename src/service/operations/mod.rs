//! Use cases for operators.

mod check;
mod jobs;
mod metrics;

use std::sync::Arc;

pub use self::check::{Finding, Remedy};
use super::games::Games;
use super::{Settings, Shared};
use crate::store::DbPool;

/// Metrics, failed jobs, and checks of stored games.
pub struct Operations {
    games: Arc<Games>,
    pool: DbPool,
    settings: Arc<Settings>,
}

impl Operations {
    pub(super) fn new(shared: &Shared, games: &Arc<Games>) -> Self {
        Self { games: games.clone(), pool: shared.pool.clone(), settings: shared.settings.clone() }
    }
}
