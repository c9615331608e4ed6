//! A game, as it is told to one of its seats.

use super::time;
use crate::game::{Action, By, Context, Entry, Game, Status};
use crate::present::Language;
use crate::present::mail::sheet::{Block, Board, Choice};
use crate::present::mail::{Answer, Sheet};
use crate::present::narration::Narrator;
use crate::rules::{Effect, Expects, GameKind, Seat};

const MOST_TURNS_TOLD: usize = 24;

pub struct Seated<'a> {
    pub game: &'a Game,
    pub context: &'a Context,
    pub seat: Seat,
    pub language: Language,
    /// The end of the log.
    pub recent: &'a [Entry],
    /// Where the game can be watched and replayed.
    pub watch_url: String,
}

impl Seated<'_> {
    /// The same in every mail of a game, because some clients begin a new thread when it changes.
    pub fn subject(&self) -> String {
        let (narrator, title) = (self.narrator(), self.title());
        let others = self.game.table().seats().filter(|&seat| seat != self.seat);
        let others = narrator.list(others.map(|seat| narrator.player(seat)));
        say!(self.language, "{title} with {others}", "{title} con {others}")
    }

    /// What the seat has to decide now.
    pub fn decision(&self) -> Sheet {
        let (language, name) = (self.language, self.narrator().player(self.seat));
        let (position, _) = self.position();
        let resign = Choice::new(Answer::Resign, language.pick("Resign", "Abandonar"));
        Sheet::new(language, say!(language, "Your turn, {name}", "Te toca, {name}"))
            .with(self.in_hand())
            .with([self.board(), Block::Choices(self.choices()), Block::HowToReply(self.how_to_reply())])
            .with(self.deadline())
            .with(self.story())
            .with([position, self.watch(), Block::Choices(vec![resign])])
    }

    /// Where the game stands, with nothing to choose but, if it is `offered`, a rematch.
    pub fn standing(&self, offered: bool) -> Sheet {
        let (language, (position, now)) = (self.language, self.position());
        let heading = match (self.game.state.status, self.game.table().rank(&self.game.state.position, self.seat)) {
            (Status::Finished, Some(1)) => say!(language, "You have won!", "¡Has ganado!"),
            _ => self.subject(),
        };
        let is_due = self.game.turn().is_some_and(|turn| turn.seat == self.seat);
        let due =
            say!(language, "Your choices are in our newest mail.", "Tus opciones están en nuestro último correo.");
        let rematch = [
            Block::Choices(vec![Choice::new(Answer::Rematch, language.pick("Play a rematch", "Jugar la revancha"))]),
            Block::HowToReply(say!(language, "Or reply “rematch”.", "O responde «revancha».")),
        ];
        Sheet::new(language, heading)
            .text(now)
            .with(is_due.then_some(Block::Text(due)))
            .with([self.board()])
            .with(rematch.into_iter().filter(|_| offered && self.game.state.status == Status::Finished))
            .with([self.watch()])
            .with(self.story())
            .with([position])
    }

    pub(super) fn title(&self) -> &'static str {
        match self.game.table().rules().kind() {
            GameKind::Parchis => "Parchís",
            _ => self.language.pick("Snakes and Ladders", "Serpientes y escaleras"),
        }
    }

    /// One who also knows the invited by name.
    pub(super) fn narrator(&self) -> Narrator<'_> {
        let mut names = Narrator::of(self.game, self.context, self.language).names().to_vec();
        for (name, occupant) in names.iter_mut().zip(&self.game.state.occupants) {
            if let Some(invited) = occupant.invited_id.and_then(|id| self.context.person(id)) {
                name.clone_from(&invited.name);
            }
        }
        Narrator::new(self.game.table(), &names, self.language).brief()
    }

    pub(super) fn board(&self) -> Block {
        let moves_a_piece = |entry: &&Entry| entry.effects.iter().any(|effect| matches!(effect, Effect::Moved { .. }));
        Block::Board(Box::new(Board {
            table: self.game.table().clone(),
            position: self.game.state.position,
            names: self.narrator().names().to_vec(),
            last: self.recent.iter().rfind(moves_a_piece).map(|entry| entry.effects.clone()).unwrap_or_default(),
            in_play: self.game.state.status == Status::Active,
        }))
    }

    fn in_hand(&self) -> Option<Block> {
        let (language, turn) = (self.language, self.game.turn().filter(|turn| turn.expects == Expects::Move)?);
        let dice = self.narrator().dice(turn.dice);
        Some(Block::Text(match turn.bonus {
            None => say!(language, "You have {dice} to play.", "Tienes que jugar {dice}."),
            Some(steps) if dice.is_empty() => {
                say!(language, "You have a bonus of {steps} to play.", "Te cuentas {steps}.")
            }
            Some(steps) => say!(
                language,
                "You have a bonus of {steps} to play, and then {dice}.",
                "Te cuentas {steps}, y después juegas {dice}."
            ),
        }))
    }

    fn choices(&self) -> Vec<Choice> {
        let (narrator, Some(turn)) = (self.narrator(), self.game.turn()) else { return Vec::new() };
        if turn.expects == Expects::Roll {
            return vec![Choice::new(Answer::Roll, self.language.pick("Roll", "Tirar"))];
        }
        let moves = self.game.table().choices(&self.game.state.position);
        let moves =
            (1..).zip(moves.iter()).map(|(number, next)| Choice::new(Answer::Choice(number), narrator.choice(next)));
        moves.chain(turn.may_pass.then(|| Choice::new(Answer::Pass, narrator.pass()))).collect()
    }

    fn how_to_reply(&self) -> String {
        let language = self.language;
        match self.game.turn() {
            Some(turn) if turn.expects == Expects::Roll => say!(language, "Or reply “roll”.", "O responde «tirar»."),
            Some(turn) if turn.may_pass => say!(
                language,
                "Or reply with just the number of your choice, or “pass”.",
                "O responde solo con el número de tu opción, o con «pasar»."
            ),
            _ => say!(
                language,
                "Or reply with just the number of your choice.",
                "O responde solo con el número de tu opción."
            ),
        }
    }

    fn deadline(&self) -> Option<Block> {
        let (language, deadline) = (self.language, self.game.deadline(self.context)?);
        let (moment, left) =
            (time::moment(deadline, language), time::span((deadline - self.context.now).num_seconds(), language));
        let then = match (self.game.timeout_forfeits(), self.game.table().partner(self.seat)) {
            (false, _) => language.pick("a bot plays this turn for you", "un bot jugará este turno por ti"),
            (true, None) => language.pick("you lose the game", "perderás la partida"),
            (true, Some(_)) => language.pick("you lose your seat", "perderás tu puesto"),
        };
        Some(Block::Text(say!(
            language,
            "Answer by {moment}, in about {left}. After that, {then}.",
            "Tienes hasta el {moment} (quedan {left}). Después, {then}."
        )))
    }

    /// What has happened from the seat's last decision on, a turn to a line.
    fn story(&self) -> Option<Block> {
        let is_own = |entry: &Entry| entry.seat == Some(self.seat) && matches!(entry.by, By::Player | By::Clock);
        let first = self.recent.iter().rposition(|entry| is_own(entry) || entry.action == Action::Started)?;
        let is_handover = |effect: &Effect| matches!(effect, Effect::Turn { .. });
        let (narrator, has_started) = (self.narrator(), self.game.state.status != Status::Waiting);
        let tell = |entry: &Entry| {
            let effects = entry.effects.iter().filter(|effect| !is_handover(effect)).cloned().collect();
            narrator.entry(&Entry { effects, ..entry.clone() })
        };
        let turns = self.recent[first..].split_inclusive(|entry| entry.effects.iter().any(is_handover));
        let skipped = turns.clone().count().saturating_sub(MOST_TURNS_TOLD);
        let told = turns.enumerate().filter(|&(number, _)| number == 0 || number >= skipped);
        let mut turns: Vec<_> = told.map(|(_, turn)| turn.iter().map(tell).collect::<Vec<_>>().join(" ")).collect();
        if skipped > 0 {
            turns.insert(1, "…".into());
        }
        has_started.then(|| Block::List(self.language.pick("What has happened", "Qué ha pasado"), turns))
    }

    /// Each seat's pieces, and what the game waits for or how it ended.
    fn position(&self) -> (Block, String) {
        let mut lines: Vec<_> = self.narrator().state(&self.game.state).lines().map(str::to_owned).collect();
        let now = lines.pop().unwrap_or_default();
        (Block::List(self.language.pick("The position", "La posición"), lines), now)
    }

    fn watch(&self) -> Block {
        let (english, spanish) = match self.game.state.status {
            Status::Waiting | Status::Active => ("Watch the game", "Ver la partida"),
            Status::Finished | Status::Aborted => ("Watch the replay", "Ver la repetición"),
        };
        Block::Link(self.language.pick(english, spanish), self.watch_url.clone())
    }
}
