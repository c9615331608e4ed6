//! The built-in boards of Snakes and Ladders.

use serde::{Deserialize, Serialize};

use crate::rules::{Jump, SnakesBoard};

/// A built-in Snakes and Ladders board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum SnakesPreset {
    /// The best-known board: 100 squares, nine ladders and ten snakes.
    #[default]
    Classic,
    /// The Indian ancestor of the game: five ladders named for virtues, and twelve snakes for vices.
    MokshaPatam,
}

const CLASSIC_LADDERS: [(u16, u16); 9] =
    [(1, 38), (4, 14), (9, 31), (21, 42), (28, 84), (36, 44), (51, 67), (71, 91), (80, 100)];
const CLASSIC_SNAKES: [(u16, u16); 10] =
    [(16, 6), (47, 26), (49, 11), (56, 53), (62, 19), (64, 60), (87, 24), (93, 73), (95, 75), (98, 78)];

/// The starting squares and their names are traditional. We chose the squares where they end.
const MOKSHA_PATAM: [(u16, u16, &str); 17] = [
    (12, 46, "faith"),
    (51, 72, "reliability"),
    (57, 83, "generosity"),
    (76, 94, "knowledge"),
    (78, 100, "asceticism"),
    (41, 24, "disobedience"),
    (44, 26, "vanity"),
    (49, 30, "vulgarity"),
    (52, 34, "theft"),
    (58, 43, "lying"),
    (62, 42, "drunkenness"),
    (69, 54, "debt"),
    (73, 35, "murder"),
    (84, 65, "rage"),
    (92, 71, "greed"),
    (95, 75, "pride"),
    (99, 61, "lust"),
];

impl SnakesPreset {
    /// The preset's board.
    pub fn board(self) -> SnakesBoard {
        let plain = |&(from, to): &(u16, u16)| Jump { from, to, name: None };
        let named = |&(from, to, name): &(u16, u16, &str)| Jump { from, to, name: Some(name.to_owned()) };
        let jumps = match self {
            Self::Classic => CLASSIC_LADDERS.iter().chain(&CLASSIC_SNAKES).map(plain).collect(),
            Self::MokshaPatam => MOKSHA_PATAM.iter().map(named).collect(),
        };
        SnakesBoard { squares: 100, columns: 10, jumps }
    }
}
