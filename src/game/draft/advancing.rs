//! What a game does by itself: starting, the opening rolls, bots, autoplay, and the turns that a clock plays.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Draft;
use crate::bots::Bot;
use crate::game::{Action, AutoplayMode, By, Refusal, Status, StopReason};
use crate::rules::{self, Expects, Rules, Turn};

/// The most entries that a log may have.
pub const LONGEST_LOG: u32 = 100_000;
/// The most entries that a game adds by itself in one commit. A worker plays the rest.
const LONGEST_RUN: usize = 200;

/// The next thing that a game does by itself.
enum Step {
    Start,
    Stop(StopReason),
    Roll(Turn, By),
    Move(Turn, By, Chooser),
}

#[derive(Clone, Copy, PartialEq)]
enum Chooser {
    /// There is only one real choice.
    Nobody,
    Bot(Bot),
}

impl Draft {
    /// Plays on until a person has something to decide, or the draft holds `most_entries` automatic entries. Only the
    /// expert bot takes time, and it makes at most `decisions`, so with none this is quick enough for any thread.
    /// True if it stopped for the expert.
    pub fn advance(&mut self, most_entries: usize, mut decisions: u32) -> Result<bool, Refusal> {
        let mut automatic = self.automatic_entries();
        while let Some(step) = self.next_step().filter(|_| self.entries.len() < LONGEST_RUN) {
            if matches!(step, Step::Roll(_, by) | Step::Move(_, by, _) if is_automatic(by)) {
                if automatic >= most_entries {
                    break;
                }
                automatic += 1;
            }
            if matches!(step, Step::Move(.., Chooser::Bot(Bot::Expert))) {
                let Some(left) = decisions.checked_sub(1) else { return Ok(true) };
                decisions = left;
            }
            self.take(step)?;
        }
        Ok(false)
    }

    /// How many of the draft's entries were made by bots, autoplay and clocks.
    pub fn automatic_entries(&self) -> usize {
        self.entries.iter().filter(|entry| is_automatic(entry.by)).count()
    }

    pub fn has_steps_left(&self) -> bool {
        self.next_step().is_some()
    }

    fn next_step(&self) -> Option<Step> {
        let (game, now) = (&self.game, self.context.now);
        let time_up = game.terms.ends_at.is_some_and(|end| end <= now);
        if game.state.status == Status::Waiting {
            let ready = game.state.is_full() && game.terms.starts_at.is_none_or(|start| start <= now);
            return ready.then_some(Step::Start);
        }
        let turn = game.turn()?;
        if time_up {
            return Some(Step::Stop(StopReason::TimeUp));
        }
        // The entry that stops the game is the last that fits.
        if game.state.seq + 2 >= LONGEST_LOG {
            return Some(Step::Stop(StopReason::LogFull));
        }
        let clocks = game.clocks.turn.as_ref()?;
        let autoplay = game.clocks.seats[turn.seat.index()].autoplay;
        let (by, bot) = match game.occupant(turn.seat).bot {
            _ if turn.opening => return game.metadata.seed.is_some().then_some(Step::Roll(turn, By::Server)),
            Some(bot) => (By::Bot, Some(bot)),
            None if clocks.timed_out => (By::Clock, Some(Bot::Casual)),
            None => match autoplay.mode {
                AutoplayMode::Off => return None,
                AutoplayMode::Forced | AutoplayMode::UntilChoice => (By::Auto, None),
                AutoplayMode::Always => (By::Auto, Some(autoplay.bot.unwrap_or(Bot::Expert))),
            },
        };
        if turn.expects == Expects::Roll {
            // In a game with no choices, the first roll of a turn is all that a player has left to do.
            let is_players_part = matches!(game.table().rules(), Rules::SnakesAndLadders(_)) && !clocks.acted;
            let rolls = bot.is_some() || (autoplay.mode == AutoplayMode::UntilChoice && !is_players_part);
            return rolls.then_some(Step::Roll(turn, by));
        }
        let forced = !turn.may_pass && game.table().choices(&game.state.position).len() == 1;
        Some(Step::Move(turn, by, if forced { Chooser::Nobody } else { Chooser::Bot(bot?) }))
    }

    fn take(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Start => self.append(None, By::Server, Action::Started),
            Step::Stop(reason) => self.append(None, By::Server, Action::Stopped { reason }),
            Step::Roll(turn, by) => self.append(Some(turn.seat), by, Action::Roll { dice: self.dice(turn, None)? }),
            Step::Move(turn, by, chooser) => self.append(Some(turn.seat), by, self.choose(chooser)),
        }
    }

    fn choose(&self, chooser: Chooser) -> Action {
        let (table, position) = (self.game.table(), &self.game.state.position);
        let Chooser::Bot(bot) = chooser else {
            let only = table.choices(position)[0];
            return Action::Move { piece: only.piece, steps: only.steps };
        };
        // A bot's whims come from what everyone can see, never from the seed.
        let whim = self.game.id.as_u64_pair().1 ^ u64::from(self.game.state.seq);
        match bot.choose(table, position, &mut Xoshiro256PlusPlus::seed_from_u64(whim)) {
            rules::Action::Move { piece, steps } => Action::Move { piece, steps },
            _ => Action::Pass,
        }
    }
}

fn is_automatic(by: By) -> bool {
    matches!(by, By::Bot | By::Auto | By::Clock)
}
