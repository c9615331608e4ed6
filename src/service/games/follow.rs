//! Following a game's log as it grows.

use std::ops::RangeInclusive;

use uuid::Uuid;

use super::read::is_short;
use super::{Games, LogExcerpt};
use crate::game::LogEntry;
use crate::service::shared::log_position::LogPosition;
use crate::service::{Limit, Page, Result, ServiceError, Viewer};
use crate::store;
use crate::store::games::log;

/// A reader's position in a game's log.
pub struct LogReader {
    game: Uuid,
    pub position: LogPosition,
    is_over: bool,
}

impl LogReader {
    /// Whether the game is over and has been read to its end.
    pub fn is_done(&self) -> bool {
        self.is_over && self.position.is_at_end()
    }

    /// The next page as a streamed response, if it is too long to hold in memory.
    pub fn long_page(&self, limit: Limit) -> Result<Option<LogExcerpt>> {
        let (first, last) = self.position.next_page(limit).into_inner();
        let seqs = first as u32..=last as u32;
        let page = Page::<LogEntry> { items: Vec::new(), next: self.position.cursor_after(last) };
        (!is_short(&seqs)).then(|| LogExcerpt::new(&page, self.game, seqs)).transpose()
    }
}

impl Games {
    /// Starts reading after entry `after`, or from the beginning.
    pub async fn follow(&self, viewer: &Viewer, id: Uuid, after: Option<u32>) -> Result<LogReader> {
        let subscription = self.log_notifier.subscribe(id);
        let state = self.load_for_viewer(viewer, id).await?.game.state;
        if after.is_some_and(|after| after > state.seq) {
            return Err(ServiceError::StaleSeq(state.seq));
        }
        let position = LogPosition::new(subscription, after.map_or(0, |after| after + 1).into(), state.seq.into());
        Ok(LogReader { game: id, position, is_over: state.status.is_over() })
    }

    /// Reads the next entries. The page may be empty.
    pub async fn read_log(&self, reader: &mut LogReader, limit: Limit) -> Result<Page<LogEntry>> {
        let game = reader.game;
        let page = reader.position.read(limit, |seqs| self.read_shared(game, seqs)).await?;
        let page = page.ok_or_else(|| ServiceError::internal("a log is cut short"))?;
        reader.is_over |= page.items.last().is_some_and(LogEntry::ends_game);
        Ok(page)
    }

    /// A move wakes all of a game's readers at once, so they share one query.
    async fn read_shared(&self, game: Uuid, seqs: RangeInclusive<i64>) -> store::Result<Vec<LogEntry>> {
        let (first, last) = (*seqs.start() as u32, *seqs.end() as u32);
        self.log_reads.get((game, first, last), log::read(&self.pool, game, first..=last)).await
    }
}
