//! The rules catalogue: every game, preset and option, in enough detail to build a settings screen.
//!
//! Each game lists its own in `present/<game>/catalogue.rs`.

mod builder;
mod option;
#[cfg(test)]
mod tests;

use serde::Serialize;
use utoipa::ToSchema;

pub(super) use self::builder::Builder;
pub(super) use self::option::{OptionInput, OptionSection};
use super::{Language, parchis, snakes};
use crate::rules::{GameKind, Rules};

/// The games in the order that they are listed.
const GAMES: [GameKind; 2] = [GameKind::Parchis, GameKind::SnakesAndLadders];

/// The games that the server hosts, with their presets and options.
#[derive(Serialize, ToSchema)]
pub struct Catalogue {
    /// The language of every title and description.
    language: Language,
    games: Vec<GameDescription>,
}

impl Catalogue {
    pub fn new(language: Language) -> Self {
        let games = GAMES.map(|kind| {
            let builder = Builder::new(language, kind);
            match kind {
                GameKind::Parchis => parchis::catalogue::describe(&builder),
                GameKind::SnakesAndLadders => snakes::catalogue::describe(&builder),
            }
        });
        Self { language, games: games.into() }
    }
}

/// One game, with its presets and options.
#[derive(Serialize, ToSchema)]
pub(super) struct GameDescription {
    kind: GameKind,
    #[schema(example = "Parchís")]
    title: String,
    description: String,
    #[schema(example = 2)]
    min_seats: u8,
    #[schema(example = 8)]
    max_seats: u8,
    /// The default comes first.
    presets: Vec<PresetDescription>,
    /// Every option, grouped under headings.
    sections: Vec<OptionSection>,
    /// The combinations of settings that are rejected.
    incompatibilities: Vec<Incompatibility>,
}

/// A named set of option values. Options that are sent with it override those values.
#[derive(Serialize, ToSchema)]
struct PresetDescription {
    /// The value for `preset`.
    #[schema(example = "traditional")]
    name: &'static str,
    title: String,
    description: String,
    /// The value of every option under this preset, in a game for two. Unless it is sent, `arms` grows with the seats.
    rules: Rules,
}

/// Two settings that limit each other. Each is the name of an option, or `seats` for the number of seats.
#[derive(Serialize, ToSchema)]
pub(super) struct Incompatibility {
    #[schema(example = "start_out")]
    option: &'static str,
    relation: OptionRelation,
    #[schema(example = "pieces")]
    other: &'static str,
    description: String,
}

/// `at_most`: `option` may not exceed `other`. `excludes`: only one of them may differ from its default.
/// `needs_seats`: when `option` is on, the number of seats must equal `other`.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum OptionRelation {
    AtMost,
    Excludes,
    NeedsSeats,
}
