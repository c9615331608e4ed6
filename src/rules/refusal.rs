use super::{Colour, Place};

/// Why an action was not applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    Over,
    /// The action is a move or a pass, but a roll is due.
    #[error("there is nothing to move yet: roll first")]
    MustRoll,
    /// The action is a roll, but a move is due.
    #[error("a move is due: play it before rolling again")]
    MustMove,
    /// The roll has the wrong number of dice.
    #[error("this roll takes {}, not {got}", if *.expected == 1 { "one die" } else { "two dice" })]
    WrongDice {
        /// How many dice are due.
        expected: usize,
        /// How many were given.
        got: usize,
    },
    /// The seat that would resign has finished, has resigned already, or is not at this table.
    #[error("that seat is not playing")]
    NotPlaying,
    /// A rule forbids this move or pass.
    #[error(transparent)]
    Illegal(#[from] Forbidden),
}

/// The rule that forbids a move or a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each variant's message says what it and its fields mean")]
#[non_exhaustive]
pub enum Forbidden {
    #[error("there is no piece {piece}: pieces are numbered from 0 to {last}")]
    NoSuchPiece { piece: u8, last: u8 },
    #[error("that piece is in the goal, and never moves again")]
    InGoal,
    #[error("the bonus of {bonus} must be played first")]
    BonusFirst { bonus: u8 },
    #[error("no die in hand moves a piece {steps} steps")]
    NotInHand { steps: u8 },
    #[error("a piece at home comes out only with a {exit_roll}")]
    NeedsExitRoll { exit_roll: u8 },
    #[error("a bonus cannot bring a piece out")]
    BonusFromHome,
    #[error("the start, {place}, already holds two pieces")]
    StartFull { place: Place },
    #[error("a piece at home can come out, and so must")]
    MustComeOut,
    #[error("that piece played a capture bonus, and rests for the rest of the turn")]
    Resting,
    #[error("that would overshoot the goal, which is {needs} away")]
    Overshoot { needs: u16 },
    #[error("counting back from the goal would take that piece out of its corridor")]
    LeavesCorridor,
    #[error("{} {colour} barrier on {place} is in the way", .colour.article())]
    Barrier { colour: Colour, place: Place },
    #[error("your own barrier on {place} is in the way")]
    OwnBarrier { place: Place },
    #[error("a barrier of two colours on {place} is in the way")]
    MixedBarrier { place: Place },
    #[error("{place} already holds two pieces")]
    SquareFull { place: Place },
    #[error("a six must open your barrier")]
    MustOpenBarrier,
    #[error("the two dice of a double cannot carry a barrier along")]
    BarrierCarried,
    #[error("these rules allow no passing: moving is compulsory")]
    NoPassing,
    #[error("you may pass only with exactly one piece outside the goal")]
    NotLastPiece,
}

impl Forbidden {
    /// A stable identifier of the rule, for programs to match on.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::NoSuchPiece { .. } => "no_such_piece",
            Self::InGoal => "in_goal",
            Self::BonusFirst { .. } => "bonus_first",
            Self::NotInHand { .. } => "not_in_hand",
            Self::NeedsExitRoll { .. } => "needs_exit_roll",
            Self::BonusFromHome => "bonus_from_home",
            Self::StartFull { .. } => "start_full",
            Self::MustComeOut => "must_come_out",
            Self::Resting => "resting",
            Self::Overshoot { .. } => "overshoot",
            Self::LeavesCorridor => "leaves_corridor",
            Self::Barrier { .. } => "barrier",
            Self::OwnBarrier { .. } => "own_barrier",
            Self::MixedBarrier { .. } => "mixed_barrier",
            Self::SquareFull { .. } => "square_full",
            Self::MustOpenBarrier => "must_open_barrier",
            Self::BarrierCarried => "barrier_carried",
            Self::NoPassing => "no_passing",
            Self::NotLastPiece => "not_last_piece",
        }
    }
}
