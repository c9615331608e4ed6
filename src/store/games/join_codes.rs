//! Finding a game by its join code.

use uuid::Uuid;

use crate::game::JoinCode;
use crate::store::{Executor, Result};

/// Returns false if another game already has the code.
pub async fn reserve(executor: impl Executor<'_>, code: &JoinCode, game: Uuid) -> Result<bool> {
    let reserved = sqlx::query!(
        "insert into join_codes (code, game_id) values ($1, $2) on conflict do nothing",
        code.as_str(),
        game
    );
    Ok(reserved.execute(executor).await?.rows_affected() == 1)
}

pub async fn find(executor: impl Executor<'_>, code: &JoinCode) -> Result<Option<Uuid>> {
    sqlx::query_scalar!("select game_id from join_codes where code = $1", code.as_str()).fetch_optional(executor).await
}

pub async fn release(executor: impl Executor<'_>, code: &JoinCode, game: Uuid) -> Result<()> {
    sqlx::query!("delete from join_codes where code = $1 and game_id = $2", code.as_str(), game)
        .execute(executor)
        .await?;
    Ok(())
}
