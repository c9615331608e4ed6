//! What every feature uses: errors, callers, paging, limits and thread pools.

pub mod caller;
pub mod catch_panic;
pub mod cursor;
pub mod database_health;
pub mod error;
pub mod idempotency;
pub mod limits;
pub mod log_position;
pub mod mail_settings;
pub mod output;
pub mod page;
pub mod player_jobs;
pub mod random;
pub mod scheduler;
pub mod settings;
pub mod tournament_roles;
pub mod work_pool;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use self::database_health::DatabaseHealth;
use self::idempotency::Idempotency;
use self::work_pool::{Priority, WorkPool};
use super::{Limits, Settings};
use crate::live::Hub;
use crate::store::{self, Address, Pool};

/// The connections that the batched loads and saves of games keep for themselves.
const BATCHING_CONNECTIONS: u32 = 2;

/// The resources that features share. Each feature copies the handles that it uses when it is constructed.
pub struct Shared {
    /// A use case that holds a transaction must take no second connection, so it must not load or update a game.
    pub pool: Pool,
    pub settings: Arc<Settings>,
    pub limits: Arc<Limits>,
    pub idempotency: Idempotency,
    pub cpu_pool: Arc<WorkPool>,
    pub health: Arc<DatabaseHealth>,
    pub hub: Arc<Hub>,
    pub stopping: CancellationToken,
}

impl Shared {
    /// Also starts listening at `listen_at` for other servers' notifications.
    pub fn start(database: &Address, listen_at: Address, settings: Settings) -> Self {
        let connections = store::connections(database, settings.database_connections - BATCHING_CONNECTIONS);
        let (pool, limits) = (Pool::new(connections, settings.rate_limit), Arc::new(Limits::new(&settings)));
        let (hub, stopping) = (Arc::new(Hub::default()), CancellationToken::new());
        let health = Arc::new(DatabaseHealth::new(pool.clone(), stopping.clone()));
        let (relay, relay_pool) = (hub.clone(), pool.clone());
        tokio::spawn(
            health.clone().restart_after_outages(move || relay.clone().relay(relay_pool.clone(), listen_at.clone())),
        );
        Self {
            idempotency: Idempotency { pool: pool.clone(), limits: limits.clone() },
            cpu_pool: Arc::new(WorkPool::new(&settings, Priority::Low, Some(limits.cpu_budget.clone()))),
            settings: Arc::new(settings),
            pool,
            limits,
            health,
            hub,
            stopping,
        }
    }
}
