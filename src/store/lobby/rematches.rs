//! The link from a game to its rematch. A game has at most one.

use uuid::Uuid;

use crate::store::{Executor, Result};

pub async fn find(executor: impl Executor<'_>, game: Uuid) -> Result<Option<Uuid>> {
    sqlx::query_scalar!("select rematch_id from rematches where game_id = $1", game).fetch_optional(executor).await
}

/// Sets a game's rematch if it has none or it is still `previous`. Returns false if another request has changed it.
pub async fn compare_and_swap(
    executor: impl Executor<'_>,
    game: Uuid,
    previous: Option<Uuid>,
    rematch: Uuid,
) -> Result<bool> {
    let swapped = sqlx::query!(
        "insert into rematches (game_id, rematch_id) values ($1, $3)
         on conflict (game_id) do update set rematch_id = $3 where rematches.rematch_id = $2",
        game,
        previous,
        rematch
    );
    Ok(swapped.execute(executor).await?.rows_affected() == 1)
}
