//! Joining and leaving a game.

use uuid::Uuid;

use super::Draft;
use crate::bots::Bot;
use crate::game::clock_state::SeatClock;
use crate::game::{By, DiceSource, GameError, GameEvent, GameStatus, LogAction, Occupant, Person, Salt};
use crate::rules::Seat;

/// Once a waiting game has this many log entries, only invited players may join. Otherwise repeated joining and leaving
/// could fill its log.
const MAX_WAITING_LOG_ENTRIES: u32 = 1000;

impl Draft {
    /// Seats a player where they were invited, else in the seat that they ask for, else in the first that is open.
    /// Joining again does nothing.
    pub fn join(&mut self, person: &Person, requested: Option<Seat>, salt: Option<&Salt>) -> Result<(), GameError> {
        if self.game.is_seated(person.id) {
            return Ok(());
        }
        if self.game.state.status.is_over() {
            return Err(GameError::NotActive(self.game.state.status));
        }
        let invited = self.seats_where(|occupant| occupant.invited_id == Some(person.id));
        let seats = match requested {
            Some(seat) if !invited.is_empty() && !invited.contains(&seat) => {
                return Err(GameError::invalid("/seat", format!("you are invited to seat {}, not {seat}", invited[0])));
            }
            _ if !invited.is_empty() => invited,
            _ if self.game.state.status == GameStatus::Waiting && self.game.state.seq >= MAX_WAITING_LOG_ENTRIES => {
                return Err(GameError::TooManyJoins);
            }
            Some(seat) if self.game.state.occupants.get(seat.index()).is_some_and(Occupant::is_filled) => {
                return Err(GameError::SeatTaken(seat));
            }
            Some(seat) => vec![seat],
            None => vec![*self.seats_where(Occupant::is_open).first().ok_or(GameError::TableFull)?],
        };
        if self.context.person(person.id).is_none() {
            self.context.people.push(person.clone());
        }
        for seat in seats {
            let joined = LogAction::Joined { player_id: Some(person.id), bot: None, salt: salt.cloned() };
            self.append(Some(seat), By::Player, joined)?;
            self.on_seat_assigned(seat);
        }
        Ok(())
    }

    /// Opens the seats that a player holds or is invited to, before the start.
    pub fn leave(&mut self, player: Uuid) -> Result<(), GameError> {
        for seat in self.seats_where(|occupant| occupant.player_id.or(occupant.invited_id) == Some(player)) {
            let action = if self.game.occupant(seat).is_filled() { LogAction::Left } else { LogAction::Declined };
            self.append(Some(seat), By::Player, action)?;
            self.game.clocks.seats[seat.index()] = SeatClock::default();
        }
        Ok(())
    }

    /// Removes a player from the game: they leave it before the start, and forfeit after it.
    pub fn withdraw(&mut self, player: Uuid) -> Result<(), GameError> {
        match self.game.state.status {
            GameStatus::Waiting => self.leave(player),
            _ => self.game.seats_controlled_by(player).into_iter().try_for_each(|seat| self.forfeit(seat, By::Server)),
        }
    }

    pub fn fill_with_bots(&mut self, bot: Bot) -> Result<(), GameError> {
        if self.game.terms.dice == DiceSource::Manual {
            return Err(GameError::invalid("/bot", "a bot cannot roll manual dice"));
        }
        self.seats_where(Occupant::is_open).into_iter().try_for_each(|seat| {
            self.append(Some(seat), By::Server, LogAction::Joined { player_id: None, bot: Some(bot), salt: None })
        })
    }

    pub(super) fn set_up_initial_seats(&mut self) {
        for seat in self.seats_where(|occupant| !occupant.is_open()) {
            self.on_seat_assigned(seat);
        }
    }

    /// Notifies an invited player, or applies a seated player's initial settings.
    fn on_seat_assigned(&mut self, seat: Seat) {
        match self.game.occupant(seat).invited_id {
            Some(player_id) => self.events.push(GameEvent::Invited { seat, player_id }),
            None => self.set_up_mail_seat(seat),
        }
    }

    fn seats_where(&self, predicate: impl Fn(&Occupant) -> bool) -> Vec<Seat> {
        self.game.occupants().filter(|(_, occupant)| predicate(occupant)).map(|(seat, _)| seat).collect()
    }
}
