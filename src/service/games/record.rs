//! Exporting a game's record, hashing it, and verifying one.

use std::ops::ControlFlow;

use super::{Games, LogExcerpt, VisibleGame};
use crate::budget::BudgetScope;
use crate::game::{Game, LogEntry, Record, RecordError, RecordHasher, Verified, Verifier};
use crate::service::Result;

impl VisibleGame {
    /// The record of the game as it was when it was loaded.
    pub fn record(&self) -> Result<LogExcerpt> {
        LogExcerpt::new(&Record::header(&self.game), self.game.id, 0..=self.game.state.seq)
    }
}

impl Games {
    pub(in crate::service) async fn record_sha256(&self, game: &Game) -> Result<String> {
        let add =
            |hasher: &mut RecordHasher, seq, json: &str| LogEntry::parse(seq, json).map(|entry| hasher.add(&entry));
        let hasher = self.fold_log(game.id, game.state.seq, RecordHasher::default(), add).await?;
        Ok(hasher?.finish(&Record::header(game)))
    }

    /// Verifies in steps and releases the thread between them, so that a large record does not delay other callers.
    pub async fn verify_record(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Result<Verified, RecordError>> {
        let mut progress = self.cpu_pool.run(move || Verifier::new(file)?.step()).await?;
        loop {
            match progress {
                Ok(ControlFlow::Continue(verifier)) => {
                    progress = BudgetScope::admitted().enter(self.cpu_pool.run(move || verifier.step())).await?
                }
                Ok(ControlFlow::Break(verified)) => return Ok(Ok(verified)),
                Err(error) => return Ok(Err(error)),
            }
        }
    }
}
