//! The running clocks and the seats' private settings: the part of a game that changes without being logged.
//!
//! Downtime and vacation are each kept as a total that only the passing of time raises. A turn notes the totals when it
//! begins and is lengthened by whatever they gain, so neither has to visit the games that it affects.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::{Autoplay, Context, DateTime, Game, OnTimeout, Person};
use crate::rules::Seat;

const TIMEOUTS_THAT_FORFEIT: u8 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClockState {
    pub(super) seats: Vec<SeatClock>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) turn: Option<TurnClock>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SeatClock {
    #[serde(skip_serializing_if = "is_default")]
    pub autoplay: Autoplay,
    #[serde(skip_serializing_if = "is_default")]
    pub bank_spent_ms: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub timeouts_in_a_row: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TurnClock {
    pub seat: Seat,
    pub began: DateTime,
    /// The seat's excused time when the turn began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub excused_ms: i64,
    /// Its player has done something in it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub acted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub announced: bool,
    /// A notice of it was queued. There is none for a turn that is announced while nobody listens.
    #[serde(default, skip_serializing_if = "is_default")]
    pub notified: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reminded: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timed_out: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub owed_mail: Option<OwedMail>,
    /// The end of a pause of the automatic turns. `began` has been put off by the whole pause.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused_until: Option<DateTime>,
}

/// The mail of the decision that followed entry `seq`, for which the clock has stood still `since` then.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OwedMail {
    pub seq: u32,
    pub since: DateTime,
    /// The decision was in the answer to its player's own play.
    pub is_on_screen: bool,
}

impl TurnClock {
    /// When the turn began, put off by the wait for its mail.
    fn counted_from(&self, now: DateTime) -> DateTime {
        self.owed_mail.map_or(self.began, |owed| self.began + (now - owed.since))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl ClockState {
    /// No clock running, and no settings.
    pub fn at_rest(seats: usize) -> Self {
        Self { seats: vec![SeatClock::default(); seats], turn: None }
    }

    pub fn fits(&self, seats: usize) -> bool {
        self.seats.len() == seats && self.turn.as_ref().is_none_or(|turn| turn.seat.index() < seats)
    }

    /// Ends a pause, and takes back the part of it that has not passed.
    pub(super) fn unpause(&mut self, now: DateTime) {
        if let Some(turn) = &mut self.turn
            && let Some(until) = turn.paused_until.take()
        {
            turn.began -= (until - now).max(TimeDelta::zero());
        }
    }

    pub(super) fn resume_clock(&mut self, now: DateTime) {
        if let Some(turn) = &mut self.turn {
            (turn.began, turn.owed_mail) = (turn.counted_from(now), None);
        }
    }
}

impl Game {
    /// When the player whose turn it is runs out of time, bank included.
    pub fn deadline(&self, context: &Context) -> Option<DateTime> {
        let (clock, turn) = (self.terms.clock?, self.clocks.turn.as_ref()?);
        self.occupant(turn.seat).holder()?;
        let excused = self.excused_ms(turn.seat, context) + self.vacation_left_ms(turn.seat, context) - turn.excused_ms;
        let allowed = clock.turn_ms() + self.bank_left_ms(turn.seat) + excused.max(0);
        Some(turn.counted_from(context.now) + TimeDelta::milliseconds(allowed))
    }

    /// Whether running out of time in this turn would cost its player their seat, and not just the turn.
    pub fn timeout_forfeits(&self) -> bool {
        self.terms.clock.zip(self.clocks.turn.as_ref()).is_some_and(|(clock, turn)| {
            let is_last_chance = self.clocks.seats[turn.seat.index()].timeouts_in_a_row >= TIMEOUTS_THAT_FORFEIT - 1;
            clock.on_timeout == OnTimeout::Forfeit || is_last_chance
        })
    }

    pub(super) fn bank_left_ms(&self, seat: Seat) -> i64 {
        self.terms.clock.map_or(0, |clock| (clock.bank_ms() - self.clocks.seats[seat.index()].bank_spent_ms).max(0))
    }

    /// The end of the vacation that is pausing a seat's clock.
    pub(super) fn away_until(&self, seat: Seat, context: &Context) -> Option<DateTime> {
        self.vacationer(seat, context)?.vacation_until.filter(|&until| until > context.now)
    }

    /// Charges the turn that has ended to its seat, and starts the next seat's, if there is one.
    pub(super) fn pass_clock(&mut self, next: Option<Seat>, context: &Context) {
        if let (Some(turn), Some(clock)) = (self.clocks.turn.take(), self.terms.clock) {
            let excused = (self.excused_ms(turn.seat, context) - turn.excused_ms).max(0);
            let taken = (context.now - turn.counted_from(context.now)).num_milliseconds() - excused;
            let seat = &mut self.clocks.seats[turn.seat.index()];
            seat.bank_spent_ms = (seat.bank_spent_ms + (taken - clock.turn_ms()).max(0)).min(clock.bank_ms());
            // A turn that autoplay got through alone says nothing of whether its player is there.
            if turn.acted && !turn.timed_out {
                seat.timeouts_in_a_row = 0;
            }
        }
        self.clocks.turn = next.map(|seat| TurnClock {
            seat,
            began: context.now,
            excused_ms: self.excused_ms(seat, context),
            acted: false,
            announced: false,
            notified: false,
            reminded: false,
            timed_out: false,
            owed_mail: None,
            paused_until: None,
        });
    }

    /// All the time so far that would not be held against a seat.
    pub(super) fn excused_ms(&self, seat: Seat, context: &Context) -> i64 {
        let booked = self.vacationer(seat, context).map_or(0, |person| person.vacation_ms);
        context.downtime_ms + booked - self.vacation_left_ms(seat, context)
    }

    fn vacation_left_ms(&self, seat: Seat, context: &Context) -> i64 {
        self.away_until(seat, context).map_or(0, |until| (until - context.now).num_milliseconds())
    }

    fn vacationer<'a>(&self, seat: Seat, context: &'a Context) -> Option<&'a Person> {
        self.terms.clock.filter(|clock| clock.allows_vacation())?;
        context.person(self.occupant(seat).holder()?)
    }
}
