//! Invitations that have been mailed: at most one to each player for each game or tournament.

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::{Executor, Result};

pub struct Invitation {
    pub id: Uuid,
    pub player_id: Uuid,
    /// A tournament's id if `tournament_name` is set, and otherwise a game's.
    pub subject_id: Uuid,
    pub tournament_name: Option<String>,
    pub sender_name: Option<String>,
    pub is_answered: bool,
    pub created_at: DateTime,
}

pub struct NewInvitation<'a> {
    pub player_id: Uuid,
    pub subject_id: Uuid,
    pub tournament_name: Option<&'a str>,
    pub sender_id: Uuid,
}

/// Returns the new id, or `None` if the player was already invited to this game or tournament.
pub async fn insert(executor: impl Executor<'_>, new: &NewInvitation<'_>) -> Result<Option<Uuid>> {
    sqlx::query_scalar!(
        "insert into mail_invitations (id, player_id, subject_id, tournament_name, sender_id)
         values ($1, $2, $3, $4, $5) on conflict do nothing returning id",
        Uuid::now_v7(),
        new.player_id,
        new.subject_id,
        new.tournament_name,
        new.sender_id
    )
    .fetch_optional(executor)
    .await
}

pub async fn find(executor: impl Executor<'_>, id: Uuid) -> Result<Option<Invitation>> {
    sqlx::query_as!(
        Invitation,
        "select id, player_id, subject_id, tournament_name, is_answered, created_at,
                coalesce((select name from players where id = sender_id),
                         (select name from apps where id = sender_id)) as sender_name
         from mail_invitations where id = $1",
        id
    )
    .fetch_optional(executor)
    .await
}

pub async fn list_for_player(executor: impl Executor<'_>, player: Uuid) -> Result<Vec<Invitation>> {
    sqlx::query_as!(
        Invitation,
        "select id, player_id, subject_id, tournament_name, is_answered, created_at,
                coalesce((select name from players where id = sender_id),
                         (select name from apps where id = sender_id)) as sender_name
         from mail_invitations where player_id = $1 order by id",
        player
    )
    .fetch_all(executor)
    .await
}

pub async fn mark_answered(executor: impl Executor<'_>, id: Uuid) -> Result<()> {
    sqlx::query!("update mail_invitations set is_answered = true where id = $1", id).execute(executor).await?;
    Ok(())
}
