//! Deadlines, banks, timeouts and reminders.

use super::*;
use crate::game::LogAction;

#[test]
fn one_clock_runs_for_the_whole_turn_and_the_next_starts_when_it_ends() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
    harness.wait_until(40);
    harness.act();
    assert_eq!((harness.seat_to_play(), harness.deadline()), (Some(0), Some(60)));
    harness.wait_until(59);
    harness.play_turn();
    assert_eq!((harness.seat_to_play(), harness.deadline()), (Some(1), Some(119)));
    harness.wait_until(118);
    assert_eq!(harness.times_by(By::Clock), [0; 0]);
}

#[test]
fn the_bank_is_drawn_on_after_the_turns_time_and_is_never_refilled() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60, "bank_seconds": 100}));
    assert_eq!(harness.deadline(), Some(160));
    harness.wait_until(90);
    harness.play_turn();
    assert_eq!(harness.deadline(), Some(90 + 60 + 100));
    harness.play_turn();
    harness.play_turn();
    harness.play_turn();
    assert_eq!(harness.deadline(), Some(90 + 60 + 70));

    harness.wait_until(220);
    harness.play_turn();
    assert_eq!((harness.times_by(By::Clock), harness.deadline()), (vec![220], Some(280)));
}

#[test]
fn on_timeout_the_clock_plays_the_rest_of_the_turn_and_no_more() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
    harness.act();
    let played = harness.log.len();
    harness.wait_until(60);
    assert!(harness.log[played..].iter().all(|entry| entry.by == By::Clock && entry.seat == Some(seat(0))));
    assert_eq!((harness.seat_to_play(), harness.deadline()), (Some(1), Some(120)));
}

#[test]
fn the_third_timeout_in_a_row_forfeits() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
    harness.wait_until(DAY);
    assert_eq!(harness.times_by(By::Clock), [60, 120, 180, 240, 300]);
    assert_eq!((harness.last_action(), harness.ranks()), (json!({"type": "resign"}), Some(vec![2, 1])));
    assert_eq!(harness.check_at, None);
}

#[test]
fn a_turn_played_in_time_starts_the_count_again_but_one_only_begun_does_not() {
    for (finishes_turn, loser) in [(true, 1), (false, 0)] {
        let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
        harness.wait_until(240);
        if finishes_turn {
            harness.play_turn()
        } else {
            harness.act()
        }
        harness.wait_until(DAY);
        assert_eq!(harness.log.last().unwrap().seat, Some(seat(loser)));
    }
}

#[test]
fn with_forfeit_the_first_timeout_is_the_last() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60, "on_timeout": "forfeit"}));
    harness.wait_until(DAY);
    assert_eq!((harness.times_by(By::Clock), harness.ranks()), (vec![60], Some(vec![2, 1])));
}

#[test]
fn in_pairs_a_bot_takes_a_forfeited_seat_until_the_partner_forfeits_too() {
    let clock = json!({"turn_seconds": 60, "on_timeout": "forfeit"});
    let mut harness = Harness::new(json!({"pairs": true}), json!({"clock": clock}));
    harness.wait_until(60);
    assert!(matches!(harness.log[2].action, LogAction::Replaced { .. }) && harness.log[3].by == By::Bot);
    let seq = harness.game.state.seq;
    assert!(harness.change(|draft| draft.resign(player(seat(0)), None)).is_err() && harness.game.state.seq == seq);

    harness.play_turn();
    assert_eq!(harness.seat_to_play(), Some(2));
    harness.wait_until(120);
    assert_eq!(harness.ranks(), Some(vec![2, 1, 2, 1]));
}

#[test]
fn a_move_that_arrives_after_the_clock_has_played_is_stale() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
    let seq = harness.game.state.seq;
    harness.wait_until(60);
    let late = harness.change(|draft| draft.play(player(seat(0)), seq, Play::Roll(None)));
    assert!(matches!(late, Err(GameError::StaleSeq(_))));
}

#[test]
fn one_reminder_comes_a_quarter_of_a_long_turn_before_its_deadline_and_a_day_at_most() {
    for (turn, reminded_at) in [(299, None), (300, Some(225)), (DAY, Some(18 * HOUR)), (30 * DAY, Some(29 * DAY))] {
        let mut harness = Harness::with_clock(json!({"turn_seconds": turn}));
        harness.wait_until(turn - 1);
        harness.change(Draft::wake).unwrap();
        harness.events.retain(|(_, event)| matches!(event, GameEvent::DeadlineNear { .. }));
        let reminder = |seconds| (at(seconds), GameEvent::DeadlineNear { seat: seat(0), deadline: at(turn) });
        assert_eq!(harness.events, Vec::from_iter(reminded_at.map(reminder)));
    }
}

#[test]
fn a_turn_is_announced_once_with_its_deadline() {
    let mut harness = Harness::with_clock(json!({"turn_seconds": 60}));
    harness.wait_until(10);
    harness.play_turn();
    let turn =
        |number, began| (at(began), GameEvent::TurnStarted { seat: seat(number), deadline: Some(at(began + 60)) });
    assert_eq!(harness.events, [(at(0), GameEvent::Started), turn(0, 0), turn(1, 10)]);
}
