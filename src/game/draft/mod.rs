//! A game being changed. Whoever acts, be it a person, a bot, autoplay or a clock, ends up in [`Draft::append`].

mod acting;
mod advancing;
mod mailing;
mod mending;
mod seating;
#[cfg(test)]
mod tests;
mod timing;

use uuid::Uuid;

pub use self::acting::Play;
pub use self::advancing::LONGEST_LOG;
use self::timing::Schedule;
use super::{
    Action, By, ClockState, Context, Entry, Game, GameEvent, Metadata, Notice, Occupant, Refusal, State, Terms,
};
use crate::rules::{Effect, Invalid, Seat};

/// A loaded game and what has been done to it since. Dropping it discards all of that.
pub struct Draft {
    game: Game,
    context: Context,
    entries: Vec<Entry>,
    events: Vec<GameEvent>,
    changed: bool,
    /// Whether the timer that woke the game has been seen to, and may be put back.
    woken: bool,
    /// Whether its player acted by a mailed reply, and so sees nothing of what comes of it.
    is_reply: bool,
}

/// A finished draft: everything that one commit writes.
pub struct Change {
    pub game: Game,
    pub context: Context,
    pub entries: Vec<Entry>,
    pub notices: Vec<Notice>,
    pub schedule: Schedule,
    /// Whether there is anything to write.
    pub is_new: bool,
}

impl Draft {
    pub fn of(mut game: Game, context: Context) -> Self {
        game.clocks.unpause(context.now);
        Self { game, context, entries: Vec::new(), events: Vec::new(), changed: false, woken: false, is_reply: false }
    }

    /// A new game, with its entry 0.
    pub fn create(
        id: Uuid,
        metadata: Metadata,
        terms: Terms,
        occupants: Vec<Occupant>,
        context: Context,
    ) -> Result<Self, Invalid> {
        let at = context.now;
        terms.check(&occupants, at)?;
        let state = State::created(&terms, occupants.clone(), at)?;
        let clocks = ClockState::at_rest(occupants.len());
        let action = Action::Created { terms: Box::new(terms.clone()), seats: occupants };
        let mut draft = Self::of(Game { id, metadata, terms, state, clocks }, context);
        draft.entries.push(Entry { seq: 0, at, seat: None, by: By::Server, action, effects: Vec::new() });
        draft.changed = true;
        draft.greet_everyone();
        Ok(draft)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_changed(&self) -> bool {
        self.changed
    }

    /// Announces a player's turn again, if it got no notice because they were not yet listening and the game has moved
    /// on from `known_seq`. The game is saved either way, so that a change that was loaded earlier has to start again.
    pub fn announce_missed_turn(&mut self, player: Uuid, known_seq: Option<u32>) {
        self.changed = !self.game.state.status.is_over();
        let Game { state, clocks, .. } = &mut self.game;
        if let Some(turn) = &mut clocks.turn
            && state.occupants[turn.seat.index()].holder() == Some(player)
            && known_seq != Some(state.seq)
            && !(turn.notified || turn.acted || turn.owed_mail.is_some())
        {
            turn.announced = false;
        }
    }

    pub fn finish(mut self) -> Change {
        self.announce_turn();
        self.owe_mail();
        let schedule = self.schedule();
        let (seq, at) = (self.game.state.seq, self.context.now);
        let notices = self.events.into_iter().map(|event| Notice { seq, at, event }).collect();
        Change {
            game: self.game,
            context: self.context,
            entries: self.entries,
            notices,
            schedule,
            is_new: self.changed,
        }
    }

    fn append(&mut self, seat: Option<Seat>, by: By, action: Action) -> Result<(), Refusal> {
        let (game, at) = (&mut self.game, self.context.now);
        let effects = game.state.apply(&game.terms.table, seat, &action, at)?;
        if let Some(turn) = game.clocks.turn.as_mut().filter(|turn| by == By::Player && seat == Some(turn.seat)) {
            turn.acted = true;
        }
        if matches!(action, Action::Started) {
            self.events.push(GameEvent::Started);
        }
        if game.state.status.is_over() {
            game.pass_clock(None, &self.context);
            self.events.push(GameEvent::Over);
        } else if let Some(next) = effects.iter().rev().find_map(turn_begun) {
            game.pass_clock(Some(next), &self.context);
        }
        self.entries.push(Entry { seq: game.state.seq, at, seat, by, action, effects });
        self.changed = true;
        Ok(())
    }

    /// Tells of the person that the game has come to wait for, if anyone is listening: most turns need no notice.
    fn announce_turn(&mut self) {
        if !self.changed || self.has_steps_left() {
            return;
        }
        let deadline = self.game.deadline(&self.context);
        let Some(turn) = &mut self.game.clocks.turn else { return };
        let (seat, announced) = (turn.seat, std::mem::replace(&mut turn.announced, true));
        let holder = self.game.state.occupants[seat.index()].holder();
        let Some(person) = holder.and_then(|id| self.context.person(id)) else { return };
        if !announced && (person.wants_notices || person.by_mail) {
            turn.notified = true;
            self.events.push(GameEvent::TurnStarted { seat, deadline });
        } else if person.by_mail && !self.entries.is_empty() {
            self.events.push(GameEvent::TurnGoesOn { seat });
        }
    }
}

fn turn_begun(effect: &Effect) -> Option<Seat> {
    match effect {
        Effect::Turn { seat } => Some(*seat),
        _ => None,
    }
}
