//! Two pieces on one square.

use crate::rules::Action;
use crate::rules::tests::scenario::*;

#[test]
fn a_barrier_cannot_be_passed_and_the_refusal_names_it() {
    let game = standard("yellow 32 10; blue 34 34").roll(4).offers("10>14");
    assert_eq!(
        game.refusal(Action::Move { piece: 0, steps: 4 }).to_string(),
        "a blue barrier on square 34 is in the way"
    );
}

#[test]
fn two_colours_do_not_block_but_their_square_is_full() {
    let game = standard("yellow 10 8; blue 12 home; red 12 home");
    game.roll(4).offers("10>14").forbids(1, 4, "square_full");
}

#[test]
fn with_mixed_barriers_two_colours_block_on_a_safe_square_only() {
    let mixed = |pieces| parchis(json!({"mixed_barriers": true}), pieces);
    mixed("yellow 10 20; blue 12 home; red 12 home").roll(4).offers("20>24").forbids(0, 4, "mixed_barrier");
    mixed("yellow 10 20; blue 13 home; red 13 home").roll(4).offers("10>14 20>24");
}

#[test]
fn a_mixed_barrier_is_nobodys_own_so_it_need_not_be_opened_and_is_no_last_resort() {
    let mixed = |pieces| parchis(json!({"mixed_barriers": true}), pieces);
    mixed("yellow 12 20; red 12 home").roll(6).offers("12>18 20>26");
    mixed("yellow 10 12 goal; red 12 14 14").roll(3).emits("dice_lost turn");
}

#[test]
fn your_own_barrier_blocks_you_while_you_have_another_move() {
    standard("yellow 10 13 13; red home home home").roll(4).offers("13>17").forbids(0, 4, "own_barrier");
}

#[test]
fn your_own_barrier_may_be_passed_as_a_last_resort() {
    standard("yellow 10 13 13; red 16 16 home").roll(4).offers("10>14");
    standard("yellow c1 c5 c5; red home home home").roll(6).offers("c1>c7");
}

#[test]
fn with_own_barrier_it_is_passed_never_or_always() {
    parchis(json!({"own_barrier": "never"}), "yellow 10 13 13; red 16 16 home").roll(4).emits("dice_lost turn");
    parchis(json!({"own_barrier": "always"}), "yellow 10 13 13; red home home home").roll(4).offers("10>14 13>17");
}

#[test]
fn nobody_lands_on_their_own_barrier() {
    let game = parchis(json!({"own_barrier": "always"}), "yellow 10 13 13; red home home home").roll(3);
    game.offers("13>16").forbids(0, 3, "square_full");
}

#[test]
fn a_six_must_open_your_barrier_if_it_can() {
    standard("yellow 13 13 30; red home home home").roll(6).offers("13>19").forbids(2, 6, "must_open_barrier");
    standard("yellow 13 13 30; red 16 16 home").roll(6).offers("30>36");
    standard("yellow 13 13 30; red home home home").roll(4).offers("13>17 30>34");
}

#[test]
fn coming_out_goes_before_opening_a_barrier() {
    parchis(json!({"exit_roll": 6}), "yellow 13 13 home; red home home home").roll(6).offers("home>5");
}

#[test]
fn a_double_cannot_carry_a_barrier_along() {
    let game = parchis(json!({"dice_count": 2}), "yellow 13 13 30; red home home home").roll_two(2, 2).offers("13>15");
    game.play("13>15").offers("15>17 30>32").forbids(1, 2, "barrier_carried");
}

#[test]
fn a_double_cannot_bounce_both_pieces_of_a_barrier_back_to_it() {
    let game = parchis(json!({"dice_count": 2, "goal_entry": "bounce"}), "yellow c6 c6 30; red home home home");
    game.roll_two(4, 4).play("c6>c6").forbids(1, 4, "barrier_carried");
}

#[test]
fn a_double_may_carry_a_barrier_when_there_is_no_other_move() {
    parchis(json!({"dice_count": 2}), "yellow c3 c3; red home home").roll_two(3, 3).play("c3>c6").offers("c3>c6");
}

#[test]
fn landing_on_a_barrier_on_a_plain_square_captures_its_later_arrival() {
    standard("yellow 10 home; red 14 14").roll(4).play("10>14").shows("yellow 14 home; red 14 home");
    let game = standard("yellow 9 home; red 13 14").roll(1).play("9>10").roll(1).play("13>14");
    game.roll(4).play("10>14").shows("yellow 14 home; red home 14");
}

#[test]
fn a_barrier_on_a_safe_square_cannot_be_landed_on() {
    standard("yellow 10 20; red 12 12").roll(2).offers("20>22").forbids(0, 2, "square_full");
}

#[test]
fn without_barrier_capture_no_barrier_can_be_landed_on() {
    parchis(json!({"barrier_capture": false}), "yellow 10 20; red 14 14").roll(4).offers("20>24");
}
