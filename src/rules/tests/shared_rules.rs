//! Who starts, resigning, ranks, seating and presets.

use super::scenario::*;
use crate::rules::{Action, Colour, Refusal, Seat};

#[test]
fn the_highest_opening_roll_starts_with_a_new_roll() {
    for kind in ["parchis", "snakes_and_ladders"] {
        let game = Scenario::start(kind, json!({}), 3).roll(2).roll(5).roll(4).emits("opening_won turn").awaits("blue");
        assert!(game.table.seats().flat_map(|seat| game.table.pieces(&game.position, seat)).all(|at| at.get() == 0));
    }
}

#[test]
fn only_those_who_tie_for_highest_roll_again() {
    let tied = Scenario::start("parchis", json!({}), 4).roll(1).roll(6).roll(3).roll(6).emits("opening_tied turn");
    tied.awaits("blue").roll(2).awaits("green").roll(3).emits("opening_won turn").awaits("green");
}

#[test]
fn an_opening_roll_is_one_die_even_in_a_game_of_two() {
    Scenario::start("parchis", json!({"dice_count": 2}), 2).roll(6).roll(1).roll_two(2, 3).offers("home>5");
}

#[test]
fn with_first_seat_there_is_no_opening_roll() {
    Scenario::start("parchis", json!({"first": "first_seat"}), 2).roll(5).offers("home>5");
}

#[test]
fn the_game_ends_when_one_side_finishes_and_the_rest_rank_by_progress() {
    let over = standard("yellow c7; blue 23; red 48; green home").roll(1).play("c7>goal");
    let over = over.emits("moved finished game_over").ranks(&[1, 3, 2, 4]);
    assert_eq!(over.refusal(Action::Stop), Refusal::Over);
}

#[test]
fn equal_progress_shares_a_rank() {
    standard("yellow c7; blue 23; red 40; green home").roll(1).play("c7>goal").ranks(&[1, 2, 2, 4]);
}

#[test]
fn with_play_on_the_others_play_for_their_places_until_one_is_left() {
    let game = snakes(json!({"play_on": true}), "yellow 94; blue 2; red 99; green 97").roll(6).awaits("blue");
    game.roll(1).roll(1).roll(4).awaits("blue").roll(2).roll(3).ranks(&[1, 4, 2, 3]);
}

#[test]
fn a_side_that_finishes_loses_the_roll_that_it_had_earned() {
    parchis(json!({"play_on": true}), "yellow c2; blue 23; red 48").roll(6).play("c2>goal").awaits("blue");
}

#[test]
fn resigning_sends_home_what_is_not_in_the_goal_and_passes_the_turn() {
    let game = standard("yellow goal c2; blue 23 home; red 48 home").roll(1).resign("yellow");
    game.shows("yellow goal home; blue 23 home; red 48 home").awaits("blue");
}

#[test]
fn when_another_seat_resigns_the_move_that_is_due_is_generated_again() {
    let game = standard("yellow 10 20; blue 12 12; red 48 home").roll(4).offers("20>24");
    game.resign("blue").offers("10>14 20>24");
}

#[test]
fn a_seat_that_resigns_in_the_opening_takes_its_die_with_it() {
    let game = Scenario::start("snakes_and_ladders", json!({}), 3).roll(6).roll(3).resign("yellow");
    game.awaits("red").roll(2).emits("opening_won turn").awaits("blue");
}

#[test]
fn the_first_to_resign_ranks_last() {
    standard("yellow 60; blue 23; red home").resign("yellow").resign("blue").ranks(&[3, 2, 1]);
}

#[test]
fn a_side_that_has_finished_or_resigned_cannot_resign() {
    let game = snakes(json!({"play_on": true}), "yellow 99; blue 2; red 3; green 5").roll(1).resign("red");
    for seat in [0, 2, 7] {
        assert_eq!(game.refusal(Action::Resign(Seat::new(seat).unwrap())), Refusal::NotPlaying);
    }
}

#[test]
fn a_game_that_is_stopped_is_ranked_as_it_stands() {
    standard("yellow 10 10; blue 60 home; red home home").resign("red").apply(Action::Stop).ranks(&[2, 1, 3]);
}

#[test]
fn seats_without_colours_spread_round_the_smallest_board_that_holds_them() {
    for (options, seats, colours, goal) in [
        (json!({}), 2, "yellow red", 72),
        (json!({}), 3, "yellow blue red", 72),
        (json!({}), 5, "yellow blue red green purple", 106),
        (json!({}), 7, "yellow blue red green purple orange pink", 140),
        (json!({"arms": 6}), 2, "yellow green", 106),
        (json!({"arms": 8}), 3, "yellow red orange", 140),
    ] {
        let table = table("parchis", options, &vec![None; seats]).unwrap();
        assert_eq!(table.seats().map(|seat| table.colour(seat).to_string()).collect::<Vec<_>>().join(" "), colours);
        assert_eq!(table.goal().get(), goal);
    }
}

#[test]
fn the_board_grows_to_hold_the_colours_chosen() {
    let table = table("parchis", json!({}), &[Some(Colour::Blue), Some(Colour::Orange)]).unwrap();
    assert_eq!(table.goal().get(), 106);
}

#[test]
fn a_preset_is_a_set_of_options_which_those_beside_it_override() {
    let resolved = |options| {
        let mut rules = json!(table("parchis", options, &[None, None]).unwrap().rules());
        rules["preset"].take();
        rules
    };
    let traditional = json!({"six_counts": 7, "barrier_capture": false, "own_barrier": "never", "start_capture": true});
    assert_eq!(resolved(json!({"preset": "traditional"})), resolved(traditional));
    assert_eq!(resolved(json!({"preset": "quick"})), resolved(json!({"pieces": 2, "start_out": 1, "dice_count": 2})));
    assert_eq!(resolved(json!({"preset": "quick", "pieces": 4, "dice_count": 1})), resolved(json!({"start_out": 1})));
}
