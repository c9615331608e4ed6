//! Pending requests that a player confirms through a mailed link, such as a change of address. Lookups do not find
//! expired ones.

use std::time::Duration;

use uuid::Uuid;

use crate::present::mail::{Address, LinkPurpose};
use crate::store::{Executor, Result, from_json, to_json};

pub struct LinkRequest {
    pub id: Uuid,
    pub player_id: Uuid,
    pub address: Address,
    pub purpose: LinkPurpose,
    pub is_approved: bool,
}

pub async fn insert(executor: impl Executor<'_>, request: &LinkRequest, lifetime: Duration) -> Result<()> {
    sqlx::query!(
        "insert into mail_requests (id, player_id, address, purpose, expires_at)
         values ($1, $2, $3, $4::text::json, now() + make_interval(secs => $5))",
        request.id,
        request.player_id,
        request.address.as_str(),
        to_json(&request.purpose),
        lifetime.as_secs_f64()
    )
    .execute(executor)
    .await?;
    Ok(())
}

pub async fn find(executor: impl Executor<'_>, id: Uuid) -> Result<Option<LinkRequest>> {
    let row = sqlx::query!(
        r#"select player_id, address, purpose::text as "purpose!", is_approved
           from mail_requests where id = $1 and expires_at > now()"#,
        id
    );
    let Some(row) = row.fetch_optional(executor).await? else { return Ok(None) };
    let (address, purpose) = (super::parse_address(&row.address)?, from_json(&row.purpose)?);
    Ok(Some(LinkRequest { id, player_id: row.player_id, address, purpose, is_approved: row.is_approved }))
}

/// The address that a player has asked for and not yet confirmed.
pub async fn find_pending_address(executor: impl Executor<'_>, player: Uuid) -> Result<Option<String>> {
    sqlx::query_scalar!(
        "select address from mail_requests where player_id = $1 and purpose ->> 'type' = 'address' and expires_at > now()",
        player
    )
    .fetch_optional(executor)
    .await
}

pub async fn cancel_pending_address(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!("delete from mail_requests where player_id = $1 and purpose ->> 'type' = 'address'", player)
        .execute(executor)
        .await?;
    Ok(())
}

pub async fn approve(executor: impl Executor<'_>, id: Uuid) -> Result<()> {
    sqlx::query!("update mail_requests set is_approved = true where id = $1", id).execute(executor).await?;
    Ok(())
}

/// Deletes a request so that its link works only once. Returns false if it was already used.
pub async fn consume(executor: impl Executor<'_>, id: Uuid) -> Result<bool> {
    Ok(sqlx::query!("delete from mail_requests where id = $1", id).execute(executor).await?.rows_affected() == 1)
}

pub async fn cancel_all(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!("delete from mail_requests where player_id = $1", player).execute(executor).await?;
    Ok(())
}
