//! Players' addresses, and what has been mailed to them that still waits for an answer.

pub mod invitations;
pub mod mailboxes;
pub mod outbox;
pub mod quotas;
pub mod requests;

use std::time::Duration;

use uuid::Uuid;

use super::{Connection, Error, Pool, Result};
use crate::present::mail::Address;

/// Forgets a player's address, and with it every link that stands for their account.
pub async fn erase(transaction: &mut Connection, player: Uuid) -> Result<()> {
    requests::cancel_all(&mut *transaction, player).await?;
    mailboxes::clear_undeliverable(&mut *transaction, player).await?;
    sqlx::query!("delete from mailboxes where player_id = $1", player).execute(transaction).await?;
    Ok(())
}

/// Invitations last for `remembered`, and so do addresses that never answered one.
pub async fn prune(pool: &Pool, remembered: Duration) -> Result<()> {
    let seconds = remembered.as_secs_f64();
    sqlx::query!("delete from mail_invitations where created_at < now() - make_interval(secs => $1)", seconds)
        .execute(pool)
        .await?;
    sqlx::query!(
        "delete from mailboxes
         where confirmed_at is null and stopped_at is null and invited_at < now() - make_interval(secs => $1)",
        seconds
    )
    .execute(pool)
    .await?;
    sqlx::query!("delete from mail_requests where expires_at < now()").execute(pool).await?;
    sqlx::query!("delete from mail_quotas where resets_at < now()").execute(pool).await?;
    Ok(())
}

fn address(text: &str) -> Result<Address> {
    text.parse().map_err(|error| Error::Decode(Box::new(error)))
}
