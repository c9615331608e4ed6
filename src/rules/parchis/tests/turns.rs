//! The route, the dice and the sixes.

use crate::rules::tests::scenario::*;
use crate::rules::{Action, Dice, Die, Refusal};

fn two_dice(pieces: &str) -> Scenario {
    parchis(json!({"dice_count": 2}), pieces)
}

#[test]
fn one_piece_takes_the_whole_die_and_then_the_turn_passes() {
    let game = standard("yellow 10 20; red home home").roll(3).offers("10>13 20>23").forbids(0, 2, "not_in_hand");
    game.forbids(2, 3, "no_such_piece").play("20>23").shows("yellow 10 23; red home home").awaits("red");
}

#[test]
fn moving_is_compulsory_and_comes_after_the_roll() {
    let game = standard("yellow 10; red home");
    let roll = Action::Roll(Dice::one(Die::default()));
    assert_eq!(game.refusal(Action::Move { piece: 0, steps: 1 }), Refusal::MustRoll);
    assert_eq!(two_dice("yellow 10; red home").refusal(roll), Refusal::WrongDice { expected: 2, got: 1 });
    let game = game.roll(3);
    assert_eq!(game.refusal(roll), Refusal::MustMove);
    assert_eq!(game.refusal(Action::Pass).to_string(), "these rules allow no passing: moving is compulsory");
}

#[test]
fn a_die_that_nothing_can_play_is_lost() {
    standard("yellow home goal; red home home").roll(3).emits("dice_lost turn").awaits("red");
}

#[test]
fn each_colour_goes_round_from_its_start_and_turns_into_its_own_corridor() {
    standard("yellow 67 20; red home home").roll(3).offers("67>c2 20>23");
    standard("blue 67 16; red home home").roll(3).offers("67>2 16>c2");
    standard("red 33; green home").roll(2).offers("33>c1");
    parchis(json!({"arms": 6}), "yellow 67 101; red home home").roll(3).offers("67>70 101>c2");
    parchis(json!({"arms": 8}), "pink 135 101; cyan home home").roll(3).offers("135>2 101>c2");
}

#[test]
fn three_squares_of_every_seventeen_are_safe() {
    let table = standard("yellow home; red home").table;
    let safe: Vec<u16> = (0..200).filter(|&square| table.is_safe(square)).collect();
    assert_eq!(safe, [5, 12, 17, 22, 29, 34, 39, 46, 51, 56, 63, 68]);
}

#[test]
fn a_six_earns_another_roll_even_if_nothing_could_move() {
    standard("yellow 10; red home").roll(6).play("10>16").emits("moved roll_again").awaits("yellow");
    standard("yellow home; red home").roll(6).emits("dice_lost roll_again").awaits("yellow");
}

#[test]
fn the_third_six_sends_the_piece_moved_last_home_even_from_a_safe_square() {
    let game = standard("yellow 10 23; red home home").roll(6).play("10>16").roll(6).play("23>29").roll(6);
    game.emits("third_six moved turn").shows("yellow 16 home; red home home").awaits("red");
}

#[test]
fn the_third_six_spares_a_piece_in_the_corridor() {
    let game = standard("yellow 58; red home").roll(6).play("58>64").roll(6).play("64>c2").roll(6);
    game.shows("yellow c2; red home").awaits("red");
}

#[test]
fn the_third_six_spares_a_piece_moved_in_an_earlier_turn() {
    let game = standard("yellow 9 home home; red 12 12 40").roll(1).play("9>10").roll(1).play("40>41");
    game.roll(6).roll(6).roll(6).emits("third_six turn").shows("yellow 10 home home; red 12 12 41");
}

#[test]
fn with_six_counts_a_six_goes_further_once_no_piece_is_at_home() {
    for (steps, notation) in [(6, "10>16"), (7, "10>17"), (12, "10>22")] {
        let options = json!({"six_counts": steps});
        parchis(options.clone(), "yellow 10 goal; red home home")
            .roll(6)
            .offers(notation)
            .play(notation)
            .awaits("yellow");
        parchis(options, "yellow 10 home; red home home").roll(6).offers("10>16");
    }
}

#[test]
fn with_two_dice_each_is_a_move_in_the_order_chosen() {
    let game = two_dice("yellow 10 20; red home home").roll_two(6, 1).offers("10>16 10>11 20>26 20>21");
    game.forbids(0, 7, "not_in_hand").play("10>11").offers("11>17 20>26").play("11>17").awaits("red");
}

#[test]
fn with_two_dice_a_die_that_cannot_be_played_first_waits_and_is_lost_only_at_the_end() {
    two_dice("yellow c4; red home").roll_two(6, 1).offers("c4>c5").play("c4>c5").emits("moved dice_lost turn");
}

#[test]
fn with_two_dice_any_double_is_a_six() {
    let game = two_dice("yellow 10; red home").roll_two(1, 1).play("10>11").play("11>12").awaits("yellow");
    game.roll_two(2, 2).play("12>14").play("14>16").roll_two(3, 3).shows("yellow home; red home").awaits("red");
}

#[test]
fn with_last_piece_may_pass_a_last_piece_may_give_up_its_hand_but_keeps_a_roll_earned() {
    let may_pass = |pieces| parchis(json!({"last_piece_may_pass": true}), pieces);
    may_pass("yellow 10 goal; red home home").roll(3).apply(Action::Pass).awaits("red");
    may_pass("yellow home goal; red home home").roll(5).apply(Action::Pass).awaits("red");
    let with_bonus = may_pass("yellow 10 goal; red 16 home").roll(6).play("10>16").offers("16>36");
    with_bonus.apply(Action::Pass).shows("yellow 16 goal; red home home").awaits("yellow");
    let refusal = may_pass("yellow 10 home; red home home").roll(3).refusal(Action::Pass);
    assert_eq!(refusal.to_string(), "you may pass only with exactly one piece outside the goal");
}
