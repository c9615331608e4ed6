//! The options of Parchís.

use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::First;
use crate::rules::options::options;

options! {
    /// The requested options of Parchís. Each may be left out, and one that is given overrides the preset.
    pub struct ParchisOptions;
    /// The rules of a game of Parchís, with every option resolved.
    #[derive(Copy)]
    pub struct ParchisRules {
        /// The set of defaults that the other options start from. Default `standard`, whose values are given below.
        preset: ParchisPreset,
        /// Who starts. Default `highest_roll`.
        first: First,
        /// Whether the others keep playing for their ranks after a side has finished. Default `false`.
        play_on: bool,
        /// How many arms the board has: 4, 6 or 8. Default: the fewest that fit every seat and its colour.
        #[schema(minimum = 4, maximum = 8, multiple_of = 2)]
        arms: u8,
        /// Pieces for each colour, 1 to 8. Default 4.
        #[schema(minimum = 1, maximum = 8)]
        pieces: u8,
        /// 1 (default) or 2. With two, each die is a move of its own, and any double counts as a six.
        #[schema(minimum = 1, maximum = 2)]
        dice_count: u8,
        /// The number that brings a piece out: 5 (default) or 6.
        #[schema(minimum = 5, maximum = 6)]
        exit_roll: u8,
        /// How many of each colour's pieces begin on its start: 0 (default), 1 or 2.
        #[schema(maximum = 2)]
        start_out: u8,
        /// Whether a second piece follows the first time that a colour comes out. Default `false`.
        first_exit_double: bool,
        /// How many steps a 6 moves once a colour has no piece at home: 6 (default), 7 or 12. For one die only.
        #[schema(minimum = 6, maximum = 12)]
        six_counts: u8,
        /// Whether landing on a barrier on an unsafe square captures the piece that arrived there last. Default `true`.
        barrier_capture: bool,
        /// When you may pass over your own barrier. Default `last_resort`.
        own_barrier: OwnBarrier,
        /// Whether two colours on a safe square form a barrier that blocks everyone. Default `false`.
        mixed_barriers: bool,
        /// Whether coming out onto a full start captures a piece of another colour there. Default `false`.
        start_capture: bool,
        /// The steps earned by a capture: 20 (default), 10 or 0.
        #[schema(maximum = 20, multiple_of = 10)]
        capture_bonus: u8,
        /// What restriction follows playing a capture bonus. Default `free`.
        after_capture_bonus: AfterCaptureBonus,
        /// The steps earned by reaching the goal: 10 (default) or 0.
        #[schema(maximum = 10, multiple_of = 10)]
        goal_bonus: u8,
        /// Whether reaching the goal earns another roll. Default `false`.
        goal_extra_roll: bool,
        /// What a die that overshoots the goal does. Default `exact`. A bonus must always be exact.
        goal_entry: GoalEntry,
        /// Whether a colour with just one piece outside the goal may pass instead of moving. Default `false`.
        last_piece_may_pass: bool,
        /// Whether a goal bonus passes over every barrier but your own. Default `false`.
        goal_bonus_jumps: bool,
        /// Whether opposite seats are partners. Every arm must have a seat. Default `false`.
        pairs: bool,
        /// Whether partners capture each other. Default `true`.
        partner_capture: bool,
    }
    optional {
        /// Points to play for. Default: none.
        stakes: Stakes,
    }
    // New options go here, as `name: Type = frozen(value for older games),`. See `options!`.
    added {}
}

/// A named set of Parchís options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum ParchisPreset {
    /// Every option at its default.
    #[default]
    Standard,
    /// As most tables in Spain play: a 6 counts 7, barriers are absolute, and coming out can capture.
    Traditional,
    /// A short game for phones and mail: two dice, and two pieces of which one begins on the start.
    Quick,
}

/// When a piece may pass over a barrier of its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum OwnBarrier {
    /// Only when there is no other move.
    LastResort,
    /// It blocks like any other.
    Never,
    /// It does not block.
    Always,
}

/// The restriction that applies after a capture bonus has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum AfterCaptureBonus {
    /// No restriction.
    Free,
    /// The piece that played it cannot move again in this turn.
    PieceRests,
    /// There is no further roll in this turn.
    TurnEnds,
}

/// What a die that overshoots the goal does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum GoalEntry {
    /// That piece cannot play it.
    Exact,
    /// The piece counts back from the goal, as long as it stays in its corridor.
    Bounce,
    /// The piece enters the goal.
    Any,
}

/// Points that seats pay each other. Each is a whole number from 0, the default, to 1,000,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Stakes {
    /// Paid for a piece when it is captured, and for each piece left outside the goal at the end.
    #[serde(deserialize_with = "null_as_zero")]
    #[cfg_attr(feature = "server", schema(maximum = 1000000))]
    pub piece: u32,
    /// Paid to each winner by each seat that did not win.
    #[serde(deserialize_with = "null_as_zero")]
    #[cfg_attr(feature = "server", schema(maximum = 1000000))]
    pub win: u32,
    /// Paid to each winner, by each seat that did not win, for every third six that it rolled.
    #[serde(deserialize_with = "null_as_zero")]
    #[cfg_attr(feature = "server", schema(maximum = 1000000))]
    pub third_six: u32,
}

/// Reads `null` as 0, because some clients send `null` for every field that is not set.
fn null_as_zero<'de, D: Deserializer<'de>>(points: D) -> Result<u32, D::Error> {
    Option::deserialize(points).map(Option::unwrap_or_default)
}
