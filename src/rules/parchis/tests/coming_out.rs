//! From home to the start.

use crate::rules::tests::scenario::*;

#[test]
fn a_five_brings_a_piece_out_and_must() {
    let game = standard("yellow home 10; red home home").roll(5).offers("home>5").forbids(1, 5, "must_come_out");
    game.play("home>5").shows("yellow 5 10; red home home").awaits("red");
}

#[test]
fn no_other_die_brings_a_piece_out_and_nor_does_a_bonus() {
    let game = standard("yellow home 10; red 16 home").roll(6).offers("10>16").forbids(0, 6, "needs_exit_roll");
    game.play("10>16").offers("16>36").forbids(0, 20, "bonus_from_home");
}

#[test]
fn with_nobody_at_home_a_five_is_like_any_other_die() {
    standard("yellow 10; red home").roll(5).offers("10>15");
}

#[test]
fn a_full_start_lets_nobody_out() {
    standard("yellow home 5 5; red home home home").roll(5).offers("5>10").forbids(0, 5, "start_full");
    standard("yellow home 20; red 5 5").roll(5).offers("20>25");
}

#[test]
fn a_lone_piece_on_your_start_is_not_captured() {
    parchis(json!({"start_capture": true}), "yellow home; red 5").roll(5).play("home>5").shows("yellow 5; red 5");
}

#[test]
fn with_start_capture_coming_out_onto_a_full_start_captures_the_later_rival() {
    let capturing = |pieces| parchis(json!({"start_capture": true, "barrier_capture": false}), pieces).roll(5);
    capturing("yellow home 20; red 5 5").offers("home>5").play("home>5").shows("yellow 5 20; red 5 home");
    capturing("yellow home; blue 5; red 5").play("home>5").shows("yellow 5; blue 5; red home").offers("5>25");
    capturing("yellow home 5; red 5 40").play("home>5").shows("yellow 5 5; red home 40");
    capturing("yellow home 5 5; red home home home").offers("5>10");
}

#[test]
fn with_an_exit_roll_of_six_a_six_brings_a_piece_out_and_earns_a_roll() {
    let game = parchis(json!({"exit_roll": 6}), "yellow home home; red home home").roll(6).play("home>5");
    game.awaits("yellow").roll(5).offers("5>10");
}

#[test]
fn with_two_dice_either_die_brings_a_piece_out_and_so_does_their_sum() {
    let game = parchis(json!({"dice_count": 2}), "yellow home 10; red home home");
    game.clone().roll_two(3, 5).offers("home>5").play("home>5").offers("5>8 10>13");
    game.roll_two(2, 3).offers("home>5").play("home>5").awaits("red");
}

#[test]
fn with_start_out_the_lowest_pieces_begin_on_the_start() {
    let start = |out| Scenario::start("parchis", json!({"pieces": 3, "start_out": out}), 2);
    start(0).shows("yellow home home home; red home home home");
    start(1).shows("yellow 5 home home; red 39 home home");
    start(2).shows("yellow 5 5 home; red 39 39 home");
}

#[test]
fn with_first_exit_double_a_second_piece_follows_the_first_time_only() {
    let game = parchis(json!({"first_exit_double": true}), "yellow home home home home; red home home home home");
    let game = game.roll(5).play("home>5").shows("yellow 5 5 home home; red home home home home");
    let game = game.roll(1).roll(1).play("5>6").roll(1).roll(2).play("5>7").roll(1);
    game.roll(5).play("home>5").shows("yellow 6 7 5 home; red home home home home");
}

#[test]
fn the_first_exit_double_needs_room_on_the_start() {
    let game = parchis(json!({"first_exit_double": true}), "yellow home home; red 5 home");
    game.roll(5).play("home>5").shows("yellow 5 home; red 5 home");
}

#[test]
fn the_first_exit_double_is_spent_by_a_set_up_but_not_by_start_out() {
    let set_up = parchis(json!({"first_exit_double": true}), "yellow 10 home home; red home home home");
    set_up.roll(5).play("home>5").shows("yellow 10 5 home; red home home home");
    let options = json!({"first_exit_double": true, "start_out": 1, "pieces": 3, "first": "first_seat"});
    let game = Scenario::start("parchis", options, 2).roll(6).play("5>11");
    game.roll(5).play("home>5").shows("yellow 11 5 5; red 39 home home");
}
