use serde::{Deserialize, Serialize, Serializer};

use super::game_logic::Game;
use super::parchis::Parchis;
use super::seating::Seating;
use super::snakes::Snakes;
use super::{Colour, First, Invalid, Place, Position, Progress, Rules, RulesSpec, Seat};

/// The immutable part of a game: its rules and seating. Its JSON is `{rules, colours}`.
///
/// Pass its methods only positions that this table created, or that have passed its [`check`](Self::check).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Stored<RulesSpec, Vec<Option<Colour>>>")]
pub struct Table {
    rules: Rules,
    pub(crate) game: Game,
    pub(super) seating: Seating,
    pub(super) first: First,
    pub(super) play_on: bool,
}

impl RulesSpec {
    /// Resolves the options for these seats: one element each, all with a colour or all without.
    pub fn table(&self, colours: &[Option<Colour>]) -> Result<Table, Invalid> {
        Ok(match self.clone() {
            Self::Parchis(options) => {
                let (rules, seating) = options.resolve(colours)?;
                let game = Game::Parchis(Parchis::new(rules, seating));
                Table { game, seating, first: rules.first, play_on: rules.play_on, rules: Rules::Parchis(rules) }
            }
            Self::SnakesAndLadders(options) => {
                let (rules, seating) = options.resolve(colours)?;
                let (game, first, play_on) = (Game::Snakes(Snakes::new(&rules)?), rules.first, rules.play_on);
                Table { game, seating, first, play_on, rules: Rules::SnakesAndLadders(rules) }
            }
        })
    }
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<R, C> {
    rules: R,
    colours: C,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { rules: &self.rules, colours: &self.seating.colours.0[..self.seats().len()] }.serialize(serializer)
    }
}

impl TryFrom<Stored<RulesSpec, Vec<Option<Colour>>>> for Table {
    type Error = Invalid;

    fn try_from(stored: Stored<RulesSpec, Vec<Option<Colour>>>) -> Result<Self, Invalid> {
        stored.rules.table(&stored.colours)
    }
}
