//! Games' snapshots, and the writes that append to their logs.

mod due;
pub mod feed;
pub mod history;
pub mod join_codes;
mod load;
pub mod log;
mod makers;
mod save;
pub mod snapshots;
mod write;

use tokio::runtime::{Builder, Handle};
use tokio::sync::Semaphore;
use uuid::Uuid;

pub use self::due::{Claim, Lane, claim_due, organiser};
use self::load::Loading;
pub use self::load::{Loaded, context, load_many};
pub use self::makers::{makers, without_players};
use self::save::Saving;
use self::write::Write;
pub use self::write::insert;
use super::shared::batcher::Batcher;
use super::{Address, Error, Pool, Result};
use crate::game::Change;

/// The way that every move takes to and from the database.
pub struct Games {
    loads: Batcher<Loading>,
    saves: Batcher<Saving>,
    /// A load needs a free place, while a save waits for the next, so overload throws away no work that has begun.
    places: Semaphore,
}

/// What a game was when it was loaded, which a save must still find.
pub struct Version {
    number: i32,
    player_ids: Vec<Uuid>,
}

impl Games {
    /// `on_commit` hears of each game's new seq once it is durable, even if its request has gone.
    pub fn start(
        address: &Address,
        pool: &Pool,
        places: usize,
        on_commit: impl Fn(Uuid, u32) + Send + Sync + 'static,
    ) -> Result<Self> {
        let thread = own_thread()?;
        let _on_it = thread.enter();
        Ok(Self {
            loads: Batcher::start(Loading, address.clone(), pool.clone(), places),
            saves: Batcher::start(Saving { on_commit: Box::new(on_commit) }, address.clone(), pool.clone(), places),
            places: Semaphore::new(places),
        })
    }

    pub async fn load(&self, id: Uuid) -> Result<Option<Loaded>> {
        let _place = self.places.try_acquire().map_err(|_| Error::PoolTimedOut)?;
        self.loads.ask(id).await?.map(|row| row.parse()).transpose()
    }

    /// Writes the snapshot, the entries and the notices in one commit. False if the game has changed since `version`.
    pub async fn save(&self, change: &Change, version: &Version) -> Result<bool> {
        let _place = self.places.acquire().await.map_err(|_| Error::PoolClosed)?;
        self.saves.ask(Write::of(change, version)).await
    }
}

/// One thread for both queues is woken less often than a pool of them, and no worker's backlog holds it up.
fn own_thread() -> std::io::Result<Handle> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let handle = runtime.handle().clone();
    std::thread::Builder::new().name("games".into()).spawn(move || runtime.block_on(std::future::pending::<()>()))?;
    Ok(handle)
}
