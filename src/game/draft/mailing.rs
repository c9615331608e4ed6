//! A mail player's clock stands still from each decision until its mail has been handed over.

use uuid::Uuid;

use super::Draft;
use crate::game::clock_state::OwedMail;
use crate::game::{Action, By, DiceSource, Entry, Game, GameEvent};
use crate::rules::Seat;

impl Game {
    /// Whether the clock waits for the mail of the decision that followed entry `seq`.
    pub fn owes_mail(&self, seq: u32) -> bool {
        self.owed_mail().is_some_and(|owed| owed.seq == seq)
    }

    pub fn owes_any_mail(&self) -> bool {
        self.owed_mail().is_some()
    }

    /// Whether the decision whose mail is owed has been shown to its player already.
    pub fn is_on_screen(&self) -> bool {
        self.owed_mail().is_some_and(|owed| owed.is_on_screen)
    }

    /// The first seat that a player sits in or is invited to.
    pub fn seat_of(&self, player: Uuid) -> Option<Seat> {
        self.occupants()
            .find(|(_, occupant)| occupant.player_id.or(occupant.invited_id) == Some(player))
            .map(|(seat, _)| seat)
    }

    fn owed_mail(&self) -> Option<OwedMail> {
        self.clocks.turn.as_ref()?.owed_mail
    }
}

impl Draft {
    /// The mail of the decision at `seq` has been handed over, or is not wanted after all.
    pub fn settle_mail(&mut self, seq: u32) {
        if self.game.owes_mail(seq) {
            self.game.clocks.resume_clock(self.context.now);
            self.changed = true;
        }
    }

    pub fn note_reply(&mut self) {
        self.is_reply = true;
    }

    /// Has a decision mailed that was announced before its player played by mail.
    pub fn remail(&mut self, player: Uuid) {
        let Some(seat) = self.game.clocks.turn.as_ref().filter(|turn| turn.announced).map(|turn| turn.seat) else {
            return;
        };
        let is_theirs = self.game.occupant(seat).holder() == Some(player) && !self.has_steps_left();
        if is_theirs && self.is_mailed(seat) && !self.game.owes_mail(self.game.state.seq) {
            self.events.push(GameEvent::TurnGoesOn { seat });
            self.changed = true;
        }
    }

    pub(super) fn owe_mail(&mut self) {
        let Some(&(GameEvent::TurnStarted { seat, .. } | GameEvent::TurnGoesOn { seat })) = self.events.last() else {
            return;
        };
        let is_own_play = |entry: &Entry| {
            let is_play = matches!(entry.action, Action::Roll { .. } | Action::Move { .. } | Action::Pass);
            is_play && entry.by == By::Player && entry.seat == Some(seat)
        };
        let (is_owed, is_on_screen) =
            (self.is_mailed(seat), !self.is_reply && self.entries.first().is_some_and(is_own_play));
        if let Some(turn) = self.game.clocks.turn.as_mut().filter(|_| is_owed) {
            let since = turn.owed_mail.map_or(self.context.now, |earlier| earlier.since);
            turn.owed_mail = Some(OwedMail { seq: self.game.state.seq, since, is_on_screen });
        }
    }

    /// Manual dice cannot be typed into a mail, so those games send none.
    fn is_mailed(&self, seat: Seat) -> bool {
        let person = self.game.occupant(seat).holder().and_then(|id| self.context.person(id));
        person.is_some_and(|person| person.by_mail) && self.game.terms.dice == DiceSource::Server
    }
}
