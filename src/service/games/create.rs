//! A player or an app asks for a game.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Games, NewGame, insert_game};
use crate::bots::Bot;
use crate::game::{Audience, Change, Clock, DateTime, DiceSource, ExternalRef, GameView, Name, Occupant, Visibility};
use crate::present::Language;
use crate::present::mail::Address;
use crate::rules::{Colour, RulesSpec, Setup, Table};
use crate::service::{Answer, Caller, IdempotencyKey, Result, ServiceError};
use crate::store::Connection;

/// A game to create.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameRequest {
    // Read later, by the engine, which can point at the very option that is wrong.
    #[schema(value_type = RulesSpec)]
    rules: serde_json::Value,
    #[schema(min_items = 2, max_items = 8)]
    seats: Vec<SeatRequest>,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    dice: DiceSource,
    /// A position to begin from, with no opening roll.
    position: Option<Setup>,
    #[serde(default, deserialize_with = "crate::game::or_default")]
    visibility: Visibility,
    /// A public game that gives none has 60 seconds a turn.
    clock: Option<Clock>,
    /// The game waits for this, as well as for its seats.
    starts_at: Option<DateTime>,
    /// The game is stopped then, and ranked by progress.
    ends_at: Option<DateTime>,
    /// Whether the result counts towards its players' ratings.
    #[serde(default, deserialize_with = "crate::game::or_default")]
    rated: bool,
    external_ref: Option<ExternalRef>,
}

/// Who takes a seat. With nobody, it is open.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SeatRequest {
    /// Your own id seats you, and another's invites them. An app seats its players outright.
    player_id: Option<Uuid>,
    bot: Option<Bot>,
    /// Mails an invitation to this address, whose owner can then play from their inbox.
    email: Option<Address>,
    /// With `email`: what to call them, unless they already have a name here.
    name: Option<Name>,
    /// With `email`: the language to write to them in, unless they already have one. English by default.
    language: Option<Language>,
    /// Give one for every seat, or for none.
    colour: Option<Colour>,
}

impl Games {
    pub async fn create_game(
        &self,
        caller: Caller,
        request: GameRequest,
        key: Option<&IdempotencyKey>,
    ) -> Result<Answer<GameView>> {
        if !request.may_start_with_an_expert() {
            return self
                .idempotency
                .run(caller.id(), key, async |transaction| {
                    self.create_in_transaction(transaction, caller, request).await
                })
                .await;
        }
        // A failure is told only inside the transaction, because a key's first answer goes before it.
        let prepared = self.prepare_requested(caller, &request).await;
        self.idempotency
            .run(caller.id(), key, async |transaction| {
                let change = prepared?;
                self.validate_new_game(transaction, caller, change.game.table(), &change.game.state.occupants).await?;
                Ok(creators_view(&insert_game(transaction, change).await?, caller))
            })
            .await
    }

    async fn prepare_requested(&self, caller: Caller, request: &GameRequest) -> Result<Change> {
        let (table, occupants) = (request.table()?, request.seats.iter().map(|seat| seat.occupant(caller)).collect());
        self.prepare_game(request.new_game(caller, table, occupants)?).await
    }

    /// Checks a request, and opens its game.
    pub(in crate::service) async fn create_in_transaction(
        &self,
        transaction: &mut Connection,
        caller: Caller,
        request: GameRequest,
    ) -> Result<GameView> {
        let table = request.table()?;
        let mut occupants = Vec::new();
        for seat in &request.seats {
            let (community, name) = (caller.community(), seat.name.as_ref());
            occupants.push(match &seat.email {
                Some(email) => Occupant::invited(
                    self.mail_queue.player_for_address(transaction, community, email, name, seat.language).await?,
                ),
                None => seat.occupant(caller),
            });
        }
        self.validate_new_game(transaction, caller, &table, &occupants).await?;
        let change = self.open_game(transaction, request.new_game(caller, table, occupants)?).await?;
        for (seat, occupant) in request.seats.iter().zip(&change.game.state.occupants) {
            if let (Some(_), Some(player)) = (&seat.email, occupant.invited_id) {
                self.mail_queue.invite_to_game(transaction, &change.game, player).await?;
            }
        }
        Ok(creators_view(&change, caller))
    }
}

fn creators_view(change: &Change, caller: Caller) -> GameView {
    change.game.view(&change.context, caller.player_id().map_or(Audience::App, Audience::Player))
}

impl SeatRequest {
    fn check(&self, index: usize, dice: DiceSource) -> Result<()> {
        let (field, detail) = match (self.player_id.is_some(), self.bot.is_some(), self.email.is_some()) {
            (true, true, _) | (true, _, true) | (_, true, true) => {
                ("", "a seat takes only one of `player_id`, `bot` and `email`")
            }
            (.., false) if self.name.is_some() => ("/name", "`name` goes with `email`"),
            (.., false) if self.language.is_some() => ("/language", "`language` goes with `email`"),
            (.., true) if dice == DiceSource::Manual => {
                ("/email", "manual dice cannot be played by mail: use server dice")
            }
            _ => return Ok(()),
        };
        Err(ServiceError::invalid(format!("/seats/{index}{field}"), detail))
    }

    fn occupant(&self, caller: Caller) -> Occupant {
        match self.player_id {
            Some(id) if caller.player_id().is_none_or(|own| own == id) => Occupant::player(id),
            Some(id) => Occupant::invited(id),
            None => self.bot.map_or_else(Occupant::default, Occupant::bot),
        }
    }
}

impl GameRequest {
    /// A game with a seat for an address waits for an answer, so nobody plays in it yet.
    fn may_start_with_an_expert(&self) -> bool {
        self.seats.iter().any(|seat| seat.bot == Some(Bot::Expert))
            && self.seats.iter().all(|seat| seat.email.is_none())
    }

    /// Checks the rules and the seats.
    fn table(&self) -> Result<Table> {
        let colours: Vec<_> = self.seats.iter().map(|seat| seat.colour).collect();
        let table = RulesSpec::from_json(&self.rules)?.table(&colours)?;
        Name::check_jumps(table.rules())?;
        self.seats.iter().enumerate().try_for_each(|(index, seat)| seat.check(index, self.dice))?;
        Ok(table)
    }

    fn new_game(&self, caller: Caller, table: Table, occupants: Vec<Occupant>) -> Result<NewGame> {
        Ok(NewGame {
            clock: self.clock_for(&occupants)?,
            dice: self.dice,
            position: self.position.clone(),
            starts_at: self.starts_at,
            ends_at: self.ends_at,
            rated: self.rated,
            visibility: self.visibility,
            creator_id: caller.player_id(),
            external_ref: self.external_ref.clone(),
            ..NewGame::plain(caller.community(), table, occupants)
        })
    }

    /// No stranger is left waiting for ever: a game that one can join has a clock.
    fn clock_for(&self, occupants: &[Occupant]) -> Result<Option<Clock>> {
        match (self.visibility, self.dice) {
            (Visibility::Public, DiceSource::Server) => {
                let clock = self.clock.unwrap_or(Clock::AMONG_STRANGERS);
                clock.check_among_strangers()?;
                Ok(Some(clock))
            }
            (Visibility::Public, DiceSource::Manual) if occupants.iter().any(Occupant::is_open) => {
                let detail =
                    "a public game with open seats needs a clock, which manual dice cannot have: make it private";
                Err(ServiceError::invalid("/visibility", detail))
            }
            _ => Ok(self.clock),
        }
    }
}
