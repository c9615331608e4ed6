//! What every feature uses: errors, callers, paging, limits and thread pools.

pub mod caller;
pub mod catch_panic;
pub mod cursor;
pub mod database_health;
pub mod error;
pub mod idempotency;
pub mod limits;
pub mod log_position;
pub mod output;
pub mod page;
pub mod player_jobs;
pub mod random;
pub mod scheduler;
pub mod settings;
pub mod work_pool;
