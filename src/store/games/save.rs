//! Writing many games' changes in one statement, and so in one flush to disk.

use std::iter::repeat_n;

use uuid::Uuid;

use super::write::Write;
use crate::store::shared::batcher::Statement;
use crate::store::shared::jobs::NOTICES;
use crate::store::{Connection, Pool, Result};

pub(super) struct Saving {
    pub on_commit: Box<dyn Fn(Uuid, u32) + Send + Sync>,
}

impl Saving {
    fn committed(&self, write: &Write) {
        if !write.entries.is_empty() {
            (self.on_commit)(write.id, write.seq.cast_unsigned());
        }
    }
}

impl Statement for Saving {
    const NAME: &str = "save";
    // Citus cannot skip locked rows over several shards.
    const SPANS_SHARDS: bool = false;
    type Ask = Write;
    type Answer = bool;

    /// A write that the batch passes over, because its game is locked or has changed, finds out which when it goes alone.
    async fn together(&self, connection: &mut Connection, writes: &[Write]) -> Result<Vec<Option<bool>>> {
        let fits = |index: usize| {
            writes[index].player_ids.is_none() && writes[..index].iter().all(|other| other.id != writes[index].id)
        };
        let batch: Vec<&Write> = (0..writes.len()).filter(|&index| fits(index)).map(|index| &writes[index]).collect();
        let saved = update_all(connection, &batch).await?;
        let answer = |(index, write): (usize, &Write)| {
            (saved.contains(&write.id) && fits(index)).then(|| self.committed(write)).map(|()| true)
        };
        Ok(writes.iter().enumerate().map(answer).collect())
    }

    async fn alone(&self, pool: &Pool, write: &Write) -> Result<bool> {
        let saved = write.update(pool).await?;
        if saved {
            self.committed(write);
        }
        Ok(saved)
    }
}

/// Gives the games that were saved. Skipping locked rows keeps batches from deadlocking, or stalling on one game.
async fn update_all(connection: &mut Connection, writes: &[&Write]) -> Result<Vec<Uuid>> {
    fn column<'a, T>(writes: &[&'a Write], value: impl Fn(&'a Write) -> T) -> Vec<T> {
        writes.iter().copied().map(value).collect()
    }
    fn spread<'a, I: IntoIterator>(writes: &[&'a Write], values: impl Fn(&'a Write) -> I) -> Vec<I::Item> {
        writes.iter().copied().flat_map(values).collect()
    }
    sqlx::query_scalar!(
        r#"with locked as materialized (
               select id from games where id = any($1) for no key update skip locked
           ), saved as (
               update games g
               set version = g.version + 1, status = w.status,
                   check_at = case when w.rewinds then w.wake_at else least(g.check_at, w.wake_at) end,
                   plays_itself = w.plays_itself, turn_player = w.turn_player, deadline = w.deadline, seq = w.seq,
                   pace = w.pace::json, state = w.state::json
               from unnest($1::uuid[], $2::int[], $3::text[], $4::timestamptz[], $5::bool[], $6::bool[], $7::uuid[],
                           $8::timestamptz[], $9::int[], $10::text[], $11::text[])
                    w (id, version, status, wake_at, rewinds, plays_itself, turn_player, deadline, seq, pace, state)
               where g.id = w.id and g.version = w.version and array[w.id] <@ array(select id from locked)
               returning g.id
           ), logged as (
               insert into game_log (game_id, seq, entry)
               select game_id, seq, entry::json from unnest($12::uuid[], $13::int[], $14::text[]) e (game_id, seq, entry)
               where game_id = any(array(select id from saved))
           ), queued as (
               insert into jobs (subject, id, queue, payload)
               select game_id, id, $18, notice::json from unnest($15::uuid[], $16::uuid[], $17::text[]) n (game_id, id, notice)
               where game_id = any(array(select id from saved))
           )
           select id as "id!" from saved"#,
        &column(writes, |write| write.id),
        &column(writes, |write| write.version),
        column(writes, |write| write.status) as _,
        column(writes, |write| write.wake_at) as _,
        &column(writes, |write| write.rewinds),
        &column(writes, |write| write.plays_itself),
        column(writes, |write| write.turn_player) as _,
        column(writes, |write| write.deadline) as _,
        &column(writes, |write| write.seq),
        column(writes, |write| write.pace.as_str()) as _,
        column(writes, |write| write.state.as_str()) as _,
        &spread(writes, |write| repeat_n(write.id, write.entries.len())),
        &spread(writes, |write| write.entry_seqs.iter().copied()),
        spread(writes, |write| write.entries.iter().map(String::as_str)) as _,
        &spread(writes, |write| repeat_n(write.id, write.notices.len())),
        &spread(writes, |write| write.notice_ids.iter().copied()),
        spread(writes, |write| write.notices.iter().map(String::as_str)) as _,
        NOTICES.name
    )
    .fetch_all(connection)
    .await
}
