//! Rebuilding a game from its log.

use serde::Deserialize;

use super::{DateTime, GameError, LogAction, LogEntry, State, Terms, is_too_new};
use crate::rules::{Effect, Invalid, Seat};

/// The state of a game while its log is replayed from entry 0. The engine checks each entry.
pub struct Replay {
    pub terms: Terms,
    pub state: State,
}

/// The first invalid entry of a log, and what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("entry {seq}: {kind}")]
pub struct ReplayError {
    pub seq: u32,
    pub kind: ReplayErrorKind,
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayErrorKind {
    #[error("it is missing")]
    Missing,
    #[error("{0}")]
    Unreadable(serde_json::Error),
    #[error("a log must begin with the game's creation")]
    NotCreated,
    #[error("its terms cannot be played: {}", .0.detail)]
    InvalidTerms(Invalid),
    #[error("it is missing or out of order, as entry {0} stands in its place")]
    OutOfOrder(u32),
    #[error("its action is not allowed there: {0}")]
    Refused(GameError),
    #[error("its effects are not those of its action")]
    WrongEffects,
}

/// An entry without its effects, which take most of the time to parse.
#[derive(Deserialize)]
struct EntryWithoutEffects {
    seq: u32,
    at: DateTime,
    seat: Option<Seat>,
    action: LogAction,
}

impl ReplayError {
    /// Whether the entry was written by a newer version, in which case the log is not damaged.
    pub fn is_too_new(&self) -> bool {
        matches!(&self.kind, ReplayErrorKind::Unreadable(error) if is_too_new(error))
    }

    pub fn missing(seq: u32) -> Self {
        Self { seq, kind: ReplayErrorKind::Missing }
    }

    fn unreadable(seq: u32, error: serde_json::Error) -> Self {
        Self { seq, kind: ReplayErrorKind::Unreadable(error) }
    }
}

impl LogEntry {
    /// Parses the stored JSON of entry `seq`.
    pub fn parse(seq: u32, json: &str) -> Result<Self, ReplayError> {
        serde_json::from_str(json).map_err(|error| ReplayError::unreadable(seq, error))
    }
}

impl Replay {
    /// Starts from entry 0.
    pub fn begin(first: &LogEntry) -> Result<Self, ReplayError> {
        let error = |kind| ReplayError { seq: 0, kind };
        let (0, None, LogAction::Created { terms, seats }) = (first.seq, first.seat, &first.action) else {
            return Err(error(ReplayErrorKind::NotCreated));
        };
        if !first.effects.is_empty() {
            return Err(error(ReplayErrorKind::WrongEffects));
        }
        let state = State::created(terms, seats.clone(), first.at)
            .map_err(|invalid| error(ReplayErrorKind::InvalidTerms(invalid)))?;
        Ok(Self { terms: Terms::clone(terms), state })
    }

    /// Applies the next entry, and checks that it lists the effects that the engine gives.
    pub fn step(&mut self, entry: &LogEntry) -> Result<(), ReplayError> {
        let effects = self.apply(entry.seq, entry.seat, &entry.action, entry.at)?;
        if effects == entry.effects {
            Ok(())
        } else {
            Err(ReplayError { seq: entry.seq, kind: ReplayErrorKind::WrongEffects })
        }
    }

    /// Applies the next entry from its stored JSON, without parsing or checking its effects.
    pub fn step_unchecked(&mut self, json: &str) -> Result<(), ReplayError> {
        let EntryWithoutEffects { seq, at, seat, action } =
            serde_json::from_str(json).map_err(|error| ReplayError::unreadable(self.state.seq + 1, error))?;
        self.apply(seq, seat, &action, at).map(drop)
    }

    fn apply(
        &mut self,
        seq: u32,
        seat: Option<Seat>,
        action: &LogAction,
        at: DateTime,
    ) -> Result<Vec<Effect>, ReplayError> {
        let expected = self.state.seq + 1;
        if seq != expected {
            return Err(ReplayError { seq: expected, kind: ReplayErrorKind::OutOfOrder(seq) });
        }
        let applied = self.state.apply(&self.terms.table, seat, action, at);
        applied.map_err(|refusal| ReplayError { seq, kind: ReplayErrorKind::Refused(refusal) })
    }
}
