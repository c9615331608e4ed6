//! Answers that hold a run of a game's log, written a page at a time.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::Serialize;
use uuid::Uuid;

use super::Games;
use super::read::{PAGE_ENTRIES, SHORT_ENTRIES, is_short, pages};
use crate::budget::Payer;
use crate::game::Entry;
use crate::service::{Output, Result, ServiceError};
use crate::store::games::log;

/// About how long Postgres takes to read one entry and count its bytes.
const MEASURING_AN_ENTRY: Duration = Duration::from_micros(2);

/// A JSON document with a list of entries that are yet to be read.
pub struct Excerpt {
    game: Uuid,
    seqs: RangeInclusive<u32>,
    before: String,
    after: String,
}

impl Excerpt {
    /// The entries go in the last empty list of `document`.
    pub(super) fn new(document: &impl Serialize, game: Uuid, seqs: RangeInclusive<u32>) -> Result<Self> {
        let json = serde_json::to_string(document).map_err(ServiceError::internal)?;
        let (before, after) =
            json.rsplit_once("[]").ok_or_else(|| ServiceError::internal("no list for the entries"))?;
        Ok(Self { game, seqs, before: format!("{before}["), after: format!("]{after}") })
    }

    pub fn is_short(&self) -> bool {
        is_short(&self.seqs)
    }
}

impl Games {
    /// An entry is stored as the JSON that clients get, so it is passed on without being parsed.
    pub async fn write_excerpt(&self, excerpt: &Excerpt, output: &mut impl Output) -> Result<()> {
        let Excerpt { game, seqs, before, after } = excerpt;
        if !excerpt.is_short() {
            let commas = seqs.clone().count() - 1;
            // Postgres reads the whole log for this. It is paid for first, because a client may hang up meanwhile.
            self.limits.computing_time.charge_time(Payer::current(), MEASURING_AN_ENTRY * commas as u32);
            let entries = log::json_bytes(&self.pool, *game, seqs.clone()).await?;
            output.set_length(entries + (before.len() + commas + after.len()) as u64);
        }
        output.write(before.as_bytes()).await?;
        for page in pages(seqs.clone(), PAGE_ENTRIES) {
            for (seq, entry) in page.clone().zip(self.whole_page(*game, page).await?) {
                output.write(if seq == *seqs.start() { b"" } else { b"," }).await?;
                output.write(entry.as_bytes()).await?;
            }
        }
        output.write(after.as_bytes()).await
    }

    /// Lists what `convert` makes of the entries in their place. It runs off the request threads.
    pub async fn write_converted_excerpt<T: Serialize>(
        &self,
        excerpt: &Excerpt,
        convert: impl Fn(Vec<Entry>) -> Vec<T> + Clone + Send + 'static,
        output: &mut impl Output,
    ) -> Result<()> {
        let Excerpt { game, seqs, before, after } = excerpt;
        output.write(before.as_bytes()).await?;
        for page in pages(seqs.clone(), SHORT_ENTRIES) {
            output.write(if page.start() == seqs.start() { b"" } else { b"," }).await?;
            let (stored, convert) = (self.whole_page(*game, page).await?, convert.clone());
            let encode = move || {
                let entries = stored.iter().map(|entry| serde_json::from_str(entry)).collect::<Result<_, _>>()?;
                serde_json::to_vec(&convert(entries))
            };
            let list = self.cpu_pool.run(encode).await?.map_err(ServiceError::internal)?;
            output.write(&list[1..list.len() - 1]).await?;
        }
        output.write(after.as_bytes()).await
    }

    async fn whole_page(&self, game: Uuid, seqs: RangeInclusive<u32>) -> Result<Vec<String>> {
        let entries = log::read_json(&self.pool, game, seqs.clone()).await?;
        if entries.len() == seqs.count() { Ok(entries) } else { Err(ServiceError::internal("a log is cut short")) }
    }
}
