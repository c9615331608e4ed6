//! What happens to a game when time passes: reminders, timeouts and expiry.

use std::ops::RangeInclusive;
use std::time::Duration;

use chrono::TimeDelta;
use uuid::Uuid;

use super::Draft;
use crate::game::{AbortReason, By, DateTime, GameEvent, Refusal, Status};

const LONGEST_WAIT_TO_START: TimeDelta = TimeDelta::days(14);
const LONGEST_IDLE: TimeDelta = TimeDelta::days(90);
/// How long after its last entry one player's debt may hold up a game that has other people in it.
const LONGEST_SHARED_PAUSE: TimeDelta = TimeDelta::seconds(15);

/// What a game is waiting for.
pub struct Schedule {
    /// When something next falls due. Nothing does once the game is over.
    pub wake_at: Option<DateTime>,
    /// Whether `wake_at` replaces the stored time. If not, it can only bring that forward, which is rare.
    pub rewinds: bool,
    /// Whether bots or autoplay have more to play right now.
    pub plays_itself: bool,
    pub turn_player: Option<Uuid>,
    pub deadline: Option<DateTime>,
}

impl Draft {
    /// Does whatever has fallen due.
    pub fn wake(&mut self) -> Result<(), Refusal> {
        (self.changed, self.woken) = (true, true);
        let is_due = |time: Option<DateTime>| time.is_some_and(|time| time <= self.context.now);
        if self.has_steps_left() {
            Ok(())
        } else if is_due(self.expiry()) {
            self.abort(AbortReason::Expired)
        } else if self.is_overdue() {
            self.time_out()
        } else {
            if is_due(self.reminder()) {
                self.remind();
            }
            Ok(())
        }
    }

    /// Whether the player whose turn it is has run out of time.
    fn is_overdue(&self) -> bool {
        self.game.deadline(&self.context).is_some_and(|deadline| deadline <= self.context.now)
    }

    /// Gives the turn its whole time again, because its player could not have known of it until now.
    pub fn restart_clock(&mut self) {
        let Some(seat) = self.game.clocks.turn.as_ref().map(|turn| turn.seat) else { return };
        let excused_ms = self.game.excused_ms(seat, &self.context);
        if let Some(turn) = &mut self.game.clocks.turn {
            (turn.began, turn.excused_ms, turn.reminded) = (self.context.now, excused_ms, false);
            self.changed = true;
        }
    }

    /// Restarts the turn's clock if the time since its deadline is in `range`.
    pub fn restart_clock_if_overdue_by(&mut self, range: RangeInclusive<Duration>) {
        let overdue =
            self.game.deadline(&self.context).and_then(|deadline| (self.context.now - deadline).to_std().ok());
        if overdue.is_some_and(|overdue| range.contains(&overdue)) {
            self.restart_clock();
        }
    }

    /// Puts off the automatic turns that are left, because their payer is over budget. No clock runs meanwhile.
    pub fn pause(&mut self, wait: Duration, holds_up_others: bool) {
        let (game, now) = (&self.game, self.context.now);
        let latest = [holds_up_others.then(|| game.state.at + LONGEST_SHARED_PAUSE), game.terms.ends_at];
        let until = latest.into_iter().flatten().fold(now + wait, DateTime::min);
        let is_needed = until > now && self.has_steps_left();
        if let Some(turn) = self.game.clocks.turn.as_mut().filter(|_| is_needed) {
            (turn.began, turn.paused_until) = (turn.began + (until - now), Some(until));
        }
    }

    pub(super) fn schedule(&self) -> Schedule {
        let (game, now) = (&self.game, self.context.now);
        let (plays_itself, deadline) = (self.has_steps_left(), game.deadline(&self.context));
        let start = game.terms.starts_at.filter(|&start| start > now);
        let paused_until = game.clocks.turn.as_ref().and_then(|turn| turn.paused_until);
        let resume = plays_itself.then(|| paused_until.unwrap_or(now));
        let times = [resume, start, game.terms.ends_at, self.expiry(), self.reminder(), deadline];
        Schedule {
            wake_at: times.into_iter().flatten().min().filter(|_| !game.state.status.is_over()),
            rewinds: self.woken || paused_until.is_some(),
            plays_itself,
            turn_player: game.turn().and_then(|turn| game.occupant(turn.seat).holder()),
            deadline,
        }
    }

    fn time_out(&mut self) -> Result<(), Refusal> {
        let forfeits = self.game.timeout_forfeits();
        let Some(turn) = &mut self.game.clocks.turn else { return Ok(()) };
        let (seat, timeouts) = (turn.seat, &mut self.game.clocks.seats[turn.seat.index()].timeouts_in_a_row);
        turn.timed_out = true;
        *timeouts = timeouts.saturating_add(1);
        if forfeits {
            self.forfeit(seat, By::Clock)?;
        }
        Ok(())
    }

    fn remind(&mut self) {
        if let (Some(deadline), Some(turn)) = (self.game.deadline(&self.context), &mut self.game.clocks.turn) {
            turn.reminded = true;
            self.events.push(GameEvent::DeadlineNear { seat: turn.seat, deadline });
        }
    }

    fn reminder(&self) -> Option<DateTime> {
        self.game.clocks.turn.as_ref().filter(|turn| !turn.reminded)?;
        Some(self.game.deadline(&self.context)? - self.game.terms.clock?.reminder_lead()?)
    }

    /// When a game that nobody plays is called off.
    fn expiry(&self) -> Option<DateTime> {
        let (metadata, terms, state) = (&self.game.metadata, &self.game.terms, &self.game.state);
        match state.status {
            Status::Waiting => {
                let expected = terms.starts_at.map_or(metadata.created_at, |start| start.max(metadata.created_at));
                let given_up = expected + LONGEST_WAIT_TO_START;
                Some(terms.ends_at.map_or(given_up, |end| end.min(given_up)))
            }
            Status::Active if terms.clock.is_none() => Some(state.at + LONGEST_IDLE),
            _ => None,
        }
    }
}
