//! Tokens that can only read a player's events. Each belongs to a session, and ends with it.

use uuid::Uuid;

use crate::store::{Executor, Result};

pub struct StreamTokenOwner {
    pub session_id: Uuid,
    pub player_id: Uuid,
    pub community: Uuid,
}

/// Returns the session's token, saving `new_token` if it has none. Returns `None` if the session has ended.
pub async fn get_or_insert(executor: impl Executor<'_>, session: Uuid, new_token: &str) -> Result<Option<String>> {
    sqlx::query_scalar!(
        r#"update sessions set stream_token = coalesce(stream_token, $2) where id = $1 and expires_at > now()
           returning stream_token as "token!""#,
        session,
        new_token
    )
    .fetch_optional(executor)
    .await
}

pub async fn find_owner(executor: impl Executor<'_>, token: &str) -> Result<Option<StreamTokenOwner>> {
    sqlx::query_as!(
        StreamTokenOwner,
        "select s.id as session_id, player_id, community from sessions s join players p on p.id = player_id
         where stream_token = $1 and expires_at > now()",
        token.replace('\0', " ")
    )
    .fetch_optional(executor)
    .await
}
