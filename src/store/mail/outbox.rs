//! The job queue of outgoing mail. It is indexed by origin, so that senders can take turns.

use std::time::Duration;

use serde::Serialize;
use uuid::Uuid;

use crate::store::shared::jobs::Job;
use crate::store::{Executor, Result, to_json};

/// The player or app that caused a mail, and its community.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MailOrigin {
    pub community: Uuid,
    pub sender_id: Uuid,
}

/// A mail job that is due and not leased.
#[derive(Clone, Copy)]
pub struct DueMail {
    pub origin: MailOrigin,
    pub subject: Uuid,
    pub id: Uuid,
}

pub async fn push(
    executor: impl Executor<'_>,
    recipient: Uuid,
    origin: MailOrigin,
    payload: &impl Serialize,
    delay: Duration,
) -> Result<()> {
    sqlx::query!(
        "insert into jobs (subject, id, queue, payload, due_at, community, sender_id)
         values ($1, $2, 'mail', $3::text::json, now() + make_interval(secs => $4), $5, $6)",
        recipient,
        Uuid::now_v7(),
        to_json(payload),
        delay.as_secs_f64(),
        origin.community,
        origin.sender_id
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The oldest due mail of the first origin, at or after `start`, that has any.
pub async fn first_due(executor: impl Executor<'_>, start: MailOrigin) -> Result<Option<DueMail>> {
    let row = sqlx::query!(
        "select community, sender_id, subject, id from jobs
         where queue = 'mail' and (community, sender_id) >= ($1, $2) and due_at <= now()
         order by community, sender_id, due_at limit 1",
        start.community,
        start.sender_id
    );
    Ok(row.fetch_optional(executor).await?.map(|row| DueMail {
        origin: MailOrigin { community: row.community, sender_id: row.sender_id },
        subject: row.subject,
        id: row.id,
    }))
}

pub async fn save_payload(executor: impl Executor<'_>, job: &Job<impl Serialize>) -> Result<()> {
    sqlx::query!(
        "update jobs set payload = $3::text::json where subject = $1 and id = $2",
        job.subject,
        job.id,
        to_json(&job.payload)
    )
    .execute(executor)
    .await?;
    Ok(())
}
