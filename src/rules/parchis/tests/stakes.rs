//! Payments between seats.

use crate::rules::tests::scenario::*;

fn staked(mut options: Value, pieces: &str) -> Scenario {
    options["stakes"] = json!({"piece": 1, "win": 10, "third_six": 100});
    parchis(options, pieces)
}

#[test]
fn a_captured_piece_pays_its_captor() {
    staked(json!({}), "yellow 10; blue 14; red home").roll(4).play("10>14").balances(&[1, -1, 0]);
}

#[test]
fn each_loser_pays_the_winner_for_the_win_and_for_each_piece_outside_the_goal() {
    let game = staked(json!({}), "yellow goal c7; blue goal 30; red home 40");
    game.roll(1).play("c7>goal").balances(&[23, -11, -12]);
}

#[test]
fn a_loser_pays_for_each_third_six_even_one_that_cost_no_piece_and_a_winner_for_none() {
    let game = staked(json!({}), "yellow c7; red home").roll(6).roll(6).roll(6).roll(6).roll(6).roll(6);
    game.balances(&[0, 0]).roll(1).play("c7>goal").balances(&[111, -111]);
}

#[test]
fn a_side_that_finished_second_is_paid_for_pieces_but_pays_for_the_win() {
    let game = staked(json!({"play_on": true}), "yellow c7; blue c7; red home");
    game.roll(1).play("c7>goal").roll(1).play("c7>goal").balances(&[21, -9, -12]);
}

#[test]
fn partners_never_pay_each_other_and_each_winner_is_paid() {
    let pairs = |pieces| staked(json!({"pairs": true}), pieces);
    pairs("yellow 10; blue home; red 14; green home").roll(4).play("10>14").balances(&[0, 0, 0, 0]);
    pairs("yellow c7; blue goal; red goal; green home").roll(1).play("c7>goal").balances(&[21, -20, 21, -22]);
}

#[test]
fn a_seat_that_resigns_pays_like_any_loser() {
    staked(json!({}), "yellow goal 10; red home home").resign("yellow").balances(&[-11, 11]);
}
