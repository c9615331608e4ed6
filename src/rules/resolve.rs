//! Building a [`Table`] from rules and the seats' colours.

use super::game_logic::GameLogic;
use super::parchis::Parchis;
use super::snakes::Snakes;
use super::{Colour, Invalid, Rules, RulesSpec, Table};

impl RulesSpec {
    /// Fills in the missing options from the preset, and builds the table. `colours` has one element for each seat:
    /// either all are `Some` or all are `None`.
    ///
    /// Rules that list every option of version 0.1.0, as a record's do, give the same table in every later version.
    pub fn table(&self, colours: &[Option<Colour>]) -> Result<Table, Invalid> {
        match self.clone() {
            Self::Parchis(options) => Rules::Parchis(options.frozen_if_complete().resolve(colours)),
            Self::SnakesAndLadders(options) => Rules::SnakesAndLadders(options.frozen_if_complete().resolve()),
        }
        .into_table(colours)
    }
}

impl Rules {
    /// Validates the rules and builds a table that plays exactly these. `colours` is as for [`RulesSpec::table`].
    pub fn into_table(self, colours: &[Option<Colour>]) -> Result<Table, Invalid> {
        let (seating, game, first, play_on) = match &self {
            Self::Parchis(rules) => {
                rules.validate()?;
                let seating = rules.seating(colours)?;
                (seating, GameLogic::Parchis(Parchis::new(*rules, seating)), rules.first, rules.play_on)
            }
            Self::SnakesAndLadders(rules) => {
                rules.validate()?;
                (rules.seating(colours)?, GameLogic::Snakes(Snakes::new(rules)?), rules.first, rules.play_on)
            }
        };
        Ok(Table { rules: self, game, seating, first, play_on })
    }
}
