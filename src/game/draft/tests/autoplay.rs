//! What each autoplay mode plays, and what it leaves to the player.

use super::*;
use crate::game::LogAction;
use crate::rules::{Dice, Die, Effect};

impl Harness {
    fn autoplay(&mut self, number: u8, autoplay: Value) -> Result<(), GameError> {
        let autoplay = serde_json::from_value(autoplay).unwrap();
        self.change(|draft| draft.set_autoplay(player(seat(number)), seat(number), autoplay))
    }

    fn with_mode(mut self, mode: &str) -> Self {
        (0..2).for_each(|number| self.autoplay(number, json!({"mode": mode})).unwrap());
        self
    }

    /// Plays to the end. Returns each decision left to the players: what was expected, and the number of choices.
    fn play_out_decisions(&mut self) -> Vec<(Expects, usize)> {
        let mut decisions = Vec::new();
        while let Some(turn) = self.game.turn() {
            decisions.push((turn.expects, self.game.table().choices(&self.game.state.position).len()));
            self.act();
            self.wait_until(0);
        }
        decisions
    }

    fn count(&self, by: By, predicate: impl Fn(&LogAction) -> bool) -> usize {
        self.log.iter().filter(|entry| entry.by == by && predicate(&entry.action)).count()
    }
}

fn parchis(mode: &str) -> Harness {
    Harness::new(json!({}), json!({})).with_mode(mode)
}

#[test]
fn off_leaves_even_a_forced_move_to_the_player() {
    let mut harness = parchis("off");
    assert!(harness.play_out_decisions().contains(&(Expects::Move, 1)));
    assert_eq!(harness.count(By::Auto, |_| true), 0);
}

#[test]
fn forced_plays_the_only_real_choice_and_never_rolls() {
    let mut harness = parchis("forced");
    assert!(!harness.play_out_decisions().contains(&(Expects::Move, 1)));
    assert_eq!(harness.count(By::Auto, |action| matches!(action, LogAction::Roll { .. })), 0);
}

#[test]
fn until_choice_asks_for_nothing_but_real_choices() {
    let decisions = parchis("until_choice").play_out_decisions();
    assert!(!decisions.is_empty() && decisions.iter().all(|&(_, choices)| choices > 1), "{decisions:?}");
}

#[test]
fn pieces_that_stand_together_are_one_choice_but_a_pass_is_another() {
    for (pieces, may_pass, seat_to_play) in
        [([3, 3], false, 1), ([3, 4], false, 0), ([3, 72], false, 1), ([3, 72], true, 0)]
    {
        let terms = json!({"dice": "manual", "position": {"pieces": [pieces, [0, 0]], "turn": 0}});
        let mut harness =
            Harness::new(json!({"pieces": 2, "last_piece_may_pass": may_pass}), terms).with_mode("forced");
        let roll = Play::Roll(Die::new(2).map(Dice::one));
        harness.change(|draft| draft.play(player(seat(0)), 1, roll)).unwrap();
        assert_eq!(harness.seat_to_play(), Some(seat_to_play), "{pieces:?}");
    }
}

#[test]
fn always_plays_the_whole_game_in_runs_of_a_bounded_length() {
    let mut harness = Harness::new(json!({}), json!({}));
    (0..2).for_each(|number| harness.autoplay(number, json!({"mode": "always", "bot": "casual"})).unwrap());
    assert_eq!((harness.status(), harness.check_at), (GameStatus::Active, Some(at(0))));
    harness.wait_until(0);
    assert_eq!((harness.status(), harness.count(By::Auto, |_| true)), (GameStatus::Finished, harness.log.len() - 2));
}

#[test]
fn in_snakes_and_ladders_until_choice_stops_at_each_turns_first_roll_only() {
    let rules = json!({"kind": "snakes_and_ladders", "six_repeats": true});
    let mut harness = Harness::new(rules, json!({})).with_mode("until_choice");
    harness.play_out_decisions();
    for (before, roll) in harness.log[1..].iter().zip(&harness.log[2..]) {
        assert_eq!(roll.by, if before.effects.contains(&Effect::RollAgain) { By::Auto } else { By::Player });
    }
    assert!(harness.count(By::Auto, |_| true) > 0);
}

#[test]
fn turns_that_autoplay_gets_through_alone_do_not_hide_an_absent_player() {
    let mut harness = Harness::new(json!({}), json!({"clock": {"turn_seconds": 60}})).with_mode("until_choice");
    harness.wait_until(DAY);
    assert_eq!((harness.last_action(), harness.times_by(By::Clock).len() <= 5), (json!({"type": "resign"}), true));
}

#[test]
fn a_mode_that_cannot_work_in_this_game_is_rejected_with_a_pointer_to_the_field() {
    for (terms, autoplay, pointer) in [
        (json!({"dice": "manual"}), json!({"mode": "until_choice"}), "/mode"),
        (json!({"rated": true}), json!({"mode": "always"}), "/mode"),
        (json!({}), json!({"mode": "forced", "bot": "casual"}), "/bot"),
    ] {
        let error = Harness::new(json!({}), terms).autoplay(0, autoplay).unwrap_err();
        assert!(matches!(&error, GameError::Invalid(invalid) if invalid.pointer == pointer), "{error}");
    }
}
