//! Running out of time.

use super::*;
use crate::game::Action;

#[test]
fn one_clock_runs_for_the_whole_turn_and_the_next_starts_when_it_ends() {
    let mut host = Host::clocked(json!({"turn_seconds": 60}));
    host.wait_until(40);
    host.act();
    assert_eq!((host.mover(), host.deadline()), (Some(0), Some(60)));
    host.wait_until(59);
    host.play_turn();
    assert_eq!((host.mover(), host.deadline()), (Some(1), Some(119)));
    host.wait_until(118);
    assert_eq!(host.times_by(By::Clock), [0; 0]);
}

#[test]
fn the_bank_is_drawn_on_after_the_turns_time_and_is_never_refilled() {
    let mut host = Host::clocked(json!({"turn_seconds": 60, "bank_seconds": 100}));
    assert_eq!(host.deadline(), Some(160));
    host.wait_until(90);
    host.play_turn();
    assert_eq!(host.deadline(), Some(90 + 60 + 100));
    host.play_turn();
    host.play_turn();
    host.play_turn();
    assert_eq!(host.deadline(), Some(90 + 60 + 70));

    host.wait_until(220);
    host.play_turn();
    assert_eq!((host.times_by(By::Clock), host.deadline()), (vec![220], Some(280)));
}

#[test]
fn on_timeout_the_clock_plays_the_rest_of_the_turn_and_no_more() {
    let mut host = Host::clocked(json!({"turn_seconds": 60}));
    host.act();
    let played = host.log.len();
    host.wait_until(60);
    assert!(host.log[played..].iter().all(|entry| entry.by == By::Clock && entry.seat == Some(seat(0))));
    assert_eq!((host.mover(), host.deadline()), (Some(1), Some(120)));
}

#[test]
fn the_third_timeout_in_a_row_forfeits() {
    let mut host = Host::clocked(json!({"turn_seconds": 60}));
    host.wait_until(DAY);
    assert_eq!(host.times_by(By::Clock), [60, 120, 180, 240, 300]);
    assert_eq!((host.last_action(), host.ranks()), (json!({"type": "resign"}), Some(vec![2, 1])));
    assert_eq!(host.check_at, None);
}

#[test]
fn a_turn_played_in_time_starts_the_count_again_but_one_only_begun_does_not() {
    for (finishes_turn, loser) in [(true, 1), (false, 0)] {
        let mut host = Host::clocked(json!({"turn_seconds": 60}));
        host.wait_until(240);
        if finishes_turn {
            host.play_turn()
        } else {
            host.act()
        }
        host.wait_until(DAY);
        assert_eq!(host.log.last().unwrap().seat, Some(seat(loser)));
    }
}

#[test]
fn with_forfeit_the_first_timeout_is_the_last() {
    let mut host = Host::clocked(json!({"turn_seconds": 60, "on_timeout": "forfeit"}));
    host.wait_until(DAY);
    assert_eq!((host.times_by(By::Clock), host.ranks()), (vec![60], Some(vec![2, 1])));
}

#[test]
fn in_pairs_a_bot_takes_a_forfeited_seat_until_the_partner_forfeits_too() {
    let clock = json!({"turn_seconds": 60, "on_timeout": "forfeit"});
    let mut host = Host::new(json!({"pairs": true}), json!({"clock": clock}));
    host.wait_until(60);
    assert!(matches!(host.log[2].action, Action::Replaced { .. }) && host.log[3].by == By::Bot);
    let seq = host.game.state.seq;
    assert!(host.change(|draft| draft.resign(player(seat(0)), None)).is_err() && host.game.state.seq == seq);

    host.play_turn();
    assert_eq!(host.mover(), Some(2));
    host.wait_until(120);
    assert_eq!(host.ranks(), Some(vec![2, 1, 2, 1]));
}

#[test]
fn a_move_that_arrives_after_the_clock_has_played_is_stale() {
    let mut host = Host::clocked(json!({"turn_seconds": 60}));
    let seq = host.game.state.seq;
    host.wait_until(60);
    let late = host.change(|draft| draft.play(player(seat(0)), seq, Play::Roll(None)));
    assert!(matches!(late, Err(Refusal::StaleSeq(_))));
}

#[test]
fn one_reminder_comes_a_quarter_of_a_long_turn_before_its_deadline_and_a_day_at_most() {
    for (turn, reminded_at) in [(299, None), (300, Some(225)), (DAY, Some(18 * HOUR)), (30 * DAY, Some(29 * DAY))] {
        let mut host = Host::clocked(json!({"turn_seconds": turn}));
        host.wait_until(turn - 1);
        host.change(Draft::wake).unwrap();
        host.events.retain(|(_, event)| matches!(event, GameEvent::DeadlineNear { .. }));
        let reminder = |seconds| (at(seconds), GameEvent::DeadlineNear { seat: seat(0), deadline: at(turn) });
        assert_eq!(host.events, Vec::from_iter(reminded_at.map(reminder)));
    }
}

#[test]
fn a_turn_is_announced_once_with_its_deadline() {
    let mut host = Host::clocked(json!({"turn_seconds": 60}));
    host.wait_until(10);
    host.play_turn();
    let turn =
        |number, began| (at(began), GameEvent::TurnStarted { seat: seat(number), deadline: Some(at(began + 60)) });
    assert_eq!(host.events, [(at(0), GameEvent::Started), turn(0, 0), turn(1, 10)]);
}
