//! Which game is played, and its rules: as requested, and as resolved.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Invalid, ParchisOptions, ParchisRules, SnakesOptions, SnakesRules};

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// Parchís.
    Parchis,
    /// Snakes and Ladders.
    SnakesAndLadders,
}

impl GameKind {
    /// The name that JSON uses for it.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Parchis => "parchis",
            Self::SnakesAndLadders => "snakes_and_ladders",
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// The requested rules: a game, and the options that differ from its defaults.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "server", schema(examples(json!({"kind": "parchis", "preset": "traditional", "pieces": 2}))))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum RulesSpec {
    /// Parchís.
    Parchis(ParchisOptions),
    /// Snakes and Ladders.
    SnakesAndLadders(SnakesOptions),
}

impl RulesSpec {
    /// Reads rules as `Deserialize` does, but the error points at the option that is unknown or has the wrong type.
    pub fn from_json(json: &Value) -> Result<Self, Invalid> {
        let not_an_object = || Invalid::new("/rules", r#"rules are an object, such as {"kind": "parchis"}"#);
        let mut options = json.as_object().ok_or_else(not_an_object)?.clone();
        match options.remove("kind").and_then(|kind| GameKind::deserialize(kind).ok()) {
            Some(GameKind::Parchis) => read_options(options.into()).map(Self::Parchis),
            Some(GameKind::SnakesAndLadders) => read_options(options.into()).map(Self::SnakesAndLadders),
            None => Err(Invalid::new("/rules/kind", "`kind` is `parchis` or `snakes_and_ladders`")),
        }
    }

    /// Which game is requested.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Parchis(_) => GameKind::Parchis,
            Self::SnakesAndLadders(_) => GameKind::SnakesAndLadders,
        }
    }
}

fn read_options<T: DeserializeOwned>(options: Value) -> Result<T, Invalid> {
    serde_path_to_error::deserialize(options)
        .map_err(|error| Invalid::unreadable("/rules", error.path(), error.inner()))
}

/// The rules as played, with every option resolved. A game's `rules` can be sent again to get the same rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Rules {
    /// Parchís.
    Parchis(ParchisRules),
    /// Snakes and Ladders.
    SnakesAndLadders(SnakesRules),
}

impl Rules {
    /// Which game these are the rules of.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Parchis(_) => GameKind::Parchis,
            Self::SnakesAndLadders(_) => GameKind::SnakesAndLadders,
        }
    }
}
