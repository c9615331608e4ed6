//! Routes for operators: health checks and metrics.

pub mod health;
pub mod metrics;
