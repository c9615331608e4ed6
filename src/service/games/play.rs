//! Rolling, moving, passing and resigning, and leaving some of that to autoplay.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Excerpt, Games};
use crate::game::{Audience, Autoplay, Change, Draft, Entry, GameView, Play, Refusal};
use crate::rules::Seat;
use crate::service::{Limit, Player, Result, ServiceError, Viewer};
use crate::store::games::log;

/// What came of an action.
#[derive(Serialize, ToSchema)]
pub struct Outcome {
    pub game: GameView,
    /// The entries after the `seq` that was sent, those of bots and autoplay included. A very late retry gets the first
    /// thousand.
    pub entries: Vec<Entry>,
}

/// The answer to a play.
#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum Played {
    Now(Outcome),
    /// The JSON of the [`Outcome`] of a retry, which may be long.
    Earlier(Excerpt),
}

impl Games {
    /// Plays for a player who saw the game at `seq`. The same play sent again is answered again, and writes nothing.
    pub async fn play(&self, player: Player, id: Uuid, seq: u32, play: Play) -> Result<Played> {
        match self.play_first_time(player, id, seq, play).await {
            Err(ServiceError::StaleSeq(current)) if seq < current => self.answer_again(player, id, seq, play).await,
            played => played.map(Played::Now),
        }
    }

    /// Like [`Games::play`], but a repeat is stale like any other late play.
    pub(in crate::service) async fn play_first_time(
        &self,
        player: Player,
        id: Uuid,
        seq: u32,
        play: Play,
    ) -> Result<Outcome> {
        self.act(player, id, |draft| draft.play(player.id, seq, play)).await
    }

    pub async fn resign(&self, player: Player, id: Uuid, seat: Option<Seat>) -> Result<Outcome> {
        self.act(player, id, |draft| draft.resign(player.id, seat)).await
    }

    pub async fn set_autoplay(&self, player: Player, id: Uuid, seat: Seat, autoplay: Autoplay) -> Result<GameView> {
        Ok(self.act(player, id, |draft| draft.set_autoplay(player.id, seat, autoplay)).await?.game)
    }

    async fn act(&self, player: Player, id: Uuid, act: impl Fn(&mut Draft) -> Result<(), Refusal>) -> Result<Outcome> {
        let acted = self.update(id, |draft| {
            Viewer::from(player).admit(draft.game())?;
            act(draft).map_err(|refusal| match refusal.into() {
                ServiceError::IllegalMove { reason, .. } => {
                    ServiceError::IllegalMove { reason, moves: draft.game().moves() }
                }
                error => error,
            })
        });
        let Change { game, context, entries, .. } = acted.await?;
        Ok(Outcome { game: game.view(&context, Audience::Player(player.id)), entries })
    }

    async fn answer_again(&self, player: Player, id: Uuid, seq: u32, play: Play) -> Result<Played> {
        let seen = self.load_for_viewer(&player.into(), id).await?;
        let current = seen.game.state.seq;
        let answered = log::read(&self.pool, id, seq + 1..=seq + 1).await?;
        if answered.first().is_some_and(|entry| play.is(entry, &seen.game, player.id)) {
            let outcome = Outcome { game: seen.view(), entries: Vec::new() };
            Excerpt::new(&outcome, id, seq + 1..=current.min(seq + Limit::LARGEST.get())).map(Played::Earlier)
        } else {
            Err(ServiceError::StaleSeq(current))
        }
    }
}
