//! Partners.

use crate::rules::tests::scenario::*;

fn pairs(pieces: &str) -> Scenario {
    parchis(json!({"pairs": true}), pieces)
}

#[test]
fn partners_sit_opposite_on_every_board() {
    for (seats, partners) in [(4, "2301"), (6, "345012"), (8, "45670123")] {
        let table = Scenario::start("parchis", json!({"pairs": true}), seats).table;
        assert_eq!(table.seats().map(|seat| table.partner(seat).unwrap().to_string()).collect::<String>(), partners);
    }
}

#[test]
fn a_partner_is_another_colour_whose_barrier_blocks_and_with_whom_you_form_none() {
    pairs("yellow 10 20; blue home home; red 12 12; green home home").roll(4).offers("20>24");
    pairs("yellow 10 12; blue home home; red 12 home; green home home").roll(6).offers("10>16 12>18");
}

#[test]
fn partners_capture_each_other_unless_partner_capture_is_off() {
    let pieces = "yellow 10; blue home; red 14; green home";
    pairs(pieces).roll(4).play("10>14").shows("yellow 14; blue home; red home; green home");
    let friendly = parchis(json!({"pairs": true, "partner_capture": false}), pieces);
    friendly.roll(4).play("10>14").shows("yellow 14; blue home; red 14; green home").awaits("blue");
}

#[test]
fn a_partner_on_your_full_start_is_captured_only_with_partner_capture() {
    let five = |partner_capture| {
        let options = json!({"pairs": true, "start_capture": true, "partner_capture": partner_capture});
        parchis(options, "yellow home 20; blue home home; red 5 5; green home home").roll(5)
    };
    five(true).offers("home>5");
    five(false).offers("20>25");
}

#[test]
fn a_seat_whose_pieces_are_in_moves_its_partners_from_the_bonus_in_hand_onwards() {
    let game = pairs("yellow c2; blue home; red 40; green home").roll(6).play("c2>goal").offers("40>50").play("40>50");
    let game = game.awaits("yellow").roll(1).play("50>51").roll(1).roll(1).play("51>52").roll(1);
    game.awaits("yellow").roll(2).offers("52>54");
}

#[test]
fn the_pair_finishes_when_both_colours_have_and_shares_its_rank() {
    let game = pairs("yellow goal; blue goal; red c7; green home").roll(1).play("c7>goal");
    game.emits("moved finished finished game_over").ranks(&[1, 2, 1, 2]);
}

#[test]
fn resigning_takes_the_whole_pair_out() {
    let game = pairs("yellow 10; blue home; red 40; green home").resign("red");
    game.shows("yellow home; blue home; red home; green home").ranks(&[2, 1, 2, 1]);
}
