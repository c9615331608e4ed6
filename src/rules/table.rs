use super::game_logic::GameLogic;
use super::seating::Seating;
use super::{Colour, First, Place, Position, Progress, Rules, Seat};

/// The immutable part of a game: its rules and seating. Its JSON is `{rules, colours}`.
///
/// Pass its methods only positions that this table created, or that have passed its [`check`](Self::check).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(crate) game: GameLogic,
    pub(super) seating: Seating,
    pub(super) first: First,
    pub(super) play_on: bool,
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
        Progress(self.game.goal())
    }

    /// Whether the game is played for points.
    pub fn has_stakes(&self) -> bool {
        self.game.has_stakes()
    }

    /// The place on the board of this seat's piece with the given progress.
    pub fn place(&self, seat: Seat, progress: Progress) -> Place {
        match progress {
            Progress::HOME => Place::Home,
            _ if progress >= self.goal() => Place::Goal,
            _ => self.game.place(seat, progress.0),
        }
    }

    /// Whether the square with this number is a safe square. Snakes and Ladders has none.
    pub fn is_safe(&self, square: u16) -> bool {
        self.game.is_safe(square)
    }

    /// The progress of each of a seat's pieces.
    pub fn pieces(&self, position: &Position, seat: Seat) -> impl Iterator<Item = Progress> + Clone + use<> {
        position.pieces(seat).iter().map(Progress)
    }
}
