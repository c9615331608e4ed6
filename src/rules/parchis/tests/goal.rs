//! Reaching the goal, and its bonus.

use crate::rules::tests::scenario::*;

fn entry(goal_entry: &str, pieces: &str) -> Scenario {
    parchis(json!({"goal_entry": goal_entry}), pieces)
}

#[test]
fn the_goal_takes_an_exact_roll_and_earns_ten() {
    let game = standard("yellow c5 c6 10; red home home home").roll(3).offers("c5>goal 10>13");
    game.forbids(1, 3, "overshoot").play("c5>goal").offers("10>20").forbids(0, 10, "in_goal");
}

#[test]
fn the_goal_holds_any_number_of_pieces() {
    standard("yellow goal goal c7; red home home home").roll(1).play("c7>goal").ranks(&[1, 2]);
}

#[test]
fn goal_bonus_may_be_nothing() {
    parchis(json!({"goal_bonus": 0}), "yellow c7 10; red home home").roll(1).play("c7>goal").emits("moved turn");
}

#[test]
fn with_goal_extra_roll_the_goal_earns_a_roll_and_with_a_six_still_only_one() {
    let game = parchis(json!({"goal_extra_roll": true}), "yellow c2 c7 10; red home home home");
    game.clone().roll(1).play("c7>goal").play("10>20").awaits("yellow");
    game.roll(6).play("c2>goal").play("10>20").roll(2).play("20>22").awaits("red");
}

#[test]
fn a_roll_that_is_no_six_resets_the_count_of_sixes() {
    let game = parchis(json!({"goal_extra_roll": true, "goal_bonus": 0}), "yellow c7 10; red home home");
    game.roll(6).play("10>16").roll(6).play("16>22").roll(1).play("c7>goal").roll(6).offers("22>28");
}

#[test]
fn with_bounce_a_die_counts_back_from_the_goal_maybe_to_where_it_began() {
    entry("bounce", "yellow c6 c7; red home home").roll(4).offers("c6>c6 c7>c5");
    let game = entry("bounce", "yellow c6; red home").roll(5).play("c6>c5");
    assert_eq!(json!(game.effects[0])["path"], json!([71, 72, 71, 70, 69]));
}

#[test]
fn a_bounce_may_not_pass_a_barrier_on_its_way_back_or_leave_the_corridor() {
    entry("bounce", "yellow c7 c6 c6 10; red home home home home").roll(4).forbids(0, 4, "own_barrier");
    let twelve = parchis(json!({"goal_entry": "bounce", "six_counts": 12}), "yellow c3 c4; red home home");
    twelve.roll(6).offers("c3>c1").forbids(1, 12, "leaves_corridor");
}

#[test]
fn with_any_a_die_that_overshoots_enters() {
    entry("any", "yellow c6; red home").roll(4).offers("c6>goal");
}

#[test]
fn a_bonus_is_always_exact() {
    for goal_entry in ["bounce", "any"] {
        entry(goal_entry, "yellow c7 c1; red home home").roll(1).play("c7>goal").emits("moved bonus bonus_lost turn");
    }
}

#[test]
fn with_goal_bonus_jumps_the_ten_passes_every_barrier_but_your_own() {
    let bonus = |jumps, pieces| parchis(json!({"goal_bonus_jumps": jumps}), pieces).roll(1).play("c7>goal");
    bonus(false, "yellow c7 10 30; red 14 14 home").offers("30>40");
    bonus(true, "yellow c7 10 30; red 14 14 home").offers("10>20 30>40");
    bonus(true, "yellow c7 10 14 14; red home home home home").offers("14>24");
}
