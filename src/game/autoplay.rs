//! The setting that lets the server roll and move for a player's seat.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{DiceSource, Game, GameError};
use crate::bots::Bot;

/// What the server plays for a seat. It is private to the seat's player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Autoplay {
    pub mode: AutoplayMode,
    /// The bot that chooses moves in the mode `always`. The default is `expert`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Bot>,
}

/// `forced` plays a move when there is only one real choice. `until_choice` also rolls, though in Snakes and Ladders
/// never a turn's first roll. `always` also lets a bot choose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AutoplayMode {
    #[default]
    Off,
    Forced,
    UntilChoice,
    Always,
}

impl Autoplay {
    pub const UNTIL_CHOICE: Self = Self { mode: AutoplayMode::UntilChoice, bot: None };

    pub(super) fn check(&self, game: &Game) -> Result<(), GameError> {
        let rolls = matches!(self.mode, AutoplayMode::UntilChoice | AutoplayMode::Always);
        if rolls && game.terms.dice == DiceSource::Manual {
            return Err(GameError::invalid("/mode", "the server never rolls manual dice: use `forced` or `off`"));
        }
        if self.mode == AutoplayMode::Always && !game.allows_bot_help() {
            return Err(GameError::invalid("/mode", "no bot may choose for you in a rated or tournament game"));
        }
        if self.mode != AutoplayMode::Always && self.bot.is_some() {
            return Err(GameError::invalid("/bot", "only the mode `always` takes a bot"));
        }
        Ok(())
    }
}
