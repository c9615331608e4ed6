//! What an operator relies on: metrics, `cubilete check`, failures that stay contained, and restarts that lose nothing.

mod check;
mod contained;
mod logging;
mod metrics;
mod pooler;
mod rolling;
mod settings;
