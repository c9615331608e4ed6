//! Opening connections to Postgres.

use std::time::Duration;

use sqlx::postgres::{PgPool, PgPoolOptions, PgSslMode};
use sqlx::{ConnectOptions as _, Connection as _};

use super::read_only;
use crate::store::{ConnectOptions, Connection, Error, Result};

/// How long to wait for a connection, whether new or from the pool. A request then gets a 503.
pub(super) const CONNECTION_TIMEOUT: Duration = Duration::from_secs(3);

/// With `sslmode=prefer`, turns TLS off if its handshake fails, as libpq does. Citus needs this, because its
/// self-signed certificate is of a kind too old for rustls.
pub async fn negotiate_tls(options: ConnectOptions) -> ConnectOptions {
    if !matches!(options.get_ssl_mode(), PgSslMode::Prefer) {
        return options;
    }
    match connect(&options).await {
        Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::InvalidData => {
            tracing::warn!(%error, "TLS to Postgres failed, and sslmode does not require it, so it is not used");
            return options.ssl_mode(PgSslMode::Disable);
        }
        Ok(connection) => drop(connection.close().await),
        Err(_) => {}
    }
    options
}

/// Creates an sqlx pool that connects lazily. Requests and workers use it through a [`Pool`](crate::store::DbPool).
pub fn new_sqlx_pool(options: &ConnectOptions, max_connections: u32) -> PgPool {
    PgPoolOptions::new()
        .max_connections(max_connections)
        .acquire_timeout(CONNECTION_TIMEOUT)
        .after_connect(|connection, _| {
            Box::pin(async move {
                read_only::check_writable(connection).await?;
                cancel_queries_on_disconnect(connection).await
            })
        })
        .test_before_acquire(false)
        // Ping only idle connections, because Postgres may have restarted since they were last used.
        .before_acquire(|connection, metadata| {
            Box::pin(async move {
                let was_just_used = metadata.idle_for < Duration::from_millis(500);
                Ok(read_only::may_keep(metadata.age) && (was_just_used || connection.ping().await.is_ok()))
            })
        })
        // A connection whose query was cancelled may never get a response, and would keep its place in the pool.
        .after_release(|connection, _| Box::pin(async move { with_timeout(connection.flush()).await.map(|()| true) }))
        .connect_lazy_with(with_defaults(options))
}

/// Opens one connection outside the pool.
pub(in crate::store) async fn connect(options: &ConnectOptions) -> Result<Connection> {
    let mut connection = with_timeout(with_defaults(options).connect()).await?;
    with_timeout(cancel_queries_on_disconnect(&mut connection)).await?;
    Ok(connection)
}

/// Makes Postgres cancel a query when its client disconnects. Otherwise each connection that is dropped while it waits
/// for a lock keeps its backend, until Postgres runs out of them.
async fn cancel_queries_on_disconnect(connection: &mut Connection) -> Result<()> {
    match sqlx::Executor::execute(connection, "set client_connection_check_interval = '2s'").await {
        // Postgres on Windows does not support this setting.
        Ok(_) | Err(Error::Database(_)) => Ok(()),
        Err(error) => Err(error),
    }
}

/// Fails with an I/O error if `operation` takes longer than [`CONNECTION_TIMEOUT`].
pub(super) async fn with_timeout<T>(operation: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(CONNECTION_TIMEOUT, operation).await.unwrap_or_else(|elapsed| Err(Error::Io(elapsed.into())))
}

/// Turns off statement logging, and omits a startup parameter that connection poolers reject.
fn with_defaults(options: &ConnectOptions) -> ConnectOptions {
    options.clone().disable_statement_logging().extra_float_digits(None)
}
