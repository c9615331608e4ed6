//! Automatic turns that are put off because their payer is over budget.

use std::time::Duration;

use super::*;
use crate::bots::Bot;
use crate::game::Autoplay;

/// The player of seat 0 turns autoplay on while an hour in debt.
fn pause(host: &mut Host, holds_up_others: bool) {
    let mut draft = Draft::of(host.game.clone(), host.context.clone());
    draft.set_autoplay(player(seat(0)), seat(0), Autoplay::UNTIL_CHOICE).unwrap();
    draft.advance(0, 0).unwrap();
    draft.pause(Duration::from_secs(3600), holds_up_others);
    host.save(draft);
}

fn against_a_bot(terms: Value) -> Host {
    Host::seating(vec![Occupant::player(player(seat(0))), Occupant::bot(Bot::Casual)], json!({}), terms)
}

#[test]
fn a_pause_costs_its_player_no_time() {
    let mut host = against_a_bot(json!({"clock": {"turn_seconds": 10, "on_timeout": "forfeit"}}));
    pause(&mut host, false);
    assert_eq!((host.check_at, host.deadline()), (Some(at(HOUR)), Some(HOUR + 10)));
    host.wait_until(HOUR + 9);
    assert_eq!((host.times_by(By::Auto), host.times_by(By::Clock)), (vec![HOUR], vec![]));
}

#[test]
fn a_pause_that_is_cut_short_gives_only_the_time_that_it_lasted() {
    let mut host = against_a_bot(json!({"clock": {"turn_seconds": 60}}));
    host.wait_until(50);
    pause(&mut host, false);
    host.wait_until(55);
    host.change(|draft| draft.set_autoplay(player(seat(0)), seat(0), Autoplay::default())).unwrap();
    assert_eq!((host.deadline(), host.check_at), (Some(65), Some(at(65))));
}

#[test]
fn a_game_with_another_person_is_paused_for_seconds_however_often_it_is_changed() {
    let mut host = Host::new(json!({}), json!({}));
    pause(&mut host, true);
    host.wait_until(14);
    pause(&mut host, true);
    assert_eq!(host.check_at, Some(at(15)));
}

#[test]
fn a_paused_game_still_ends_on_time() {
    let mut host = against_a_bot(json!({"ends_at": at(60)}));
    pause(&mut host, false);
    host.wait_until(60);
    assert_eq!(host.status(), Status::Finished);
}

#[test]
fn a_waiting_game_that_is_joined_and_left_too_often_takes_only_the_invited() {
    let mut host = Host::seating(vec![Occupant::default(), Occupant::invited(player(seat(1)))], json!({}), json!({}));
    let person = |id| Person {
        id,
        community: Community::OPEN,
        name: String::new(),
        wants_notices: false,
        by_mail: false,
        email_undeliverable: false,
        vacation_ms: 0,
        vacation_until: None,
    };
    let (stranger, invited) = (person(player(seat(0))), person(player(seat(1))));
    for _ in 0..500 {
        host.change(|draft| draft.join(&stranger, None, None)).unwrap();
        host.change(|draft| draft.leave(stranger.id)).unwrap();
    }
    assert!(matches!(host.change(|draft| draft.join(&stranger, None, None)), Err(Refusal::TooManyJoins)));
    host.change(|draft| draft.join(&invited, None, None)).unwrap();
    host.change(|draft| draft.fill_with_bots(Bot::Casual)).unwrap();
    assert_eq!(host.status(), Status::Active);
}
