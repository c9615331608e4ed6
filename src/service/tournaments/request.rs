//! From what an organiser asks for to regulations that can be played.

use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::competition::{Format, MAX_ROUNDS, Scoring};
use crate::game::{Clock, DateTime, ExternalRef, Name, Visibility};
use crate::rules::{Invalid, Rules, RulesSpec};
use crate::service::shared::random;
use crate::service::{Result, ServiceError};
use crate::store::tournaments::{Admission, Advance, Regulations, Venue};

const MOST_GAMES_PER_TABLE: u32 = 16;
const MOST_POINTS: f64 = 1000.0;
const YEAR: u32 = 366 * 86_400;

/// A tournament to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TournamentRequest {
    pub(super) name: Name,
    format: Format,
    // Read later, by the engine, which can point at the very option that is wrong.
    #[schema(value_type = RulesSpec)]
    rules: serde_json::Value,
    /// The seats of a full table. With `pairs` in the rules, an entry takes two of them.
    #[schema(minimum = 2, maximum = 8)]
    table_size: u32,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    venue: Venue,
    /// Required, except at real tables.
    clock: Option<Clock>,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    pub(super) visibility: Visibility,
    /// Whether the games count towards their players' ratings.
    #[serde(default, deserialize_with = "crate::game::or_default")]
    rated: bool,
    /// One by default. Each moves everybody on by a seat.
    #[schema(minimum = 1, maximum = 16)]
    games_per_table: Option<u32>,
    /// By default, a Swiss has log₂ of its entrants, and a round robin as many as let everybody meet.
    #[schema(minimum = 1, maximum = 100)]
    rounds: Option<u32>,
    /// How many of each table go on in a knockout. Half by default.
    #[schema(minimum = 1, maximum = 7)]
    advancing: Option<u32>,
    /// What each place at a full table earns, from 0 to 1,000. By default, a point for each entry beaten.
    #[schema(min_items = 2, max_items = 8)]
    points: Option<Vec<f64>>,
    /// For each game that a bye stands in for. By default, what first place earns.
    #[schema(minimum = 0, maximum = 1000)]
    bye_points: Option<f64>,
    /// Any text. Without it, one is drawn at random.
    draw_seed: Option<ExternalRef>,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    advance: Advance,
    /// The tournament starts by itself then, or is cancelled if it has too few entries.
    starts_at: Option<DateTime>,
    /// From the start of one `scheduled` round to that of the next.
    #[schema(minimum = 1, maximum = 31622400)]
    round_interval_seconds: Option<u32>,
    /// So long after its start, a round's unfinished games are stopped and ranked by progress.
    #[schema(minimum = 1, maximum = 31622400)]
    round_seconds: Option<u32>,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    admission: Admission,
    #[schema(minimum = 2, maximum = 4096)]
    max_entries: Option<u32>,
    /// With this, only those who have checked in by the start are drawn.
    check_in_opens_at: Option<DateTime>,
    /// Whether entries are taken until the last round has begun. Only a Swiss can, and by default it does.
    late_entry: Option<bool>,
    /// An entry that has missed so many rounds is withdrawn.
    #[schema(minimum = 1, maximum = 100)]
    no_show_limit: Option<u32>,
}

impl TournamentRequest {
    pub(super) fn regulations(&self, now: DateTime) -> Result<Regulations> {
        within("table_size", Some(self.table_size), 2, 8)?;
        let rules = self.rules()?;
        Name::check_jumps(&rules)?;
        let sides = self.table_size / Regulations::side_size_in(&rules) as u32;
        self.check_format(sides)?;
        self.check_times(now)?;
        let points = self.points(sides as usize)?;
        let mut regulations = Regulations {
            format: self.format,
            rules,
            venue: self.venue,
            clock: self.clock()?,
            rated: self.rated,
            table_size: self.table_size,
            games_per_table: self.games_per_table.unwrap_or(1),
            rounds: self.rounds,
            advancing: (self.format == Format::Knockout).then(|| self.advancing.unwrap_or(sides / 2)),
            bye_points: self.bye_points.unwrap_or(points[0]),
            points,
            draw_seed: self.draw_seed.as_ref().map_or_else(random::token, |seed| seed.as_str().to_owned()),
            advance: self.advance,
            starts_at: self.starts_at,
            round_interval_seconds: self.round_interval_seconds,
            round_seconds: self.round_seconds,
            admission: self.admission,
            max_entries: 0,
            check_in_opens_at: self.check_in_opens_at,
            late_entry: self.late_entry.unwrap_or(self.format == Format::Swiss),
            no_show_limit: self.no_show_limit,
        };
        let most = regulations.terms().max_entrants() as u32;
        within("max_entries", self.max_entries, 2, most)?;
        regulations.max_entries = self.max_entries.unwrap_or(most);
        Ok(regulations)
    }

    fn rules(&self) -> Result<Rules> {
        let table = RulesSpec::from_json(&self.rules)?.table(&vec![None; self.table_size as usize]);
        let of_request = |Invalid { pointer, detail }| match pointer.as_str() {
            "/seats" => ServiceError::invalid("/table_size", detail),
            "/rules/pairs" => ServiceError::invalid("/table_size", format!("`table_size` counts seats, and {detail}")),
            _ => ServiceError::invalid(pointer, detail),
        };
        Ok(table.map_err(of_request)?.rules().clone())
    }

    fn check_format(&self, sides: u32) -> Result<()> {
        let is_knockout = self.format == Format::Knockout;
        require(
            "rounds",
            !is_knockout || self.rounds.is_none(),
            "is not for a knockout, which goes on until it is won",
        )?;
        require("advancing", is_knockout || self.advancing.is_none(), "is for a knockout only")?;
        require("late_entry", self.format == Format::Swiss || self.late_entry != Some(true), "is for a Swiss only")?;
        within("rounds", self.rounds, 1, MAX_ROUNDS as u32)?;
        within("advancing", self.advancing, 1, sides - 1)?;
        within("games_per_table", self.games_per_table, 1, MOST_GAMES_PER_TABLE)?;
        within("no_show_limit", self.no_show_limit, 1, MAX_ROUNDS as u32)
    }

    fn check_times(&self, now: DateTime) -> Result<()> {
        let has_interval_if_scheduled = (self.advance == Advance::Scheduled) == self.round_interval_seconds.is_some();
        require("round_interval_seconds", has_interval_if_scheduled, "goes with `advance: scheduled`: give both")?;
        within("round_interval_seconds", self.round_interval_seconds, 1, YEAR)?;
        within("round_seconds", self.round_seconds, 1, YEAR)?;
        let latest = now + TimeDelta::seconds(YEAR.into());
        let starts_in_time = self.starts_at.is_none_or(|start| now < start && start <= latest);
        require("starts_at", starts_in_time, "must be in the future, and within a year")?;
        let earliest = now - TimeDelta::seconds(YEAR.into());
        let opens_in_time = |opens: DateTime| earliest < opens && opens < self.starts_at.unwrap_or(latest);
        let rule = "must be within a year of now, and before `starts_at`";
        require("check_in_opens_at", self.check_in_opens_at.is_none_or(opens_in_time), rule)
    }

    fn points(&self, sides: usize) -> Result<Vec<f64>> {
        let points = self.points.clone().unwrap_or_else(|| Scoring::usual_places(sides));
        let is_allowed = |points: &f64| (0.0..=MOST_POINTS).contains(points);
        require("points", points.len() == sides, &format!("has one number for each of a table's {sides} places"))?;
        require("points", points.iter().all(is_allowed), "are from 0 to 1000")?;
        require("points", points.iter().rev().is_sorted(), "go from first place to last, and never rise")?;
        require("bye_points", self.bye_points.as_ref().is_none_or(is_allowed), "are from 0 to 1000")?;
        Ok(points)
    }

    fn clock(&self) -> Result<Option<Clock>> {
        if self.venue == Venue::RealTables {
            let rule = "is for games that are played online: leave it out";
            require("clock", self.clock.is_none(), rule)?;
            require("round_seconds", self.round_seconds.is_none(), rule)?;
            require("rated", !self.rated, rule)?;
            return Ok(None);
        }
        let missing = r#"games online need a `clock`, such as {"turn_seconds": 60}; or set `venue` to `real_tables`"#;
        let clock = self.clock.ok_or_else(|| ServiceError::invalid("/clock", missing))?;
        match self.visibility {
            Visibility::Public => clock.check_among_strangers()?,
            Visibility::Private => clock.check()?,
        }
        Ok(Some(Clock { vacation: clock.vacation.or(Some(false)), ..clock }))
    }
}

fn require(field: &str, holds: bool, rule: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(ServiceError::invalid(format!("/{field}"), format!("`{field}` {rule}"))) }
}

pub(super) fn within(field: &str, value: Option<u32>, least: u32, most: u32) -> Result<()> {
    require(
        field,
        value.is_none_or(|value| (least..=most).contains(&value)),
        &format!("is from {least} to {most} here"),
    )
}
