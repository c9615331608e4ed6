//! The tokens that read a player's events. Each belongs to a sign-in, and ends with it.

use uuid::Uuid;

use crate::store::{Executor, Result};

pub struct Owner {
    pub session_id: Uuid,
    pub player_id: Uuid,
    pub community: Uuid,
}

/// The sign-in's token, which is `fresh` if it had none. There is none if the sign-in has ended.
pub async fn issue(executor: impl Executor<'_>, session: Uuid, fresh: &str) -> Result<Option<String>> {
    sqlx::query_scalar!(
        r#"update sessions set stream_token = coalesce(stream_token, $2) where id = $1 and expires_at > now()
           returning stream_token as "token!""#,
        session,
        fresh
    )
    .fetch_optional(executor)
    .await
}

pub async fn owner(executor: impl Executor<'_>, token: &str) -> Result<Option<Owner>> {
    sqlx::query_as!(
        Owner,
        "select s.id as session_id, player_id, community from sessions s join players p on p.id = player_id
         where stream_token = $1 and expires_at > now()",
        token.replace('\0', " ")
    )
    .fetch_optional(executor)
    .await
}
