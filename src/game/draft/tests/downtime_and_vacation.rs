//! Downtime and vacation do not count against a player.

use super::*;

impl Harness {
    fn simulate_downtime_until(&mut self, seconds: i64) {
        self.context.downtime_ms += (at(seconds) - self.context.now).num_milliseconds();
        self.context.now = at(seconds);
    }

    /// Begins a seat's vacation, or moves its end.
    fn away_until(&mut self, seat: usize, seconds: i64) {
        let (now, person) = (self.context.now, &mut self.context.people[seat]);
        let before = person.vacation_until.replace(at(seconds)).map_or(now, |until| until.max(now));
        person.vacation_ms += (at(seconds) - before).num_milliseconds();
        self.check_at = Some(now);
    }
}

#[test]
fn downtime_lengthens_the_turn_that_it_falls_in_and_costs_no_bank() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60, "bank_seconds": 10}));
    harness.wait_until(20);
    harness.simulate_downtime_until(1020);
    harness.wait_until(1060);
    assert_eq!(harness.deadline(), Some(1070));
    harness.play_turn();
    harness.play_turn();
    harness.wait_until(1130);
    assert_eq!(harness.times_by(By::Clock), [1130]);
}

#[test]
fn a_vacation_pauses_its_players_clock_and_not_the_others() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": DAY}));
    harness.wait_until(HOUR);
    harness.away_until(0, HOUR + 7 * DAY);
    assert_eq!(harness.deadline(), Some(8 * DAY));
    harness.wait_until(2 * DAY);
    harness.play_turn();
    harness.wait_until(9 * DAY);
    assert_eq!(harness.times_by(By::Clock), [3 * DAY, 8 * DAY + HOUR]);
}

#[test]
fn coming_back_early_starts_the_clock_where_it_stopped() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": DAY}));
    harness.wait_until(HOUR);
    harness.away_until(0, 20 * DAY);
    harness.wait_until(3 * DAY);
    harness.away_until(0, 3 * DAY);
    harness.wait_until(4 * DAY);
    assert_eq!(harness.times_by(By::Clock), [4 * DAY - HOUR]);
}

#[test]
fn a_vacation_that_is_over_does_nothing_for_a_later_turn() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": DAY}));
    harness.away_until(1, HOUR);
    harness.wait_until(2 * HOUR);
    harness.play_turn();
    assert_eq!(harness.deadline(), Some(2 * HOUR + DAY));
}

#[test]
fn a_vacation_pauses_no_clock_that_is_shorter_than_a_day_or_forbids_it() {
    for clock in [json!({"turn_seconds": DAY - 1}), json!({"turn_seconds": DAY, "vacation": false})] {
        let mut harness = Harness::with_clock(clock.clone());
        harness.away_until(0, 7 * DAY);
        assert_eq!(harness.deadline(), clock["turn_seconds"].as_i64());
    }
}
