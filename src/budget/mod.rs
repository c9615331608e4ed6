//! Fair sharing of the server's database connections, threads and memory between callers.
//!
//! Every request and job runs in a task-local [`BudgetScope`] that names its [`Payer`]. Each shared resource reads that
//! scope, so the code in between does not have to pass it along.

mod allocator;
mod fair_queue;
mod keyed_semaphore;
mod memory;
mod payer;

pub use self::allocator::release_large_allocations;
pub use self::fair_queue::{FairQueue, QueueSettings, Slot};
pub use self::keyed_semaphore::{KeyedPermit, KeyedSemaphore};
pub use self::memory::{Allocation, MemoryBudget};
pub use self::payer::{BudgetScope, Payer, ReservedConnection};

/// Why a resource was not granted. Each variant holds the resource's name.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Exhausted {
    /// The payer is already using its whole share.
    #[error("you, or your address or app, are using a whole share of the server's {0}: send fewer requests at once")]
    Share(&'static str),
    /// The whole resource is in use.
    #[error("the server has no {0} to spare")]
    Server(&'static str),
}
