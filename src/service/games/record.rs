//! Exporting a game's record, hashing it, and verifying one.

use std::ops::ControlFlow;

use super::{Excerpt, Seen};
use crate::budget::Scope;
use crate::game::{Entry, Game, Record, RecordError, RecordHasher, Verified, Verifier};
use crate::service::{Result, Service};

impl Seen {
    /// The record of the game as it was when it was loaded.
    pub fn record(&self) -> Result<Excerpt> {
        Excerpt::new(&Record::heading(&self.game), self.game.id, 0..=self.game.state.seq)
    }
}

impl Service {
    pub(in crate::service) async fn record_sha256(&self, game: &Game) -> Result<String> {
        let add = |hasher: &mut RecordHasher, seq, json: &str| Entry::parse(seq, json).map(|entry| hasher.add(&entry));
        let hasher = self.fold_log(game.id, game.state.seq, RecordHasher::default(), add).await?;
        Ok(hasher?.finish(&Record::heading(game)))
    }

    /// It gives up its thread between steps, so that others' work does not wait for the whole of a large record.
    pub async fn verify_record(
        &self,
        file: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Result<Verified, RecordError>> {
        let mut progress = self.heavy.run(move || Verifier::new(file)?.step()).await?;
        loop {
            match progress {
                Ok(ControlFlow::Continue(verifier)) => {
                    progress = Scope::admitted().enter(self.heavy.run(move || verifier.step())).await?
                }
                Ok(ControlFlow::Break(verified)) => return Ok(Ok(verified)),
                Err(error) => return Ok(Err(error)),
            }
        }
    }
}
