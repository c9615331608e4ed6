//! What a player asks the matchmaker for.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::bots::Bot;
use crate::game::{Clock, Community, Name};
use crate::rules::{Invalid, RulesSpec};
use crate::service::{Result, ServiceError};
use crate::store::matchmaking::tickets::TicketSpec;

const USUAL_SECONDS: u32 = 600;
const MOST_SECONDS: u32 = 7 * 86_400;

/// The game to look for. Tickets share a table when their rules, `table_size`, `clock` and `rated` agree.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TicketRequest {
    // Read later, by the engine, which can point at the very option that is wrong.
    #[schema(value_type = RulesSpec)]
    rules: serde_json::Value,
    /// How many seats the game has, yours included.
    #[schema(minimum = 2, maximum = 8)]
    table_size: u8,
    /// 60 seconds a turn by default, and never under 15.
    clock: Option<Clock>,
    /// Whether the result counts towards ratings, which it never does with a bot at the table.
    #[serde(default, deserialize_with = "crate::game::or_default")]
    rated: bool,
    /// After this long, bots take the seats that no person has. Without it there are no bots.
    bots_after_seconds: Option<u32>,
    /// Which bots. `casual` by default.
    bot: Option<Bot>,
    /// For how long the ticket waits: 600 by default.
    #[schema(minimum = 1, maximum = 604800)]
    expires_in_seconds: Option<u32>,
}

impl TicketRequest {
    pub(super) fn into_wish(self, community: Community) -> Result<TicketSpec> {
        let Self { rules, table_size, clock, rated, bots_after_seconds, bot, expires_in_seconds } = self;
        let table = RulesSpec::from_json(&rules)?.table(&vec![None; table_size.into()]).map_err(blame_table_size)?;
        Name::check_jumps(table.rules())?;
        let clock = clock.unwrap_or(Clock::AMONG_STRANGERS);
        clock.check_among_strangers()?;
        let expires_in_seconds = expires_in_seconds.unwrap_or(USUAL_SECONDS);
        if !(1..=MOST_SECONDS).contains(&expires_in_seconds) {
            let detail = format!("a ticket waits 1 to {MOST_SECONDS} seconds (a week)");
            return Err(ServiceError::invalid("/expires_in_seconds", detail));
        }
        if bots_after_seconds.is_some_and(|seconds| seconds >= expires_in_seconds) {
            let detail = format!("the ticket expires first, after {expires_in_seconds} s: raise `expires_in_seconds`");
            return Err(ServiceError::invalid("/bots_after_seconds", detail));
        }
        if bot.is_some() && bots_after_seconds.is_none() {
            return Err(ServiceError::invalid("/bot", "say when bots may come, in `bots_after_seconds`"));
        }
        Ok(TicketSpec {
            community,
            table,
            clock,
            rated,
            bot: bot.unwrap_or(Bot::Casual),
            bots_after_seconds,
            expires_in_seconds,
        })
    }
}

/// A ticket has no `seats` to point at.
fn blame_table_size(invalid: Invalid) -> Invalid {
    if invalid.pointer.starts_with("/seats") { Invalid { pointer: "/table_size".into(), ..invalid } } else { invalid }
}
