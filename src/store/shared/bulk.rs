//! Running a large deletion or update as many short statements.

use sqlx::postgres::PgQueryResult;

use crate::store::Result;

/// How many small rows one statement of a large deletion or update changes.
pub(in crate::store) const BATCH_SIZE: i64 = 5000;

/// Repeats a statement that changes up to `limit` rows until it changes fewer, so that none holds a connection for
/// long.
pub(in crate::store) async fn in_batches<Done: Future<Output = Result<PgQueryResult>>>(
    limit: i64,
    run: impl Fn(i64) -> Done,
) -> Result<()> {
    while run(limit).await?.rows_affected() >= limit.cast_unsigned() {}
    Ok(())
}
