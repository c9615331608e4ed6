//! Building a [`Table`] from rules and the seats' colours.

use super::parchis::Parchis;
use super::snakes::Snakes;
use super::table::Game;
use super::{Colour, Invalid, Rules, RulesSpec, Table};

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
