use serde::{Deserialize, Serialize};

use crate::rules::Invalid;
use crate::rules::invalid::require;

/// A Snakes and Ladders board. Square 1 is bottom left, and rows run left to right and right to left in turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct SnakesBoard {
    /// How many squares there are, 12 to 1,000. The last is the goal.
    #[cfg_attr(feature = "server", schema(minimum = 12, maximum = 1000, example = 100))]
    pub squares: u16,
    /// How many squares make a row. The last row may be short.
    #[cfg_attr(feature = "server", schema(minimum = 1, maximum = 1000, example = 10))]
    pub columns: u16,
    /// The snakes and the ladders.
    pub jumps: Vec<Jump>,
}

/// A ladder if it leads up, a snake if it leads down.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(deny_unknown_fields)]
pub struct Jump {
    /// The foot of the ladder, or the head of the snake.
    #[cfg_attr(feature = "server", schema(minimum = 1, maximum = 999, example = 4))]
    pub from: u16,
    /// Its other end.
    #[cfg_attr(feature = "server", schema(minimum = 1, maximum = 1000, example = 14))]
    pub to: u16,
    /// What it is called, in 1 to 60 characters.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "server", schema(min_length = 1, max_length = 60, pattern = r"^[^\x00-\x1F\x7F-\x9F]*$"))]
    pub name: Option<String>,
}

impl SnakesBoard {
    /// Validates the board, and returns for each square where a piece that lands on it ends up.
    pub(super) fn destinations(&self) -> Result<Vec<u16>, Invalid> {
        let Self { squares, columns, .. } = *self;
        require!((12..=1000).contains(&squares), "/rules/board/squares", "a board has 12 to 1,000, not {squares}");
        require!((1..=squares).contains(&columns), "/rules/board/columns", "a row has 1 to {squares} squares");
        let mut destinations: Vec<u16> = (0..=squares).collect();
        for (index, jump) in self.jumps.iter().enumerate() {
            jump.check(index, squares)?;
            let Jump { from, to, .. } = *jump;
            let free = std::mem::replace(&mut destinations[usize::from(from)], to) == from;
            require!(free, "/rules/board/jumps/{index}/from", "the jump {from}→{to} shares its start with another");
        }
        for (index, &Jump { from, to, .. }) in self.jumps.iter().enumerate() {
            let ends_there = destinations[usize::from(to)] == to;
            require!(ends_there, "/rules/board/jumps/{index}/to", "the jump {from}→{to} ends where another starts");
        }
        Ok(destinations)
    }
}

impl Jump {
    fn check(&self, index: usize, goal: u16) -> Result<(), Invalid> {
        let Self { from, to, .. } = *self;
        for (end, square) in [("from", from), ("to", to)] {
            let on_board = (1..=goal).contains(&square);
            require!(on_board, "/rules/board/jumps/{index}/{end}", "the jump {from}→{to} leaves the board");
        }
        require!(from != to, "/rules/board/jumps/{index}/to", "the jump {from}→{to} goes nowhere");
        require!(from != goal, "/rules/board/jumps/{index}/from", "the jump {from}→{to} starts on the goal");
        let readable = self.name.as_deref().is_none_or(|name| {
            !name.trim().is_empty() && name.chars().count() <= 60 && !name.contains(char::is_control)
        });
        require!(readable, "/rules/board/jumps/{index}/name", "a name is 1 to 60 printable characters");
        Ok(())
    }
}
