//! Each app's feed of finished and aborted games, numbered from 1 with no gaps.

use uuid::Uuid;

use crate::store::{Connection, Executor, Result};

pub struct Item {
    pub number: i64,
    pub game_id: Uuid,
}

/// Adds a game. It locks the app's feed until the transaction ends, so that numbers are committed in order.
pub async fn append(transaction: &mut Connection, app: Uuid, game: Uuid) -> Result<()> {
    sqlx::query!(
        "with grown as (
             insert into feed_lengths (app_id, length) values ($1, 1)
             on conflict (app_id) do update set length = feed_lengths.length + 1
             returning length
         )
         insert into feed (app_id, number, game_id) select $1, length, $2 from grown",
        app,
        game
    )
    .execute(transaction)
    .await?;
    Ok(())
}

pub async fn length(executor: impl Executor<'_>, app: Uuid) -> Result<i64> {
    let length = sqlx::query_scalar!("select length from feed_lengths where app_id = $1", app);
    Ok(length.fetch_optional(executor).await?.unwrap_or(0))
}

pub async fn read(executor: impl Executor<'_>, app: Uuid, after: i64, limit: i64) -> Result<Vec<Item>> {
    sqlx::query_as!(
        Item,
        "select number, game_id from feed where app_id = $1 and number > $2 order by number limit $3",
        app,
        after,
        limit
    )
    .fetch_all(executor)
    .await
}
