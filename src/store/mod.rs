//! All the SQL, and the embedded Postgres.
//!
//! Queries are plain functions of a connection, so that a use case decides what shares a transaction. Only [`games`] keeps
//! state: the queues in which moves share their statements.

pub mod accounts;
pub mod embedded;
pub mod events;
pub mod games;
pub mod lobby;
pub mod mail;
pub mod matchmaking;
pub mod operations;
pub mod ratings;
pub mod shared;
pub mod tournaments;
pub mod webhooks;

use std::time::Duration;

use sqlx::migrate::MigrateError;
pub use sqlx::postgres::{PgConnectOptions as Address, PgConnection as Connection};
use sqlx::postgres::{PgDatabaseError, PgPool, PgPoolOptions, PgQueryResult, PgSeverity, PgSslMode};
use sqlx::{ConnectOptions, Connection as _};
pub use sqlx::{Error, PgExecutor as Executor, Result};

pub use self::shared::pool::{Pool, Transaction, exhaustion};
use self::shared::read_only;

/// How long a request waits for a connection before it is told to come back later.
const PATIENCE: Duration = Duration::from_secs(3);

/// How many small rows one statement of a long deletion or update takes.
const BATCH: i64 = 5000;

/// Brings the schema up to date. Servers that start together take turns.
pub async fn migrate(address: &Address) -> Result<(), MigrateError> {
    let mut connection = connect(address).await?;
    let mut transaction = connection.begin().await?;
    // A lock that ends with the transaction, unlike the migrator's own, which a pooler would leave behind.
    sqlx::query!("select pg_advisory_xact_lock(hashtext('cubilete migrations'))").execute(&mut *transaction).await?;
    sqlx::migrate!().set_locking(false).run(&mut *transaction).await?;
    transaction.commit().await?;
    Ok(connection.close().await?)
}

/// Where TLS is only preferred and its handshake fails, goes without, as libpq does. The certificate that Citus makes
/// for itself is of a kind too old for rustls.
pub async fn negotiate(address: Address) -> Address {
    if !matches!(address.get_ssl_mode(), PgSslMode::Prefer) {
        return address;
    }
    match connect(&address).await {
        Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
            tracing::warn!(%error, "TLS to Postgres failed, and sslmode does not require it, so it is not used");
            return address.ssl_mode(PgSslMode::Disable);
        }
        Ok(connection) => drop(connection.close().await),
        Err(_) => {}
    }
    address
}

/// Connections that are opened when they are first needed. Requests and workers use them through a [`Pool`].
pub fn connections(address: &Address, most: u32) -> PgPool {
    PgPoolOptions::new()
        .max_connections(most)
        .acquire_timeout(PATIENCE)
        .after_connect(|connection, _| {
            Box::pin(async move {
                read_only::check_writable(connection).await?;
                end_queries_on_hang_up(connection).await
            })
        })
        .test_before_acquire(false)
        // A busy connection is known to work; an idle one may have outlived its Postgres.
        .before_acquire(|connection, about| {
            Box::pin(async move {
                let is_busy = about.idle_for < Duration::from_millis(500);
                Ok(read_only::may_keep(about.age) && (is_busy || connection.ping().await.is_ok()))
            })
        })
        // One whose query was given up may never be answered, and would keep its place in the pool.
        .after_release(|connection, _| Box::pin(async move { in_time(connection.flush()).await.map(|()| true) }))
        .connect_lazy_with(quiet(address))
}

/// Begins a transaction that cannot hold its locks for long, even if this process freezes.
pub async fn begin(pool: &Pool) -> Result<Transaction> {
    pool.begin_with("begin; set local idle_in_transaction_session_timeout = '15s'; set local lock_timeout = '10s'")
        .await
}

/// Like [`begin`], for a job that can come back later, and so should not keep a connection while it waits for a lock.
pub async fn begin_with_short_lock_timeout(pool: &Pool) -> Result<Transaction> {
    pool.begin_with("begin; set local idle_in_transaction_session_timeout = '15s'; set local lock_timeout = '2s'").await
}

/// Repeats a statement that changes up to `most` rows until it finds fewer, so that none keeps a connection for long.
async fn in_batches<Done: Future<Output = Result<PgQueryResult>>>(most: i64, run: impl Fn(i64) -> Done) -> Result<()> {
    while run(most).await?.rows_affected() >= most.cast_unsigned() {}
    Ok(())
}

/// Whether an error means that the database cannot serve now, as opposed to a fault of ours.
pub fn is_unavailable(error: &Error) -> bool {
    // Connection lost, transaction rolled back, out of resources, lock not available, shutting down, I/O error, read-only.
    const PASSING: [&str; 8] = ["08", "40", "53", "55", "57", "58", "25P03", "25006"];
    // Postgres 15 has no better code than this for a session that it cannot start on a full disk.
    const INTERNAL: &str = "XX000";
    match error {
        Error::Database(error) => error.try_downcast_ref::<PgDatabaseError>().is_some_and(|error| {
            PASSING.iter().any(|class| error.code().starts_with(class))
                || (error.code(), error.severity()) == (INTERNAL, PgSeverity::Fatal)
        }),
        Error::Io(_) | Error::Tls(_) | Error::Protocol(_) | Error::PoolTimedOut | Error::PoolClosed => true,
        _ => false,
    }
}

async fn connect(address: &Address) -> Result<Connection> {
    let mut connection = in_time(quiet(address).connect()).await?;
    in_time(end_queries_on_hang_up(&mut connection)).await?;
    Ok(connection)
}

/// Otherwise each connection that we give up on while it waits for a lock stays on, until Postgres has none to spare.
async fn end_queries_on_hang_up(connection: &mut Connection) -> Result<()> {
    match sqlx::Executor::execute(connection, "set client_connection_check_interval = '2s'").await {
        // A Postgres on Windows cannot.
        Ok(_) | Err(Error::Database(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

async fn in_time<T>(exchange: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, exchange).await.unwrap_or_else(|late| Err(Error::Io(late.into())))
}

/// Statements are not logged, and no start-up parameter is sent that a pooler would refuse.
fn quiet(address: &Address) -> Address {
    address.clone().disable_statement_logging().extra_float_digits(None)
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("what we store has string keys and no failing fields")
}

fn from_json<T: serde::de::DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| Error::Decode(error.into()))
}
