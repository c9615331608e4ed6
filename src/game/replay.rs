//! Rebuilding a game from its log.

use serde::Deserialize;

use super::{Action, DateTime, Entry, Refusal, State, Terms};
use crate::rules::{Effect, Invalid, Seat};

/// A log being read from its start, each entry checked by the engine.
pub struct Replay {
    pub terms: Terms,
    pub state: State,
}

/// The first entry of a log that cannot be right, and why.
#[derive(Debug, thiserror::Error)]
#[error("entry {seq}: {fault}")]
pub struct ReplayError {
    pub seq: u32,
    pub fault: Fault,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is missing")]
    Missing,
    #[error("{0}")]
    Unreadable(serde_json::Error),
    #[error("a log must begin with the game's creation")]
    NotCreated,
    #[error("its terms cannot be played: {}", .0.detail)]
    Unplayable(Invalid),
    #[error("it is missing or out of order, as entry {0} stands in its place")]
    Misplaced(u32),
    #[error("its action is not allowed there: {0}")]
    Refused(Refusal),
    #[error("its effects are not those of its action")]
    WrongEffects,
}

/// An entry without its effects, which take most of the time to parse.
#[derive(Deserialize)]
struct BareEntry {
    seq: u32,
    at: DateTime,
    seat: Option<Seat>,
    action: Action,
}

impl ReplayError {
    pub fn missing(seq: u32) -> Self {
        Self { seq, fault: Fault::Missing }
    }

    fn unreadable(seq: u32, error: serde_json::Error) -> Self {
        Self { seq, fault: Fault::Unreadable(error) }
    }
}

impl Entry {
    /// Parses what is stored as entry `seq`.
    pub fn parse(seq: u32, json: &str) -> Result<Self, ReplayError> {
        serde_json::from_str(json).map_err(|error| ReplayError::unreadable(seq, error))
    }
}

impl Replay {
    pub fn begin(first: &Entry) -> Result<Self, ReplayError> {
        let at_fault = |fault| ReplayError { seq: 0, fault };
        let (0, None, Action::Created { terms, seats }) = (first.seq, first.seat, &first.action) else {
            return Err(at_fault(Fault::NotCreated));
        };
        if !first.effects.is_empty() {
            return Err(at_fault(Fault::WrongEffects));
        }
        let state = State::created(terms, seats.clone(), first.at).map_err(|why| at_fault(Fault::Unplayable(why)))?;
        Ok(Self { terms: Terms::clone(terms), state })
    }

    pub fn step(&mut self, entry: &Entry) -> Result<(), ReplayError> {
        let effects = self.apply(entry.seq, entry.seat, &entry.action, entry.at)?;
        if effects == entry.effects { Ok(()) } else { Err(ReplayError { seq: entry.seq, fault: Fault::WrongEffects }) }
    }

    /// Moves on by a stored entry, without checking its effects.
    pub fn step_trusted(&mut self, json: &str) -> Result<(), ReplayError> {
        let BareEntry { seq, at, seat, action } =
            serde_json::from_str(json).map_err(|error| ReplayError::unreadable(self.state.seq + 1, error))?;
        self.apply(seq, seat, &action, at).map(drop)
    }

    fn apply(
        &mut self,
        seq: u32,
        seat: Option<Seat>,
        action: &Action,
        at: DateTime,
    ) -> Result<Vec<Effect>, ReplayError> {
        let expected = self.state.seq + 1;
        if seq != expected {
            return Err(ReplayError { seq: expected, fault: Fault::Misplaced(seq) });
        }
        let applied = self.state.apply(&self.terms.table, seat, action, at);
        applied.map_err(|refusal| ReplayError { seq, fault: Fault::Refused(refusal) })
    }
}
