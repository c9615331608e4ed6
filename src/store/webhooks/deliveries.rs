//! Webhook deliveries: one row for each event and webhook. They are queued by [`crate::store::events::publish`].

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::{BATCH_SIZE, DbPool, Executor, Result, in_batches};

pub struct Delivery {
    pub id: Uuid,
    pub at: DateTime,
    pub event: String,
    pub status: String,
    pub due_at: Option<DateTime>,
    pub attempts: i32,
    pub attempted_at: Option<DateTime>,
    pub response_status: Option<i16>,
    pub error: Option<String>,
}

pub struct ClaimedDelivery {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub at: DateTime,
    pub event: String,
    /// Includes the current attempt.
    pub attempts: i32,
    pub url: String,
    pub secrets: Vec<Vec<u8>>,
}

/// The result of one attempt at a delivery.
pub struct AttemptResult<'a> {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub attempts: i32,
    pub status: &'static str,
    pub retry_in: Option<Duration>,
    pub response_status: Option<i16>,
    pub error: Option<&'a str>,
}

/// Leases each webhook's oldest due deliveries. A webhook gets `max_per_webhook` or its equal share of `max_per_app`,
/// whichever is less, minus those `in_flight`. So one webhook's backlog never delays another.
pub async fn claim(
    executor: impl Executor<'_>,
    in_flight: &HashMap<Uuid, i32>,
    max_per_webhook: i32,
    max_per_app: i32,
    lease: Duration,
) -> Result<Vec<ClaimedDelivery>> {
    let (webhook_ids, in_flight_counts): (Vec<Uuid>, Vec<i32>) =
        in_flight.iter().map(|(&id, &count)| (id, count)).unzip();
    sqlx::query_as!(
        ClaimedDelivery,
        r#"with due as materialized (
               select d.webhook_id, d.id, url,
                      array_remove(array[secret, case when previous_until > now() then previous_secret end], null) as secrets
               from (
                   select *, least($3, $5::int / count(*) over (partition by app_id)::int) as share
                   from webhooks where not paused
               ) w
               left join unnest($1::uuid[], $2::int[]) busy (id, count) using (id),
               lateral (
                   select webhook_id, id from deliveries where webhook_id = w.id and due_at <= now()
                   order by due_at limit greatest(share - coalesce(busy.count, 0), 0) for update skip locked
               ) d
           )
           update deliveries d
           set due_at = now() + make_interval(secs => $4), attempts = attempts + 1, attempted_at = now()
           from due where (d.webhook_id, d.id) = (due.webhook_id, due.id) and d.id = any(array(select id from due))
                          and d.webhook_id = any(array(select distinct webhook_id from due))
           returning d.webhook_id, d.id, at, event::text as "event!", attempts, url as "url!", secrets as "secrets!""#,
        &webhook_ids,
        &in_flight_counts,
        max_per_webhook,
        lease.as_secs_f64(),
        max_per_app
    )
    .fetch_all(executor)
    .await
}

/// Saves the results of attempts, skipping any delivery that has since been replayed or claimed again. Retries get up
/// to 10% of jitter, to spread them out.
pub async fn save_results(executor: impl Executor<'_>, results: &[AttemptResult<'_>]) -> Result<()> {
    fn column<'a, T>(results: &[AttemptResult<'a>], value: impl Fn(&AttemptResult<'a>) -> T) -> Vec<T> {
        results.iter().map(value).collect()
    }
    sqlx::query!(
        "update deliveries d
         set status = s.status, response_status = s.response_status, error = s.error,
             due_at = now() + make_interval(secs => s.retry_in * (1 + random() / 10))
         from unnest($1::uuid[], $2::uuid[], $3::int[], $4::text[], $5::float8[], $6::smallint[], $7::text[])
              s (webhook_id, id, attempts, status, retry_in, response_status, error)
         where (d.webhook_id, d.id, d.attempts) = (s.webhook_id, s.id, s.attempts)",
        &column(results, |result| result.webhook_id),
        &column(results, |result| result.id),
        &column(results, |result| result.attempts),
        column(results, |result| result.status) as _,
        column(results, |result| result.retry_in.map(|delay| delay.as_secs_f64())) as _,
        column(results, |result| result.response_status) as _,
        column(results, |result| result.error) as _
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The id range of the batch of a webhook's deliveries that precedes `before`. The oldest batch starts at the nil UUID.
async fn batch_before(pool: &DbPool, webhook: Uuid, before: Uuid) -> Result<Range<Uuid>> {
    let oldest = sqlx::query_scalar!(
        "select id from deliveries where webhook_id = $1 and id < $2 order by id desc offset $3 limit 1",
        webhook,
        before,
        BATCH_SIZE
    );
    Ok(oldest.fetch_optional(pool).await?.unwrap_or_default()..before)
}

/// A webhook's deliveries, newest first. `status` is not indexed, so the search goes one batch at a time.
pub async fn list(
    pool: &DbPool,
    webhook: Uuid,
    status: Option<&str>,
    before: Option<Uuid>,
    limit: i64,
) -> Result<Vec<Delivery>> {
    let (mut found, mut before) = (Vec::new(), before.unwrap_or(Uuid::max()));
    while !before.is_nil() && (found.len() as i64) < limit {
        let ids = batch_before(pool, webhook, before).await?;
        let matching = sqlx::query_as!(
            Delivery,
            r#"select id, at, event::text as "event!", status, due_at, attempts, attempted_at, response_status, error
               from deliveries where webhook_id = $1 and status = coalesce($2, status) and id >= $3 and id < $4
               order by id desc limit $5"#,
            webhook,
            status,
            ids.start,
            ids.end,
            limit - found.len() as i64
        );
        found.extend(matching.fetch_all(pool).await?);
        before = ids.start;
    }
    Ok(found)
}

/// Makes a delivery due now, and resets its attempt count.
pub async fn replay(executor: impl Executor<'_>, webhook: Uuid, id: Uuid) -> Result<Option<Delivery>> {
    sqlx::query_as!(
        Delivery,
        r#"update deliveries set status = 'pending', due_at = now(), attempts = 0 where webhook_id = $1 and id = $2
           returning id, at, event::text as "event!", status, due_at, attempts, attempted_at, response_status, error"#,
        webhook,
        id
    )
    .fetch_optional(executor)
    .await
}

/// Replays, in batches, every delivery that has not succeeded. Returns how many there were.
pub async fn replay_missed(pool: &DbPool, webhook: Uuid, since: Option<DateTime>) -> Result<u64> {
    let (mut count, mut before) = (0, Uuid::max());
    while !before.is_nil() {
        let ids = batch_before(pool, webhook, before).await?;
        let replayed = sqlx::query!(
            "update deliveries set status = 'pending', due_at = now(), attempts = 0
             where webhook_id = $1 and id >= $3 and id < $4 and status <> 'succeeded' and at >= coalesce($2, at)",
            webhook,
            since,
            ids.start,
            ids.end
        );
        count += replayed.execute(pool).await?.rows_affected();
        before = ids.start;
    }
    Ok(count)
}

pub async fn prune(pool: &DbPool, days: i32) -> Result<()> {
    let delete = |limit: i64| {
        sqlx::query!(
            "delete from deliveries where ctid = any(array(
                 select ctid from deliveries where at < now() - make_interval(days => $1) limit $2
             ))",
            days,
            limit
        )
        .execute(pool)
    };
    in_batches(BATCH_SIZE, delete).await
}
