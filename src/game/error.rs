//! The reasons for which a hosted game rejects a request. The engine's own reasons are [`rules::Refusal`].

use super::GameStatus;
use crate::rules::{self, Invalid, Seat};

#[derive(Debug, thiserror::Error)]
pub enum GameError {
    #[error("the game is at seq {0}: read it again, and act on what you see")]
    StaleSeq(u32),
    #[error("the game is {}, so this cannot be done", .0.as_str())]
    NotActive(GameStatus),
    #[error("the game has already started, so its seats are settled")]
    AlreadyStarted,
    #[error("it is the turn of seat {0}: wait for yours")]
    NotYourTurn(Seat),
    #[error("only a seat's own player may act for it")]
    NotYourSeat,
    #[error("the game has no such seat")]
    NoSuchSeat,
    #[error("seat {0} is taken: choose another, or leave `seat` out")]
    SeatTaken(Seat),
    #[error("every seat is taken")]
    TableFull,
    #[error("this game has been joined and left too often to take anyone else: make a new one")]
    TooManyJoins,
    #[error("{}", .0.detail)]
    Invalid(Invalid),
    #[error(transparent)]
    Rules(#[from] rules::Refusal),
}

impl GameError {
    pub(super) fn invalid(pointer: &str, detail: impl Into<String>) -> Self {
        Self::Invalid(Invalid { pointer: pointer.into(), detail: detail.into() })
    }
}
