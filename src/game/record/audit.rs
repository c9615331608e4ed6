//! Checking a record: its log by the engine, its dice by the seed, and its heading by the log.

use serde_json::json;

use super::{Record, RecordError, RecordSeat};
use crate::game::{
    Action, By, DiceSource, Entry, LONGEST_LOG, Occupant, RULES_VERSION, Replay, Seed, StopReason, Terms,
};

pub(super) struct Audit {
    heading: Record,
    replay: Replay,
    seed: Option<Seed>,
    /// For each seat, the last entry that changed who is in it.
    seated_at: Vec<u32>,
}

impl Audit {
    pub fn begin(heading: Record, first: &Entry) -> Result<Self, RecordError> {
        let replay = Replay::begin(first)?;
        let terms = &replay.terms;
        require((1..=RULES_VERSION).contains(&terms.rules_version), 0, "this program does not know its rules_version")?;
        require(first.by == By::Server, 0, "only the server creates a game")?;
        require(*terms.table.rules() == heading.rules, 0, "its rules are not those at the head of the record")?;
        let seed = committed_seed(&heading, terms)?;
        Ok(Self { heading, seated_at: vec![0; replay.state.occupants.len()], replay, seed })
    }

    pub fn step(&mut self, entry: &Entry) -> Result<(), RecordError> {
        // An entry that is out of place is reported as that, not by what it says.
        if entry.seq == self.replay.state.seq + 1 {
            require(entry.seq <= self.heading.seq, entry.seq, "it comes after the record's last seq")?;
            self.check_dice(entry)?;
        }
        let may_act = self.may_act(entry);
        self.replay.step(entry)?;
        require(may_act, entry.seq, "its `by` names somebody who could not have done that")?;
        match (&entry.action, entry.seat) {
            (Action::Joined { .. } | Action::Left | Action::Replaced { .. }, Some(seat)) => {
                self.seated_at[seat.index()] = entry.seq;
            }
            // Before any die, so that a changed salt is not reported as a changed die.
            (Action::Started, _) => self.check_salts()?,
            (&Action::Stopped { reason }, _) => self.check_stop(entry, reason)?,
            _ => {}
        }
        Ok(())
    }

    fn check_dice(&self, entry: &Entry) -> Result<(), RecordError> {
        let (Some(seed), Action::Roll { dice }) = (&self.seed, &entry.action) else { return Ok(()) };
        let fair = seed.roll(self.heading.game_id, &self.replay.state, dice.len());
        if *dice == fair {
            return Ok(());
        }
        Err(unsound(entry.seq, format!("its dice are {}, but the seed gives {}", json!(dice), json!(fair))))
    }

    fn may_act(&self, entry: &Entry) -> bool {
        let Replay { terms, state } = &self.replay;
        let Some(occupant) = entry.seat.and_then(|seat| state.occupants.get(seat.index())) else {
            return entry.by == By::Server;
        };
        let opening = terms.table.turn(&state.position).is_some_and(|turn| turn.opening);
        match entry.action {
            Action::Roll { .. } if opening && terms.dice == DiceSource::Server => entry.by == By::Server,
            Action::Roll { .. } | Action::Move { .. } | Action::Pass => match entry.by {
                By::Bot => occupant.bot.is_some(),
                By::Player | By::Auto => occupant.bot.is_none(),
                By::Clock => occupant.bot.is_none() && terms.clock.is_some(),
                By::Server => false,
            },
            _ => !matches!(entry.by, By::Bot | By::Auto),
        }
    }

    /// Or a game could be cut short at the moment when the wrong player led.
    fn check_stop(&self, entry: &Entry, reason: StopReason) -> Result<(), RecordError> {
        let is_due = match reason {
            StopReason::TimeUp => self.replay.terms.ends_at.is_some_and(|end| end <= entry.at),
            StopReason::LogFull => entry.seq + 1 >= LONGEST_LOG,
        };
        require(is_due, entry.seq, "it stops the game for a reason that does not hold")
    }

    fn check_salts(&self) -> Result<(), RecordError> {
        let Some(fairness) = &self.heading.fairness else { return Ok(()) };
        let occupants = &self.replay.state.occupants;
        require(fairness.salts.len() == occupants.len(), 0, "the record does not have one salt for each of its seats")?;
        match occupants.iter().map(Occupant::salt).zip(&fairness.salts).position(|(logged, listed)| logged != listed) {
            Some(seat) => Err(unsound(self.seated_at[seat], format!("the salt of seat {seat} is not the record's"))),
            None => Ok(()),
        }
    }

    /// The heading and the game that the entries amount to, if they agree.
    pub fn end(self) -> Result<(Record, Replay), RecordError> {
        let (heading, Replay { terms, state }) = (&self.heading, &self.replay);
        let cut_short = format!("it is missing: the log stops short of the record's seq, {}", heading.seq);
        require(state.seq == heading.seq, state.seq + 1, &cut_short)?;
        if !state.status.is_over() {
            let ended = heading.status.is_over() || self.seed.is_some();
            require(!ended, state.seq + 1, "it is missing: the record is of a game that is over, but the log is not")?;
        } else if heading.fairness.is_some() {
            require(self.seed.is_some(), state.seq, "it ends the game, but the record does not reveal the seed")?;
        }
        let otherwise = format!("it leaves the game {}, not {}", state.status.as_str(), heading.status.as_str());
        require(state.status == heading.status, state.seq, &otherwise)?;
        self.check_salts()?;
        require(heading.seats.len() == state.occupants.len(), 0, "its seats are not those at the head of the record")?;
        let logged = RecordSeat::all(&terms.table, state);
        logged.iter().zip(&heading.seats).try_for_each(|(logged, listed)| self.check_seat(logged, listed))?;
        Ok((self.heading, self.replay))
    }

    fn check_seat(&self, logged: &RecordSeat, listed: &RecordSeat) -> Result<(), RecordError> {
        let seat = logged.seat;
        let sitter = |seat: &RecordSeat| (seat.seat, seat.colour, seat.player_id, seat.bot);
        let stranger = format!("it does not seat the player that the record lists for seat {seat}");
        require(sitter(logged) == sitter(listed), self.seated_at[seat.index()], &stranger)?;
        let result = format!("it does not leave seat {seat} with the pieces, rank and balance that the record lists");
        require(logged == listed, self.replay.state.seq, &result)
    }
}

/// The record's seed, if it has one, once it is known to be the one promised in entry 0.
fn committed_seed(heading: &Record, terms: &Terms) -> Result<Option<Seed>, RecordError> {
    let fairness = heading.fairness.as_ref();
    let committed = terms.commitment.as_ref();
    let server_rolls = terms.dice == DiceSource::Server;
    require(committed.is_some() == server_rolls, 0, "server dice have a commitment, and manual dice have none")?;
    require(committed == fairness.map(|listed| &listed.commitment), 0, "its commitment is not the record's")?;
    let Some(revealed) = fairness.and_then(|fairness| fairness.seed.as_ref()) else { return Ok(None) };
    let seed = hex::FromHex::from_hex(revealed).map(Seed).ok().filter(|seed| Some(&seed.commitment()) == committed);
    seed.map(Some).ok_or_else(|| unsound(0, "its commitment is not the SHA-256 of the record's seed"))
}

fn require(holds: bool, seq: u32, otherwise: &str) -> Result<(), RecordError> {
    if holds { Ok(()) } else { Err(unsound(seq, otherwise)) }
}

fn unsound(seq: u32, detail: impl Into<String>) -> RecordError {
    RecordError::Unsound { seq, detail: detail.into() }
}
