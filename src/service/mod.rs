//! The use cases. They own transactions and permissions, and all change games by the one road in [`games::road`].

pub mod accounts;
mod coordination;
pub mod events;
pub mod games;
pub mod lobby;
pub mod mail;
pub mod matchmaking;
pub mod operations;
pub mod ratings;
mod shared;
pub mod tournaments;
pub mod webhooks;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use self::accounts::Keyring;
use self::games::stall::StallDetector;
pub use self::shared::caller::{App, Caller, Player, Viewer};
pub use self::shared::catch_panic::catch_panic;
pub use self::shared::cursor::{Cursor, Paging, PagingParams};
use self::shared::database_health::DatabaseHealth;
pub use self::shared::error::{Result, ServiceError};
pub use self::shared::idempotency::{Answer, IdempotencyKey};
use self::shared::limits::BotPayer;
pub use self::shared::limits::{ClientAddress, ConnectionSlot, Limits, StreamSlot};
pub use self::shared::output::Output;
pub use self::shared::page::{Limit, Page};
pub use self::shared::settings::Settings;
use self::shared::work_pool::{Priority, WorkPool};
use crate::game::Entry;
use crate::live::{Hub, SharedReads};
use crate::present::mail::Signer;
use crate::store::games::Games;
use crate::store::{self, Address, Pool, Transaction};

/// Everything that use cases share. It holds no game between requests.
pub struct Service {
    pub settings: Settings,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// For what takes long and is not part of a move: pictures, odds, records, pairings.
    pub heavy: WorkPool,
    pub limits: Limits,
    /// For the expert bot, while a player waits for it.
    thinking: WorkPool,
    passwords: WorkPool,
    tournament_slots: tournaments::Slots,
    pool: Pool,
    health: Arc<DatabaseHealth>,
    readiness: SharedReads<(), ()>,
    stalls: StallDetector,
    games: Games,
    hub: Arc<Hub>,
    /// By game, first seq and last seq.
    log_reads: SharedReads<(Uuid, u32, u32), Vec<Entry>>,
    keyring: Keyring,
    /// Signs the tokens in mails.
    signer: Signer,
}

/// The connections that loading and saving games keep for themselves.
const BATCHING_CONNECTIONS: u32 = 2;

impl Service {
    /// Starts on a migrated database. `listen_at` is where to listen for other servers, which a pooler cannot do.
    pub async fn start(database: &Address, listen_at: Address, settings: Settings) -> Result<Self> {
        let connections = store::connections(database, settings.database_connections - BATCHING_CONNECTIONS);
        let (pool, limits) = (Pool::new(connections, settings.rate_limit), Limits::new(&settings));
        let (hub, health) = (Arc::new(Hub::default()), Arc::new(DatabaseHealth::now()));
        let (relay, relay_pool) = (hub.clone(), pool.clone());
        tokio::spawn(health.clone().keep_running(move || relay.clone().relay(relay_pool.clone(), listen_at.clone())));
        let announcer = hub.clone();
        Ok(Self {
            games: Games::start(database, &pool, settings.queue_length as usize, move |game, seq| {
                announcer.announce(game, seq.into())
            })?,
            log_reads: SharedReads::default(),
            readiness: SharedReads::default(),
            stalls: StallDetector::default(),
            keyring: Keyring::load(&pool).await?,
            signer: mail::signer(&pool).await?,
            stopping: CancellationToken::new(),
            heavy: WorkPool::new(&settings, Priority::Low, Some(limits.computing_time.clone())),
            thinking: WorkPool::new(&settings, Priority::Normal, Some(limits.computing_time.clone())),
            passwords: WorkPool::new(&settings, Priority::Normal, None),
            tournament_slots: tournaments::Slots::new(&settings),
            limits,
            settings,
            pool,
            health,
            hub,
        })
    }

    /// While a use case holds a transaction it must take no other connection, and so must not load or change a game.
    async fn begin(&self) -> Result<Transaction> {
        Ok(store::begin(&self.pool).await?)
    }
}
