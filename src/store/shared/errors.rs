//! Classifying database errors.

use sqlx::postgres::{PgDatabaseError, PgSeverity};

use crate::budget::Exhausted;
use crate::store::Error;

/// Whether an error means that the database is temporarily unavailable, as opposed to a bug in this server.
pub fn is_unavailable(error: &Error) -> bool {
    // Connection lost, transaction rolled back, out of resources, lock not available, shutting down, I/O error, read-only.
    const TRANSIENT: [&str; 8] = ["08", "40", "53", "55", "57", "58", "25P03", "25006"];
    // Postgres 15 has no better code than this for a session that it cannot start on a full disk.
    const INTERNAL_ERROR: &str = "XX000";
    match error {
        Error::Database(error) => error.try_downcast_ref::<PgDatabaseError>().is_some_and(|error| {
            TRANSIENT.iter().any(|class| error.code().starts_with(class))
                || (error.code(), error.severity()) == (INTERNAL_ERROR, PgSeverity::Fatal)
        }),
        Error::Io(_) | Error::Tls(_) | Error::Protocol(_) | Error::PoolTimedOut | Error::PoolClosed => true,
        _ => false,
    }
}

/// Wraps `cause` in an I/O error, which is how sqlx's error type can carry one of ours.
pub(super) fn exhausted_error(cause: Exhausted) -> Error {
    Error::Io(std::io::Error::other(cause))
}

/// The exhausted budget, if that is why a query was not sent.
pub fn exhausted_budget(error: &Error) -> Option<Exhausted> {
    let Error::Io(error) = error else { return None };
    error.get_ref()?.downcast_ref().copied()
}
