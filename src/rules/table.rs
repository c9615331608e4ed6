use super::parchis::Parchis;
use super::seating::Seating;
use super::snakes::Snakes;
use super::{Colour, First, Place, Position, Progress, Rules, Seat};

/// Rules and seating: all that stays the same throughout a game. Its JSON is `{rules, colours}`.
///
/// Its methods take only positions that it made itself, or that have passed its [`check`](Self::check).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) game: Game,
    pub(super) seating: Seating,
    pub(super) first: First,
    pub(super) play_on: bool,
}

/// Each game's own rules, in the form that it plays from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Game {
    Parchis(Parchis),
    Snakes(Snakes),
}

impl Table {
    /// The rules, with every option resolved.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seats, in playing order.
    pub fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + DoubleEndedIterator + Clone + use<> {
        self.seating.seats()
    }

    /// The colour that a seat plays.
    pub fn colour(&self, seat: Seat) -> Colour {
        self.seating.colours[seat]
    }

    /// The seat opposite, in a game of pairs.
    pub fn partner(&self, seat: Seat) -> Option<Seat> {
        self.seating.partner(seat)
    }

    /// The progress of a piece that has reached the goal.
    pub fn goal(&self) -> Progress {
        Progress(match &self.game {
            Game::Parchis(parchis) => parchis.board.goal,
            Game::Snakes(snakes) => snakes.goal,
        })
    }

    /// Whether points change hands.
    pub fn has_stakes(&self) -> bool {
        self.parchis().is_some_and(|parchis| parchis.rules.stakes.is_some())
    }

    /// Where a piece of this seat stands when it has come so far.
    pub fn place(&self, seat: Seat, progress: Progress) -> Place {
        match &self.game {
            _ if progress == Progress::HOME => Place::Home,
            _ if progress >= self.goal() => Place::Goal,
            Game::Parchis(parchis) => parchis.board.place(seat, progress.0),
            Game::Snakes(_) => Place::Square(progress.0),
        }
    }

    /// Whether the square with this number is one of the safe squares of a Parchís ring.
    pub fn is_safe(&self, square: u16) -> bool {
        self.parchis().is_some_and(|parchis| parchis.board.is_safe_square(square))
    }

    /// The progress of each of a seat's pieces.
    pub fn pieces(&self, position: &Position, seat: Seat) -> impl Iterator<Item = Progress> + Clone + use<> {
        position.pieces[seat].iter().map(Progress)
    }

    pub(crate) fn parchis(&self) -> Option<&Parchis> {
        match &self.game {
            Game::Parchis(parchis) => Some(parchis),
            Game::Snakes(_) => None,
        }
    }
}
