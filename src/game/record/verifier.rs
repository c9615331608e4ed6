//! Verifying a record's file, in steps that are each short, and in memory that does not grow with its log.

use std::fmt;
use std::ops::ControlFlow;

use super::audit::Audit;
use super::document::Entries;
use super::{Record, RecordError, RecordHasher};
use crate::game::{DiceSource, Replay};

const ENTRIES_PER_STEP: usize = 250;

/// A record that is sound as far as it has been checked.
pub struct Verifier<File> {
    entries: Entries<File>,
    audit: Audit,
    hasher: RecordHasher,
}

/// A record that has been found sound.
pub struct Verified {
    heading: Record,
    /// Its game after the last entry.
    pub replay: Replay,
    /// The SHA-256 of its canonical JSON, in hex.
    pub sha256: String,
}

impl<File: AsRef<[u8]>> Verifier<File> {
    /// Checks the syntax, the heading and entry 0.
    pub fn new(file: File) -> Result<Self, RecordError> {
        let (heading, mut entries) = Record::read(file)?;
        let first = entries.next().ok_or_else(|| RecordError::Unsound { seq: 0, detail: "it is missing".into() })??;
        let (audit, mut hasher) = (Audit::begin(heading, &first)?, RecordHasher::default());
        hasher.add(&first);
        Ok(Self { entries, audit, hasher })
    }

    /// Checks the next few entries, and after the last one, the result.
    pub fn step(mut self) -> Result<ControlFlow<Verified, Self>, RecordError> {
        for _ in 0..ENTRIES_PER_STEP {
            let Some(entry) = self.entries.next().transpose()? else {
                let (heading, replay) = self.audit.end()?;
                return Ok(ControlFlow::Break(Verified { sha256: self.hasher.finish(&heading), heading, replay }));
            };
            self.audit.step(&entry)?;
            self.hasher.add(&entry);
        }
        Ok(ControlFlow::Continue(self))
    }

    /// Takes all the steps that are left.
    pub fn finish(mut self) -> Result<Verified, RecordError> {
        loop {
            match self.step()? {
                ControlFlow::Continue(verifier) => self = verifier,
                ControlFlow::Break(verified) => return Ok(verified),
            }
        }
    }
}

impl Verified {
    pub fn dice_checked(&self) -> bool {
        self.heading.fairness.as_ref().is_some_and(|fairness| fairness.seed.is_some())
    }
}

impl fmt::Display for Verified {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Record { game_id, status, seq, .. } = self.heading;
        let dice = match self.replay.terms.dice {
            DiceSource::Manual => "Its dice were typed in by the players, so they cannot be checked.",
            DiceSource::Server if self.dice_checked() => {
                "Every die follows from the seed that the server committed to."
            }
            DiceSource::Server => "Its dice cannot be checked until the game is over and its seed is revealed.",
        };
        let status = status.as_str();
        write!(
            formatter,
            "The record of game {game_id} ({status}) is sound: entries 0 to {seq} follow the rules. {dice}"
        )
    }
}
