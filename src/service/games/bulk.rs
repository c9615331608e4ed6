//! Creating many games at once.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameRequest, Games};
use crate::game::GameView;
use crate::rules::Invalid;
use crate::service::{Answer, App, Caller, IdempotencyKey, Result, ServiceError};

const MOST_GAMES: usize = 1000;

/// Games to create, all or none.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BulkRequest {
    #[schema(min_items = 1, max_items = 1000)]
    games: Vec<GameRequest>,
}

/// The new games, in the order in which they were asked for.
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
    ) -> Result<Answer<BulkGames>> {
        if !(1..=MOST_GAMES).contains(&games.len()) {
            let detail = format!("one call creates 1 to {MOST_GAMES} games, and this has {}", games.len());
            return Err(ServiceError::invalid("/games", detail));
        }
        self.idempotency
            .run(app.id, key, async |transaction| {
                let (mut items, mut faults) = (Vec::new(), Vec::new());
                for (index, request) in games.into_iter().enumerate() {
                    match self.create_in_transaction(transaction, Caller::App(app), request).await {
                        Ok(game) => items.push(game),
                        Err(ServiceError::Invalid(found)) => {
                            faults.extend(found.into_iter().map(|fault| of_game(index, fault)))
                        }
                        Err(error) => return Err(error),
                    }
                }
                if faults.is_empty() { Ok(BulkGames { items }) } else { Err(ServiceError::Invalid(faults)) }
            })
            .await
    }
}

fn of_game(index: usize, Invalid { pointer, detail }: Invalid) -> Invalid {
    Invalid { pointer: format!("/games/{index}{pointer}"), detail: format!("game {index}: {detail}") }
}
