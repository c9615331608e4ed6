//! Reaching a game with its join code, which must not be found by guessing.

use uuid::Uuid;

use super::Lobby;
use crate::game::{Audience, GameView, JoinCode, Salt};
use crate::rules::Seat;
use crate::service::games::JoinRequest;
use crate::service::{ClientAddress, Player, Result, ServiceError, Viewer};
use crate::store::games::{Loaded, join_codes};

impl Lobby {
    pub async fn preview(&self, player: Player, address: ClientAddress, code: &JoinCode) -> Result<GameView> {
        let Loaded { game, context, .. } = self.guess(player, address, self.find_by_code(player, code)).await?;
        Ok(game.view(&context, Viewer::from(player).admit(&game).unwrap_or(Audience::Spectator)))
    }

    pub async fn join_by_code(
        &self,
        player: Player,
        address: ClientAddress,
        code: JoinCode,
        seat: Option<Seat>,
        salt: Option<Salt>,
    ) -> Result<GameView> {
        let id = self.guess(player, address, self.find_by_code(player, &code)).await?.game.id;
        self.games.join(player, id, &JoinRequest { join_code: Some(code), seat, salt }).await
    }

    pub async fn join_by_id(
        &self,
        player: Player,
        address: ClientAddress,
        id: Uuid,
        request: &JoinRequest,
    ) -> Result<GameView> {
        let join = self.games.join(player, id, request);
        if request.join_code.is_some() { self.guess(player, address, join).await } else { join.await }
    }

    /// Tries a code, which counts against the player and their address if it finds nothing.
    async fn guess<T>(
        &self,
        player: Player,
        address: ClientAddress,
        attempt: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let guess = self.limits.guess_code(player.id, address)?;
        let outcome = attempt.await;
        if matches!(outcome, Err(ServiceError::NotFound(_))) {
            guess.was_wrong();
        }
        outcome
    }

    async fn find_by_code(&self, player: Player, code: &JoinCode) -> Result<Loaded> {
        let found = match join_codes::find(&self.pool, code).await? {
            Some(id) => Some(self.games.load(id).await?),
            None => None,
        };
        found.filter(|found| found.game.metadata.community == player.community).ok_or_else(|| {
            ServiceError::NotFound(
                "no game has this code: check it with whoever gave it to you, or ask for a new one".into(),
            )
        })
    }
}
