//! Creating many games at once.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameRequest, Games};
use crate::game::GameView;
use crate::rules::Invalid;
use crate::service::{App, Caller, IdempotencyKey, Result, ServiceError, StoredResponse};

const MAX_GAMES: usize = 1000;

/// Games to create. Either all are created, or none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BulkRequest {
    #[schema(min_items = 1, max_items = 1000)]
    games: Vec<GameRequest>,
}

/// The new games, in the order of the request.
#[derive(Serialize, ToSchema)]
pub struct BulkGames {
    items: Vec<GameView>,
}

impl Games {
    pub async fn create_games(
        &self,
        app: App,
        BulkRequest { games }: BulkRequest,
        key: Option<&IdempotencyKey>,
    ) -> Result<StoredResponse<BulkGames>> {
        if !(1..=MAX_GAMES).contains(&games.len()) {
            let detail = format!("one call creates 1 to {MAX_GAMES} games, and this has {}", games.len());
            return Err(ServiceError::invalid("/games", detail));
        }
        self.idempotency
            .run(app.id, key, async |transaction| {
                let (mut items, mut errors) = (Vec::new(), Vec::new());
                for (index, request) in games.into_iter().enumerate() {
                    match self.create_in_transaction(transaction, Caller::App(app), request).await {
                        Ok(game) => items.push(game),
                        Err(ServiceError::Invalid(found)) => {
                            errors.extend(found.into_iter().map(|error| of_game(index, error)))
                        }
                        Err(error) => return Err(error),
                    }
                }
                if errors.is_empty() { Ok(BulkGames { items }) } else { Err(ServiceError::Invalid(errors)) }
            })
            .await
    }
}

fn of_game(index: usize, Invalid { pointer, detail }: Invalid) -> Invalid {
    Invalid { pointer: format!("/games/{index}{pointer}"), detail: format!("game {index}: {detail}") }
}
