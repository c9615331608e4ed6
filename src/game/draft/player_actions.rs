//! The actions that a player can request in a game, and forfeits and aborts.

use uuid::Uuid;

use super::Draft;
use crate::bots::Bot;
use crate::game::{AbortReason, Action, Autoplay, By, Entry, Game, Refusal, Status};
use crate::rules::{self, Dice, Expects, Seat, Standing, Turn};

/// What a player asks to do in their turn.
#[derive(Clone, Copy, Debug)]
pub enum Play {
    /// The dice are given only in a game with manual dice.
    Roll(Option<Dice>),
    Move {
        piece: u8,
        steps: u8,
    },
    Pass,
}

impl Play {
    /// Whether `entry` records this same play by this player, in which case the request is a retry.
    pub fn is(self, entry: &Entry, game: &Game, player: Uuid) -> bool {
        let is_theirs =
            entry.by == By::Player && entry.seat.is_some_and(|seat| game.occupant(seat).player_id == Some(player));
        is_theirs
            && match (self, &entry.action) {
                (Self::Roll(manual), Action::Roll { dice }) => manual == game.metadata.seed.is_none().then_some(*dice),
                (Self::Move { piece, steps }, logged) => *logged == Action::Move { piece, steps },
                (Self::Pass, Action::Pass) => true,
                _ => false,
            }
    }
}

impl Draft {
    /// Plays for a player. `seq` is the newest entry that they have seen, and must still be the newest.
    pub fn play(&mut self, player: Uuid, seq: u32, play: Play) -> Result<(), Refusal> {
        if !self.game.seats(player) {
            return Err(Refusal::NotYourSeat);
        }
        if seq != self.game.state.seq {
            return Err(Refusal::StaleSeq(self.game.state.seq));
        }
        let turn = self.game.turn().ok_or(Refusal::NotActive(self.game.state.status))?;
        if self.game.occupant(turn.seat).holder() != Some(player) {
            return Err(Refusal::NotYourTurn(turn.seat));
        }
        let action = match play {
            Play::Roll(manual) => Action::Roll { dice: self.dice(turn, manual)? },
            Play::Move { piece, steps } => Action::Move { piece, steps },
            Play::Pass => Action::Pass,
        };
        self.append(Some(turn.seat), By::Player, action)
    }

    /// Resigns one of a player's seats, which must be named if they hold several. Resigning again does nothing.
    pub fn resign(&mut self, player: Uuid, seat: Option<Seat>) -> Result<(), Refusal> {
        let seat = match (seat, self.game.seats_held_by(player).as_slice()) {
            (Some(seat), _) => self.own_seat(player, seat)?,
            (None, []) => return Err(Refusal::NotYourSeat),
            (None, &[only]) => only,
            (None, _) => return Err(Refusal::invalid("/seat", "you hold several seats: say which one resigns")),
        };
        match self.standing(seat) {
            Standing::Resigned => Ok(()),
            _ => self.append(Some(seat), By::Player, Action::Resign),
        }
    }

    pub fn set_autoplay(&mut self, player: Uuid, seat: Seat, autoplay: Autoplay) -> Result<(), Refusal> {
        let seat = self.own_seat(player, seat)?;
        if self.game.state.status.is_over() {
            return Err(Refusal::NotActive(self.game.state.status));
        }
        autoplay.check(&self.game)?;
        self.changed |= std::mem::replace(&mut self.game.clocks.seats[seat.index()].autoplay, autoplay) != autoplay;
        Ok(())
    }

    /// Forfeits a seat, if it is still playing. In pairs a bot takes the seat over so that the partner can play on,
    /// unless the partner has also forfeited.
    pub fn forfeit(&mut self, seat: Seat, by: By) -> Result<(), Refusal> {
        if self.game.state.status != Status::Active || self.standing(seat) != Standing::Playing {
            return Ok(());
        }
        let game = &self.game;
        let partner_stays = game.table().partner(seat).is_some_and(|partner| !game.occupant(partner).is_taken_over());
        let replaceable = partner_stays && game.metadata.seed.is_some() && game.occupant(seat).holder().is_some();
        self.append(Some(seat), by, if replaceable { Action::Replaced { bot: Bot::Casual } } else { Action::Resign })
    }

    /// Aborts the game. Aborting again does nothing.
    pub fn abort(&mut self, reason: AbortReason) -> Result<(), Refusal> {
        match self.game.state.status {
            Status::Aborted => Ok(()),
            _ => self.append(None, By::Server, Action::Aborted { reason }),
        }
    }

    /// The dice for the next roll: derived from the seed, or the `manual` ones that the player entered.
    pub(super) fn dice(&self, turn: Turn, manual: Option<Dice>) -> Result<Dice, Refusal> {
        let Game { id, metadata, state, .. } = &self.game;
        match (&metadata.seed, manual) {
            _ if turn.expects != Expects::Roll => Err(rules::Refusal::MustMove.into()),
            (Some(seed), None) => Ok(seed.roll(*id, state, self.game.table().dice_to_roll(&state.position))),
            (None, Some(dice)) => Ok(dice),
            (Some(_), Some(_)) => Err(Refusal::invalid("/dice", "the server rolls in this game: leave `dice` out")),
            (None, None) => Err(Refusal::invalid("/dice", "this game has manual dice: say what you rolled in `dice`")),
        }
    }

    fn own_seat(&self, player: Uuid, seat: Seat) -> Result<Seat, Refusal> {
        let occupant = self.game.state.occupants.get(seat.index()).ok_or(Refusal::NoSuchSeat)?;
        if occupant.holder() == Some(player) { Ok(seat) } else { Err(Refusal::NotYourSeat) }
    }

    fn standing(&self, seat: Seat) -> Standing {
        self.game.table().standing(&self.game.state.position, seat)
    }
}
