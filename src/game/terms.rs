//! The terms that a game is played on.

use chrono::Datelike;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Clock, DateTime, Occupant};
use crate::rules::{Colour, Invalid, Position, Rules, Setup, Table};

/// The engine's behaviour that new games are played by. A fix that changes the result of any action raises this, and
/// keeps the old behaviour for the games that recorded an earlier number.
pub const RULES_VERSION: u32 = 1;

/// What a game is played by. It is written in entry 0 and never changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Terms {
    /// The version of the engine's behaviour.
    pub rules_version: u32,
    #[schema(value_type = TableShape)]
    pub table: Table,
    pub dice: DiceSource,
    /// The SHA-256 of the seed, in hex. Left out with manual dice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub commitment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Setup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub starts_at: Option<DateTime>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ends_at: Option<DateTime>,
    pub rated: bool,
}

/// The rules, with every option resolved, and each seat's colour.
#[derive(ToSchema)]
#[schema(as = GameTable)]
#[expect(dead_code, reason = "it only describes the JSON of a `Table`")]
struct TableShape {
    rules: Rules,
    colours: Vec<Colour>,
}

/// Who rolls: the `server`, checkably, or the players at a real table, who type in what they got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DiceSource {
    #[default]
    Server,
    Manual,
}

impl Terms {
    pub fn first_position(&self) -> Result<Position, Invalid> {
        self.position.as_ref().map_or_else(|| Ok(self.table.start()), |setup| self.table.set_up(setup))
    }

    /// Refuses terms that cannot work for a game created now with these seats.
    pub(super) fn check(&self, occupants: &[Occupant], now: DateTime) -> Result<(), Invalid> {
        let refuse = |pointer: &str, detail: &str| Err(Invalid { pointer: pointer.into(), detail: detail.into() });
        if let Some(clock) = &self.clock {
            clock.check()?;
        }
        if self.dice == DiceSource::Manual {
            if let Some(seat) = occupants.iter().position(|occupant| occupant.bot.is_some()) {
                return refuse(&format!("/seats/{seat}/bot"), "a bot cannot roll manual dice: use server dice");
            }
            if self.clock.is_some() {
                return refuse("/clock", "a game with manual dice has no clock: leave it out, or use server dice");
            }
        }
        // Any other would be written back in a form that is not RFC 3339, which no client could read.
        for (pointer, time) in [("/starts_at", self.starts_at), ("/ends_at", self.ends_at)] {
            if time.is_some_and(|time| !(1..=9999).contains(&time.year())) {
                return refuse(pointer, "a time is in the years 1 to 9999, in UTC");
            }
        }
        if self.starts_at.is_some_and(|start| start > now + chrono::TimeDelta::days(366)) {
            return refuse("/starts_at", "starts_at must be within a year");
        }
        if self.ends_at.is_some_and(|end| end <= self.starts_at.unwrap_or(now).max(now)) {
            return refuse("/ends_at", "ends_at must be in the future, and after starts_at");
        }
        match self.why_unratable(occupants) {
            Some(cause) if self.rated => refuse("/rated", &format!("a game with {cause} cannot be rated")),
            _ => Ok(()),
        }
    }

    fn why_unratable(&self, occupants: &[Occupant]) -> Option<&'static str> {
        let people: Vec<_> =
            occupants.iter().filter_map(|occupant| occupant.player_id.or(occupant.invited_id)).collect();
        let causes = [
            (occupants.iter().any(|occupant| occupant.bot.is_some()), "bots"),
            (self.dice == DiceSource::Manual, "manual dice"),
            (self.position.is_some(), "a set-up position"),
            (people.iter().enumerate().any(|(index, id)| people[..index].contains(id)), "one player in two seats"),
        ];
        causes.into_iter().find_map(|(applies, cause)| applies.then_some(cause))
    }
}
