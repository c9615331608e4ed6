//! Failover: dropping connections to a standby or read-only database, so that new connections reach the primary.
//!
//! A connection that only reads or listens never sees a rejected write. So one rejected write drops every connection
//! that this process had opened before it.

use std::io;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use sqlx::Row;
use tokio::sync::watch;

use crate::store::{Connection, Error, Result};

const READ_ONLY_TRANSACTION: &str = "25006";

static LAST_REJECTED_WRITE: LazyLock<watch::Sender<Option<Instant>>> = LazyLock::new(watch::Sender::default);

/// Fails if a new connection cannot write.
pub(in crate::store) async fn check_writable(connection: &mut Connection) -> Result<()> {
    // A standby says "on" too. The statement is not prepared, so it works through any pooler.
    let row = sqlx::Executor::fetch_one(connection, "show transaction_read_only").await?;
    if row.try_get::<&str, _>(0)? == "on" {
        return Err(Error::Io(io::Error::other("the database is a standby, or is read-only")));
    }
    Ok(())
}

/// If `error` says that the database is read-only, causes every open connection to be dropped.
pub fn note_error(error: &Error) {
    if error.as_database_error().is_some_and(|error| error.code().as_deref() == Some(READ_ONLY_TRANSACTION)) {
        tracing::warn!(%error, "the database is read-only, so all connections to it are dropped");
        LAST_REJECTED_WRITE.send_replace(Some(Instant::now()));
    }
}

/// Whether a connection of this age was opened after the last rejected write.
pub(in crate::store) fn may_keep(age: Duration) -> bool {
    LAST_REJECTED_WRITE.borrow().is_none_or(|rejected_at| age < rejected_at.elapsed())
}

/// A channel that changes on each rejected write, for tasks that hold a connection outside the pool.
pub(in crate::store) fn rejected_writes() -> watch::Receiver<Option<Instant>> {
    LAST_REJECTED_WRITE.subscribe()
}
