//! Snakes and Ladders.

use crate::rules::SnakesPreset;
use crate::rules::tests::scenario::*;

fn classic(pieces: &str) -> Scenario {
    snakes(json!({}), pieces)
}

#[test]
fn a_roll_moves_the_piece_at_once_and_pieces_share_squares() {
    classic("yellow 10; blue 13; red 13").roll(3).shows("yellow 13; blue 13; red 13").awaits("blue");
}

#[test]
fn a_ladder_is_climbed_from_its_foot_and_a_snake_slid_from_its_head() {
    classic("yellow home; blue home").roll(4).shows("yellow 14; blue home");
    classic("yellow 13; blue home").roll(3).shows("yellow 6; blue home").awaits("blue");
}

#[test]
fn nothing_happens_at_a_ladders_top_or_a_snakes_tail() {
    classic("yellow 13; blue 5").roll(1).roll(1).shows("yellow 14; blue 6");
}

#[test]
fn a_ladder_to_the_goal_finishes() {
    classic("yellow 79; blue home").roll(1).emits("moved moved finished game_over").ranks(&[1, 2]);
}

#[test]
fn a_piece_that_begins_on_a_jump_does_not_take_it() {
    let start = |start| Scenario::start("snakes_and_ladders", json!({"start": start, "first": "first_seat"}), 2);
    start(0).shows("yellow home; blue home").roll(1).shows("yellow 38; blue home");
    start(1).shows("yellow 1; blue 1").roll(1).shows("yellow 2; blue 1");
    classic("yellow 98; blue 28").roll(6).shows("yellow 98; blue 28");
}

#[test]
fn a_roll_past_the_goal_stays_or_bounces_onto_any_jump_or_wins() {
    let overshoot = |rule| snakes(json!({"overshoot": rule}), "yellow 96; blue home");
    overshoot("stay").roll(6).emits("dice_lost turn").shows("yellow 96; blue home");
    overshoot("bounce").roll(5).shows("yellow 99; blue home");
    overshoot("bounce").roll(6).shows("yellow 78; blue home");
    overshoot("win").roll(6).ranks(&[1, 2]);
}

#[test]
fn a_ladder_earns_another_roll_unless_ladder_extra_turn_is_off() {
    classic("yellow 3; blue home").roll(1).awaits("yellow");
    snakes(json!({"ladder_extra_turn": false}), "yellow 3; blue home").roll(1).awaits("blue");
}

#[test]
fn with_six_repeats_any_six_earns_a_roll_and_onto_a_ladder_only_one() {
    let repeating = |pieces| snakes(json!({"six_repeats": true}), pieces);
    classic("yellow 2; blue home").roll(6).awaits("blue");
    repeating("yellow 97; blue home").roll(6).roll(6).roll(6).awaits("yellow");
    repeating("yellow 3; blue home").roll(6).shows("yellow 31; blue home").roll(1).awaits("blue");
}

#[test]
fn a_board_of_your_own_takes_the_place_of_the_presets() {
    let board = json!({"squares": 13, "columns": 5, "jumps": [{"from": 2, "to": 11}]});
    snakes(json!({"board": board}), "yellow 1; blue home").roll(1).roll(2).shows("yellow goal; blue home");
}

#[test]
fn moksha_patam_has_ladders_for_virtues_and_snakes_for_vices() {
    let named = |up: bool| {
        let jumps = SnakesPreset::MokshaPatam.board().jumps.into_iter().filter(|jump| (jump.to > jump.from) == up);
        jumps.map(|jump| format!("{} {}", jump.from, jump.name.unwrap())).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(named(true), "12 faith, 51 reliability, 57 generosity, 76 knowledge, 78 asceticism");
    let vices = "41 disobedience, 44 vanity, 49 vulgarity, 52 theft, 58 lying, 62 drunkenness, 69 debt, 73 murder, \
                 84 rage, 92 greed, 95 pride, 99 lust";
    assert_eq!(named(false), vices);
}
