//! Dropping connections to a standby or a read-only database, so that new ones follow the address to the primary.
//!
//! A connection that only reads or listens never sees a write refused. So one refusal drops every connection that this
//! process had opened by then.

use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use sqlx::Row;
use tokio::sync::watch;

use crate::store::{Connection, Error, Result};

const READ_ONLY_TRANSACTION: &str = "25006";

static LAST_REFUSAL: LazyLock<watch::Sender<Option<Instant>>> = LazyLock::new(watch::Sender::default);

/// Fails on a new connection that cannot write.
pub(in crate::store) async fn check_writable(connection: &mut Connection) -> Result<()> {
    // A standby says "on" too. The statement is not prepared, so it works through any pooler.
    let row = sqlx::Executor::fetch_one(connection, "show transaction_read_only").await?;
    if row.try_get::<&str, _>(0)? == "on" {
        return Err(Error::Io(io::Error::other("the database is a standby, or is read-only")));
    }
    Ok(())
}

/// Has every open connection dropped, if `error` says that the database is read-only.
pub fn note_error(error: &Error) {
    if error.as_database_error().is_some_and(|error| error.code().as_deref() == Some(READ_ONLY_TRANSACTION)) {
        tracing::warn!(%error, "the database is read-only, so all connections to it are dropped");
        LAST_REFUSAL.send_replace(Some(Instant::now()));
    }
}

/// Whether a connection of this age was opened after the last refused write.
pub(in crate::store) fn may_keep(age: Duration) -> bool {
    LAST_REFUSAL.borrow().is_none_or(|refusal| age < refusal.elapsed())
}

/// Changes with each refused write, for those who hold a connection outside the pool.
pub(in crate::store) fn refusals() -> watch::Receiver<Option<Instant>> {
    LAST_REFUSAL.subscribe()
}
