//! The clock of a player who plays by mail, and the JSON that it is stored as.

use super::*;

impl Harness {
    /// Seat 0 switches to playing by mail ten seconds into a turn of sixty.
    fn switched_to_mail() -> Self {
        let mut harness = Self::with_clock(json!({"turn_seconds": 60}));
        harness.wait_until(10);
        harness.context.people[0].by_mail = true;
        harness.edit(|draft| draft.mail_current_decision(player(seat(0))));
        harness
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Draft)) {
        let mut draft = Draft::new(self.game.clone(), self.context.clone());
        edit(&mut draft);
        self.commit(draft);
    }

    fn decision_notices(&self) -> usize {
        self.events.iter().filter(|(_, event)| *event == GameEvent::NextDecision { seat: seat(0) }).count()
    }
}

#[test]
fn the_clock_is_on_hold_until_the_mail_of_the_newest_decision_is_sent() {
    let mut harness = Harness::switched_to_mail();
    let first = harness.game.state.seq;
    harness.wait_until(100);
    harness.act();
    harness.edit(|draft| draft.clear_pending_mail(first));
    harness.wait_until(200);
    harness.edit(|draft| draft.clear_pending_mail(first + 1));
    harness.wait_until(210);
    assert_eq!((harness.deadline(), harness.decision_notices()), (Some(250), 2));
}

#[test]
fn a_decision_whose_mail_is_pending_is_not_mailed_again() {
    let mut harness = Harness::switched_to_mail();
    harness.edit(|draft| draft.mail_current_decision(player(seat(0))));
    harness.change(Draft::wake).unwrap();
    assert_eq!(harness.decision_notices(), 1);
}

#[test]
fn a_decision_is_on_screen_after_a_request_but_not_after_a_reply() {
    for is_reply in [false, true] {
        let mut harness = Harness::switched_to_mail();
        harness.edit(|draft| {
            if is_reply {
                draft.mark_as_mail_reply();
            }
            draft.play(player(seat(0)), 1, Play::Roll(None)).unwrap();
        });
        assert_eq!((harness.game.is_mail_pending(2), harness.game.is_decision_on_screen()), (true, !is_reply));
    }
}

#[test]
fn holds_and_their_notices_keep_the_json_names_of_the_first_release() {
    let mut clocks = Harness::switched_to_mail().game.clocks;
    clocks.turn.as_mut().unwrap().exempt_ms = 5;
    let turn = &json!(clocks)["turn"];
    assert_eq!(turn["owed_mail"], json!({"seq": 1, "since": at(10), "is_on_screen": false}));
    assert_eq!(turn["excused_ms"], 5);
    assert_eq!(json!(GameEvent::NextDecision { seat: seat(0) }), json!({"type": "turn_goes_on", "seat": 0}));
}
