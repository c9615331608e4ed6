//! What the features' queries share: the pool, job queues, idempotency keys and secrets.

pub mod batcher;
pub mod heartbeat;
pub mod idempotency;
pub mod jobs;
pub mod notify;
pub mod pool;
pub mod pooler;
pub mod read_only;
pub mod secrets;
pub mod too_new;
