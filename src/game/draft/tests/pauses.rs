//! Automatic play that is paused because its payer is over budget.

use std::time::Duration;

use super::*;
use crate::bots::Bot;
use crate::game::Autoplay;

/// The player in seat 0 turns autoplay on while their budget needs an hour to recover.
fn pause(harness: &mut Harness, holds_up_others: bool) {
    let mut draft = Draft::new(harness.game.clone(), harness.context.clone());
    draft.set_autoplay(player(seat(0)), seat(0), Autoplay::UNTIL_CHOICE).unwrap();
    draft.advance(0, 0).unwrap();
    draft.pause(Duration::from_secs(3600), holds_up_others);
    harness.save(draft);
}

fn against_a_bot(terms: Value) -> Harness {
    Harness::with_occupants(vec![Occupant::player(player(seat(0))), Occupant::bot(Bot::Casual)], json!({}), terms)
}

#[test]
fn a_pause_costs_its_player_no_time() {
    let mut harness = against_a_bot(json!({"clock": {"turn_seconds": 10, "on_timeout": "forfeit"}}));
    pause(&mut harness, false);
    assert_eq!((harness.check_at, harness.deadline()), (Some(at(HOUR)), Some(HOUR + 10)));
    harness.wait_until(HOUR + 9);
    assert_eq!((harness.times_by(By::Auto), harness.times_by(By::Clock)), (vec![HOUR], vec![]));
}

#[test]
fn a_pause_that_is_cut_short_gives_only_the_time_that_it_lasted() {
    let mut harness = against_a_bot(json!({"clock": {"turn_seconds": 60}}));
    harness.wait_until(50);
    pause(&mut harness, false);
    harness.wait_until(55);
    harness.change(|draft| draft.set_autoplay(player(seat(0)), seat(0), Autoplay::default())).unwrap();
    assert_eq!((harness.deadline(), harness.check_at), (Some(65), Some(at(65))));
}

#[test]
fn a_game_with_another_person_is_paused_for_seconds_however_often_it_is_changed() {
    let mut harness = Harness::new(json!({}), json!({}));
    pause(&mut harness, true);
    harness.wait_until(14);
    pause(&mut harness, true);
    assert_eq!(harness.check_at, Some(at(15)));
}

#[test]
fn a_paused_game_still_ends_on_time() {
    let mut harness = against_a_bot(json!({"ends_at": at(60)}));
    pause(&mut harness, false);
    harness.wait_until(60);
    assert_eq!(harness.status(), GameStatus::Finished);
}

#[test]
fn a_waiting_game_that_is_joined_and_left_too_often_takes_only_the_invited() {
    let mut harness =
        Harness::with_occupants(vec![Occupant::default(), Occupant::invited(player(seat(1)))], json!({}), json!({}));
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
        harness.change(|draft| draft.join(&stranger, None, None)).unwrap();
        harness.change(|draft| draft.leave(stranger.id)).unwrap();
    }
    assert!(matches!(harness.change(|draft| draft.join(&stranger, None, None)), Err(GameError::TooManyJoins)));
    harness.change(|draft| draft.join(&invited, None, None)).unwrap();
    harness.change(|draft| draft.fill_with_bots(Bot::Casual)).unwrap();
    assert_eq!(harness.status(), GameStatus::Active);
}
