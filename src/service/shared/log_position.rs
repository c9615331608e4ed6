//! A reader's place in a log that grows: a game's entries, or a player's events.

use std::ops::RangeInclusive;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::live::Subscription;
use crate::service::{Limit, Page, Result};
use crate::store;

/// It holds no connection, and no items.
pub struct LogPosition {
    subscription: Subscription,
    next: i64,
    /// The newest seq that is known to be there.
    known: i64,
}

impl LogPosition {
    /// Subscribe before looking for what is `known`, so that nothing can slip in between the look and the wait.
    pub fn new(subscription: Subscription, next: i64, known: i64) -> Self {
        Self { subscription, next, known }
    }

    pub fn is_at_end(&self) -> bool {
        self.next > self.known
    }

    /// Waits until there is something to read, but no longer than `most` or than the server runs.
    pub async fn wait(&mut self, stopping: &CancellationToken, most: Duration) {
        if self.is_at_end() {
            tokio::select! {
                biased;
                newest = self.subscription.reaches(self.next) => self.known = newest,
                () = stopping.cancelled() => {}
                () = tokio::time::sleep(most) => {}
            }
        }
    }

    /// The seqs of the next page.
    pub fn next_page(&self, limit: Limit) -> RangeInclusive<i64> {
        self.next..=self.known.min(self.next + i64::from(limit.get()) - 1)
    }

    /// The cursor of what follows `last`, if anything does.
    pub fn cursor_after(&self, last: i64) -> Option<String> {
        (last < self.known).then(|| last.to_string())
    }

    /// The next page, or none if an item of it is missing: a reader is stopped rather than let skip one.
    pub async fn read<T, Read: Future<Output = store::Result<Vec<T>>>>(
        &mut self,
        limit: Limit,
        read: impl FnOnce(RangeInclusive<i64>) -> Read,
    ) -> Result<Option<Page<T>>> {
        let last = *self.next_page(limit).end();
        let count = last + 1 - self.next;
        // Boxed, so that a long poll does not hold a query's memory while it waits.
        let items = if count > 0 { Box::pin(read(self.next..=last)).await? } else { Vec::new() };
        if items.len() as i64 != count {
            return Ok(None);
        }
        self.next = last + 1;
        Ok(Some(Page { items, next: self.cursor_after(last) }))
    }
}
