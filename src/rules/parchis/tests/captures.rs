//! Captures, and their bonus.

use crate::rules::tests::scenario::*;

#[test]
fn landing_on_a_lone_rival_captures_it_and_any_piece_may_play_the_twenty() {
    let game = standard("yellow 10 30; red 14 home").roll(4).play("10>14").emits("moved moved bonus");
    game.shows("yellow 14 30; red home home").offers("14>34 30>50").play("30>50").awaits("red");
}

#[test]
fn nothing_is_captured_on_a_safe_square_or_in_passing() {
    standard("yellow 10; red 12").roll(2).play("10>12").shows("yellow 12; red 12").awaits("red");
    standard("yellow 37; red 39").roll(2).play("37>39").shows("yellow 39; red 39");
    standard("yellow 10; red 11").roll(3).play("10>13").shows("yellow 13; red 11");
}

#[test]
fn a_corridor_is_private() {
    standard("yellow c1; red c3").roll(2).play("c1>c3").shows("yellow c3; red c3");
}

#[test]
fn a_bonus_comes_before_the_other_die() {
    let game = parchis(json!({"dice_count": 2}), "yellow 10; red 14").roll_two(4, 3).play("10>14");
    game.offers("14>34").forbids(0, 3, "bonus_first").play("14>34").offers("34>37");
}

#[test]
fn a_bonus_that_nothing_can_play_is_lost() {
    standard("yellow 60; red 62").roll(2).play("60>62").emits("moved moved bonus bonus_lost turn");
}

#[test]
fn a_bonus_that_captures_or_reaches_the_goal_earns_the_next() {
    let game = standard("yellow 10 56; red 13 33").roll(3).play("10>13").play("13>33");
    game.offers("33>53 56>goal").play("56>goal").offers("33>43");
}

#[test]
fn capture_bonus_may_be_ten_or_nothing() {
    let capture = |bonus| parchis(json!({"capture_bonus": bonus}), "yellow 10; red 14").roll(4).play("10>14");
    capture(10).offers("14>24");
    capture(0).emits("moved moved turn");
}

fn after_a_bonus(cost: &str) -> Scenario {
    let game = parchis(json!({"after_capture_bonus": cost}), "yellow 10 40; red 16 home");
    game.roll(6).play("10>16").play("16>36")
}

#[test]
fn a_capture_bonus_is_usually_free() {
    after_a_bonus("free").roll(1).offers("36>37 40>41");
}

#[test]
fn with_piece_rests_the_piece_that_played_the_bonus_waits_for_the_next_turn() {
    let game = after_a_bonus("piece_rests").roll(1).offers("40>41").forbids(0, 1, "resting").play("40>41");
    game.roll(1).roll(1).offers("36>37 41>42");
}

#[test]
fn a_resting_piece_plays_no_further_bonus_but_a_third_six_still_sends_it_home() {
    let game = parchis(json!({"after_capture_bonus": "piece_rests"}), "yellow 21 goal; red 27 47");
    let game = game.roll(6).play("21>27").play("27>47").emits("moved moved bonus bonus_lost roll_again");
    game.roll(6).roll(6).shows("yellow home goal; red home home");
}

#[test]
fn with_turn_ends_there_is_no_further_roll_but_a_die_in_hand_is_played() {
    after_a_bonus("turn_ends").awaits("red");
    let game = parchis(json!({"after_capture_bonus": "turn_ends", "dice_count": 2}), "yellow 10; red 14");
    game.roll_two(4, 4).play("10>14").play("14>34").play("34>38").awaits("red");
}

#[test]
fn a_bonus_that_is_lost_ends_no_turn() {
    parchis(json!({"after_capture_bonus": "turn_ends"}), "yellow 60; red 66").roll(6).play("60>66").awaits("yellow");
}
