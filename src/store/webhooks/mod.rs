//! Apps' webhooks.

pub mod deliveries;

use std::time::Duration;

use uuid::Uuid;

use super::{Connection, Executor, Result};
use crate::game::DateTime;

pub struct Webhook {
    pub id: Uuid,
    pub url: String,
    pub events: Vec<String>,
    pub paused: bool,
    pub created_at: DateTime,
}

/// Counts an app's webhooks, and locks the app so that nobody else can add one until the transaction ends.
pub async fn lock_and_count(transaction: &mut Connection, app: Uuid) -> Result<i64> {
    sqlx::query!("select id from apps where id = $1 for no key update", app).fetch_one(&mut *transaction).await?;
    sqlx::query_scalar!(r#"select count(*) as "count!" from webhooks where app_id = $1"#, app)
        .fetch_one(transaction)
        .await
}

pub async fn insert(
    executor: impl Executor<'_>,
    app: Uuid,
    url: &str,
    events: &[String],
    paused: bool,
    secret: &[u8],
) -> Result<Webhook> {
    sqlx::query_as!(
        Webhook,
        "insert into webhooks (id, app_id, url, events, paused, secret) values ($1, $2, $3, $4, $5, $6)
         returning id, url, events, paused, created_at",
        Uuid::now_v7(),
        app,
        url,
        events,
        paused,
        secret
    )
    .fetch_one(executor)
    .await
}

pub async fn find(executor: impl Executor<'_>, app: Uuid, id: Uuid) -> Result<Option<Webhook>> {
    sqlx::query_as!(
        Webhook,
        "select id, url, events, paused, created_at from webhooks where app_id = $1 and id = $2",
        app,
        id
    )
    .fetch_optional(executor)
    .await
}

pub async fn list(executor: impl Executor<'_>, app: Uuid, after: Option<Uuid>, limit: i64) -> Result<Vec<Webhook>> {
    sqlx::query_as!(
        Webhook,
        "select id, url, events, paused, created_at from webhooks where app_id = $1 and id > $2 order by id limit $3",
        app,
        after.unwrap_or_default(),
        limit
    )
    .fetch_all(executor)
    .await
}

/// Whether any of an app's webhooks subscribes to this type of event.
pub async fn any_subscribes_to(executor: impl Executor<'_>, app: Uuid, event_type: &str) -> Result<bool> {
    sqlx::query_scalar!(
        r#"select exists(select from webhooks where app_id = $1 and $2 = any(events)) as "chosen!""#,
        app,
        event_type
    )
    .fetch_one(executor)
    .await
}

pub async fn update(
    executor: impl Executor<'_>,
    app: Uuid,
    id: Uuid,
    url: Option<&str>,
    events: Option<&[String]>,
    paused: Option<bool>,
) -> Result<Option<Webhook>> {
    sqlx::query_as!(
        Webhook,
        "update webhooks set url = coalesce($3, url), events = coalesce($4, events), paused = coalesce($5, paused)
         where app_id = $1 and id = $2
         returning id, url, events, paused, created_at",
        app,
        id,
        url,
        events,
        paused
    )
    .fetch_optional(executor)
    .await
}

pub async fn pause(executor: impl Executor<'_>, id: Uuid) -> Result<()> {
    sqlx::query!("update webhooks set paused = true where id = $1", id).execute(executor).await?;
    Ok(())
}

/// Replaces the signing secret. Deliveries are also signed with the previous one for `grace`.
pub async fn rotate_secret(
    executor: impl Executor<'_>,
    app: Uuid,
    id: Uuid,
    secret: &[u8],
    grace: Duration,
) -> Result<Option<Webhook>> {
    sqlx::query_as!(
        Webhook,
        "update webhooks set secret = $3, previous_secret = secret, previous_until = now() + make_interval(secs => $4)
         where app_id = $1 and id = $2
         returning id, url, events, paused, created_at",
        app,
        id,
        secret,
        grace.as_secs_f64()
    )
    .fetch_optional(executor)
    .await
}

/// Returns false if there was no such webhook. Its deliveries become unreachable, and are pruned later.
pub async fn delete(executor: impl Executor<'_>, app: Uuid, id: Uuid) -> Result<bool> {
    let deleted = sqlx::query!("delete from webhooks where app_id = $1 and id = $2", app, id);
    Ok(deleted.execute(executor).await?.rows_affected() == 1)
}
