//! Sharing the server's connections, threads and memory between callers.
//!
//! Every request and job runs in the scope of a [`Payer`]. A shared resource reads that scope, so the code in between
//! does not have to pass it along.

mod allocator;
mod fair_queue;
mod memory;
mod payer;
mod shares;

pub use self::allocator::release_large_allocations;
pub use self::fair_queue::{FairQueue, QueueSettings, Slot};
pub use self::memory::{Allocation, MemoryBudget};
pub use self::payer::{Payer, Reserve, Scope};
pub use self::shares::{Shares, Ticket};

/// Why a resource was not granted. Each holds the resource's name.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Exhausted {
    /// The payer already has as much of it as one payer may.
    #[error("you, or your address or app, are using a whole share of the server's {0}: send fewer requests at once")]
    Share(&'static str),
    /// All of it is in use.
    #[error("the server has no {0} to spare")]
    Server(&'static str),
}
