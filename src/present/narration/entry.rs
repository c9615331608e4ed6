//! Narrates log entries.

use super::names::bot_name;
use super::{Narrator, paragraph};
use crate::game::{AbortReason, By, LogAction, LogEntry, StopReason, Terms};
use crate::present::message;
use crate::rules::Seat;

impl Narrator<'_> {
    /// Describes a log entry: its action, and then its effects.
    pub fn entry(&self, entry: &LogEntry) -> String {
        let timed_out = (entry.by == By::Clock).then(|| message!(self.language, "entry-timed-out"));
        let action = match entry.seat {
            Some(seat) => self.seat_action(seat, &entry.action),
            None => self.server_action(&entry.action),
        };
        let effects = entry.effects.iter().map(|effect| self.effect(entry.seat, effect));
        paragraph([timed_out, action].into_iter().chain(effects))
    }

    /// `None` for a move, because its effects describe it. Before the game starts a seat is called by its colour, since
    /// its occupant may have changed since the entry was written.
    fn seat_action(&self, seat: Seat, action: &LogAction) -> Option<String> {
        let (language, player, colour) = (self.language, self.player(seat), self.colour_key(seat));
        Some(match *action {
            LogAction::Joined { bot: Some(bot), .. } => {
                message!(language, "entry-bot-joined", bot = bot_name(bot, language), colour)
            }
            LogAction::Joined { .. } => message!(language, "entry-joined", colour),
            LogAction::Left => message!(language, "entry-left", colour),
            LogAction::Declined => message!(language, "entry-declined", colour),
            LogAction::Roll { dice } => message!(language, "entry-roll", player, dice = self.dice(dice)),
            LogAction::Pass => message!(language, "entry-pass", player),
            LogAction::Resign => message!(language, "entry-resign", player),
            LogAction::Replaced { bot } => message!(language, "entry-replaced", bot = bot_name(bot, language), player),
            _ => return None,
        })
    }

    fn server_action(&self, action: &LogAction) -> Option<String> {
        let language = self.language;
        Some(match action {
            LogAction::Created { terms, .. } => self.created(terms),
            LogAction::Started => {
                let players = self.list(self.table.seats().map(|seat| self.player_with_mark(seat)));
                message!(language, "entry-started", players)
            }
            LogAction::Stopped { reason: StopReason::TimeUp } => message!(language, "entry-stopped-time-up"),
            LogAction::Stopped { reason: StopReason::LogFull } => message!(language, "entry-stopped-log-full"),
            LogAction::Aborted { reason: AbortReason::Cancelled } => message!(language, "entry-aborted-cancelled"),
            LogAction::Aborted { reason: AbortReason::Expired } => message!(language, "entry-aborted-expired"),
            LogAction::Aborted { reason: AbortReason::Moderated } => message!(language, "entry-aborted-moderated"),
            _ => return None,
        })
    }

    /// Names the game. Then gives its starting position if that is a custom one, or else any opening roll.
    fn created(&self, terms: &Terms) -> String {
        let created = self.game().created(self.language, self.table.seats().len());
        let custom = terms.position.as_ref().and_then(|setup| self.table.set_up(setup).ok());
        let seats = self.table.seats().map(|seat| Some(self.seat(custom.as_ref()?, seat)));
        let has_opening = custom.is_none() && self.table.turn(&self.table.start()).is_some_and(|turn| turn.opening);
        let opening = has_opening.then(|| message!(self.language, "entry-opening"));
        paragraph([Some(created), opening].into_iter().chain(seats))
    }
}
