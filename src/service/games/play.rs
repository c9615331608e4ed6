//! Rolling, moving, passing, resigning and setting autoplay.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Games, LogExcerpt};
use crate::game::{Audience, Autoplay, Change, Draft, GameError, GameView, LogEntry, Play};
use crate::rules::Seat;
use crate::service::{Limit, Player, Result, ServiceError, Viewer};
use crate::store::games::log;

/// The result of an action.
#[derive(Serialize, ToSchema)]
#[schema(as = Outcome)]
pub struct ActionResult {
    pub game: GameView,
    /// The entries after the `seq` that was sent, including those of bots and autoplay. A very late retry gets the
    /// first thousand.
    pub entries: Vec<LogEntry>,
}

/// The response to a roll, a move or a pass.
#[expect(clippy::large_enum_variant, reason = "the large one is the usual one")]
pub enum PlayResponse {
    Applied(ActionResult),
    /// The JSON of the [`ActionResult`] for a retry, which may be long.
    Retried(LogExcerpt),
}

impl Games {
    /// Plays for a player who saw the game at `seq`. A retry of the same play succeeds again, and writes nothing.
    pub async fn play(&self, player: Player, id: Uuid, seq: u32, play: Play) -> Result<PlayResponse> {
        match self.play_without_retry(player, id, seq, play).await {
            Err(ServiceError::StaleSeq(current)) if seq < current => self.respond_to_retry(player, id, seq, play).await,
            played => played.map(PlayResponse::Applied),
        }
    }

    /// Like [`Games::play`], but a retry is rejected as stale.
    pub(in crate::service) async fn play_without_retry(
        &self,
        player: Player,
        id: Uuid,
        seq: u32,
        play: Play,
    ) -> Result<ActionResult> {
        self.act(player, id, |draft| draft.play(player.id, seq, play)).await
    }

    pub async fn resign(&self, player: Player, id: Uuid, seat: Option<Seat>) -> Result<ActionResult> {
        self.act(player, id, |draft| draft.resign(player.id, seat)).await
    }

    pub async fn set_autoplay(&self, player: Player, id: Uuid, seat: Seat, autoplay: Autoplay) -> Result<GameView> {
        Ok(self.act(player, id, |draft| draft.set_autoplay(player.id, seat, autoplay)).await?.game)
    }

    async fn act(
        &self,
        player: Player,
        id: Uuid,
        act: impl Fn(&mut Draft) -> Result<(), GameError>,
    ) -> Result<ActionResult> {
        let acted = self.update(id, |draft| {
            Viewer::from(player).authorize(draft.game())?;
            act(draft).map_err(|refusal| match refusal.into() {
                ServiceError::IllegalMove { reason, .. } => {
                    ServiceError::IllegalMove { reason, moves: draft.game().moves() }
                }
                error => error,
            })
        });
        let Change { game, context, entries, .. } = acted.await?;
        Ok(ActionResult { game: game.view(&context, Audience::Player(player.id)), entries })
    }

    async fn respond_to_retry(&self, player: Player, id: Uuid, seq: u32, play: Play) -> Result<PlayResponse> {
        let visible = self.load_for_viewer(&player.into(), id).await?;
        let current = visible.game.state.seq;
        let answered = log::read(&self.pool, id, seq + 1..=seq + 1).await?;
        if answered.first().is_some_and(|entry| play.matches_entry(entry, &visible.game, player.id)) {
            let outcome = ActionResult { game: visible.view(), entries: Vec::new() };
            LogExcerpt::new(&outcome, id, seq + 1..=current.min(seq + Limit::MAX.get())).map(PlayResponse::Retried)
        } else {
            Err(ServiceError::StaleSeq(current))
        }
    }
}
