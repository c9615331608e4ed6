//! Scheduled starts and ends, and expiry.

use super::*;

fn with_an_open_seat(terms: Value) -> Harness {
    Harness::with_occupants(vec![Occupant::player(player(seat(0))), Occupant::default()], json!({}), terms)
}

#[test]
fn a_full_game_waits_for_starts_at_and_its_clock_runs_from_then() {
    let mut harness = Harness::new(json!({}), json!({"starts_at": at(20 * DAY), "clock": {"turn_seconds": 60}}));
    harness.wait_until(20 * DAY - 1);
    assert_eq!(harness.status(), GameStatus::Waiting);
    harness.wait_until(20 * DAY);
    assert_eq!((harness.status(), harness.deadline()), (GameStatus::Active, Some(20 * DAY + 60)));
}

#[test]
fn at_ends_at_a_game_is_stopped_and_ranked_by_progress() {
    let position = json!({"pieces": [[1, 2, 0, 0], [9, 0, 0, 0]], "turn": 0});
    let mut harness = Harness::new(json!({}), json!({"ends_at": at(HOUR), "position": position}));
    harness.wait_until(DAY);
    assert_eq!(harness.last_action(), json!({"type": "stopped", "reason": "time_up"}));
    assert_eq!((harness.game.state.at, harness.ranks()), (at(HOUR), Some(vec![2, 1])));
}

#[test]
fn a_game_is_stopped_before_its_log_overflows() {
    let mut harness = Harness::new(json!({}), json!({}));
    harness.game.state.seq = crate::game::MAX_LOG_ENTRIES - 3;
    harness.act();
    assert_eq!(harness.last_action(), json!({"type": "stopped", "reason": "log_full"}));
    assert_eq!(harness.game.state.seq, 99_999);
}

#[test]
fn a_game_that_never_starts_expires_a_fortnight_after_it_could_have_or_at_its_end() {
    for (terms, expiry) in
        [(json!({}), 14 * DAY), (json!({"starts_at": at(30 * DAY)}), 44 * DAY), (json!({"ends_at": at(DAY)}), DAY)]
    {
        let mut harness = with_an_open_seat(terms);
        harness.wait_until(400 * DAY);
        assert_eq!(harness.last_action(), json!({"type": "aborted", "reason": "expired"}));
        assert_eq!(harness.events, [(at(expiry), GameEvent::Over)]);
    }
}

#[test]
fn a_game_with_no_clock_expires_after_ninety_idle_days() {
    let mut harness = Harness::new(json!({}), json!({}));
    harness.wait_until(89 * DAY);
    harness.act();
    harness.wait_until(400 * DAY);
    assert_eq!((harness.status(), harness.game.state.at), (GameStatus::Aborted, at(179 * DAY)));
}
