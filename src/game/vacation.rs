//! A player's yearly allowance of vacation, which pauses their clocks in games with long turns.

use chrono::{Datelike, NaiveDate, NaiveTime, TimeDelta};

use super::DateTime;
use crate::rules::Invalid;

/// The vacation that a player has booked. Each day of it is charged to its own calendar year, in UTC.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vacation {
    /// All the time ever booked, including any that is still in the future. Clocks read only this and `until`.
    pub total_ms: i64,
    pub until: Option<DateTime>,
    /// The year of the last booking.
    pub year: i32,
    /// All the time booked from the first day of `year` on.
    pub year_ms: i64,
}

impl Vacation {
    /// The end of the current vacation.
    pub fn away_until(&self, now: DateTime) -> Option<DateTime> {
        self.until.filter(|&until| until > now)
    }

    /// What can still be booked this year.
    pub fn remaining(&self, now: DateTime, allowance: TimeDelta) -> TimeDelta {
        (allowance - self.booked_in_year_of(now)).max(TimeDelta::zero())
    }

    /// Begins a vacation now, or moves the end of the current one.
    pub fn book(self, now: DateTime, until: DateTime, allowance: TimeDelta) -> Result<Self, Invalid> {
        let reject = |detail: String| Err(Invalid { pointer: "/until".into(), detail });
        if until <= now {
            return reject("`until` must be in the future".into());
        }
        let away_until = self.away_until(now).unwrap_or(now);
        let (latest_this_year, next_year) = (away_until + self.remaining(now, allowance), new_year(now.year() + 1));
        let latest =
            if latest_this_year < next_year { latest_this_year } else { away_until.max(next_year + allowance) };
        if until > latest {
            return reject(format!("your allowance lasts until {} at the latest", latest.format("%FT%TZ")));
        }
        Ok(self.ending_at(now, until))
    }

    /// Ends the current vacation, and returns the unused time to the allowance.
    pub fn end(self, now: DateTime) -> Self {
        self.ending_at(now, now)
    }

    fn ending_at(self, now: DateTime, until: DateTime) -> Self {
        let added_ms = (until - self.away_until(now).unwrap_or(now)).num_milliseconds();
        let year_ms = self.booked_since_new_year(now).num_milliseconds() + added_ms;
        Self { total_ms: self.total_ms + added_ms, until: Some(until), year: now.year(), year_ms }
    }

    fn booked_in_year_of(&self, now: DateTime) -> TimeDelta {
        self.booked_since_new_year(now) - self.booked_from_start_of(now.year() + 1)
    }

    fn booked_since_new_year(&self, now: DateTime) -> TimeDelta {
        if self.year == now.year() {
            TimeDelta::milliseconds(self.year_ms)
        } else {
            self.booked_from_start_of(now.year())
        }
    }

    /// The part of the latest vacation that falls on or after the first day of `year`.
    fn booked_from_start_of(&self, year: i32) -> TimeDelta {
        self.until.map_or(TimeDelta::zero(), |until| (until - new_year(year)).max(TimeDelta::zero()))
    }
}

fn new_year(year: i32) -> DateTime {
    NaiveDate::from_yo_opt(year, 1).unwrap_or(NaiveDate::MAX).and_time(NaiveTime::MIN).and_utc()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALLOWANCE: TimeDelta = TimeDelta::days(30);

    fn on(date: &str) -> DateTime {
        format!("{date}T00:00:00Z").parse().unwrap()
    }

    fn book(vacation: Vacation, from: &str, until: &str) -> Result<Vacation, String> {
        vacation.book(on(from), on(until), ALLOWANCE).map_err(|error| error.detail)
    }

    fn days_left(vacation: Vacation, date: &str) -> i64 {
        vacation.remaining(on(date), ALLOWANCE).num_days()
    }

    #[test]
    fn vacations_add_up_to_the_allowance_and_no_further() {
        let spring = book(Vacation::default(), "2030-03-01", "2030-03-21").unwrap();
        assert_eq!(days_left(spring, "2030-08-01"), 10);
        let error = book(spring, "2030-08-01", "2030-08-12").unwrap_err();
        assert_eq!(error, "your allowance lasts until 2030-08-11T00:00:00Z at the latest");
        let summer = book(spring, "2030-08-01", "2030-08-11").unwrap();
        assert_eq!((days_left(summer, "2030-12-31"), days_left(summer, "2031-01-01")), (0, 30));
    }

    #[test]
    fn moving_the_end_or_coming_back_early_costs_only_what_is_used() {
        let booked = book(Vacation::default(), "2030-03-01", "2030-03-11").unwrap();
        assert_eq!(days_left(book(booked, "2030-03-05", "2030-03-11").unwrap(), "2030-03-05"), 20);
        assert_eq!(days_left(book(booked, "2030-03-05", "2030-03-31").unwrap(), "2030-03-05"), 0);
        let back = booked.end(on("2030-03-05")).end(on("2030-03-06"));
        assert_eq!((days_left(back, "2030-03-06"), back.total_ms), (26, TimeDelta::days(4).num_milliseconds()));
    }

    #[test]
    fn each_year_pays_for_its_own_part_of_a_vacation() {
        let winter = book(Vacation::default(), "2030-12-25", "2031-01-11").unwrap();
        assert_eq!((days_left(winter, "2030-12-26"), days_left(winter, "2031-06-01")), (23, 20));
        assert_eq!(days_left(winter.end(on("2031-01-03")), "2031-06-01"), 28);
        assert_eq!(days_left(winter.end(on("2030-12-27")), "2031-06-01"), 30);
        assert!(book(winter, "2030-12-26", "2031-01-31").is_ok() && book(winter, "2030-12-26", "2031-02-01").is_err());
    }

    #[test]
    fn a_smaller_allowance_lets_a_vacation_be_shortened_but_not_lengthened() {
        let booked = book(Vacation::default(), "2030-12-25", "2031-01-11").unwrap();
        let move_to = |date| booked.book(on("2030-12-26"), on(date), TimeDelta::zero());
        assert!(move_to("2031-01-05").is_ok() && move_to("2031-01-12").is_err());
    }
}
