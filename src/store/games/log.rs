//! Reading a game's log. Entries are written together with the snapshot, by [`super::GameBatcher::save`].

use std::ops::RangeInclusive;

use uuid::Uuid;

use crate::game::LogEntry;
use crate::store::{Executor, Result, from_json};

pub async fn read(executor: impl Executor<'_>, game: Uuid, seqs: RangeInclusive<u32>) -> Result<Vec<LogEntry>> {
    read_json(executor, game, seqs).await?.iter().map(|entry| from_json(entry)).collect()
}

/// The stored JSON of each entry, unparsed.
pub async fn read_json(executor: impl Executor<'_>, game: Uuid, seqs: RangeInclusive<u32>) -> Result<Vec<String>> {
    let entries = sqlx::query_scalar!(
        r#"select entry::text as "entry!" from game_log where game_id = $1 and seq between $2 and $3 order by seq"#,
        game,
        seqs.start().cast_signed(),
        seqs.end().cast_signed()
    );
    entries.fetch_all(executor).await
}

/// The total size of what [`read_json`] would return.
pub async fn json_bytes(executor: impl Executor<'_>, game: Uuid, seqs: RangeInclusive<u32>) -> Result<u64> {
    let bytes = sqlx::query_scalar!(
        r#"select coalesce(sum(octet_length(convert_to(entry::text, 'UTF8'))), 0) as "bytes!"
           from game_log where game_id = $1 and seq between $2 and $3"#,
        game,
        seqs.start().cast_signed(),
        seqs.end().cast_signed()
    );
    Ok(bytes.fetch_one(executor).await?.cast_unsigned())
}
