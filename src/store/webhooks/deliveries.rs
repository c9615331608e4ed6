//! Each event on its way to each webhook. They are queued by [`crate::store::events::publish`].

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use uuid::Uuid;

use crate::game::DateTime;
use crate::store::{BATCH, Executor, Pool, Result, in_batches};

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

pub struct Claimed {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub at: DateTime,
    pub event: String,
    /// This one included.
    pub attempts: i32,
    pub url: String,
    pub secrets: Vec<Vec<u8>>,
}

/// What came of a claim.
pub struct Settled<'a> {
    pub webhook_id: Uuid,
    pub id: Uuid,
    pub attempts: i32,
    pub status: &'static str,
    pub retry_in: Option<Duration>,
    pub response_status: Option<i16>,
    pub error: Option<&'a str>,
}

/// Leases each webhook's oldest due deliveries: `most`, or its even part of `most_per_app` if that is fewer, less those
/// that it is `busy` with. So one webhook's backlog is never in another's way.
pub async fn claim(
    executor: impl Executor<'_>,
    busy: &HashMap<Uuid, i32>,
    most: i32,
    most_per_app: i32,
    lease: Duration,
) -> Result<Vec<Claimed>> {
    let (busy_ids, busy_with): (Vec<Uuid>, Vec<i32>) = busy.iter().map(|(&id, &count)| (id, count)).unzip();
    sqlx::query_as!(
        Claimed,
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
        &busy_ids,
        &busy_with,
        most,
        lease.as_secs_f64(),
        most_per_app
    )
    .fetch_all(executor)
    .await
}

/// Passes over a delivery that has been replayed or claimed again since. Retries wait up to a tenth longer, to
/// spread them out.
pub async fn settle(executor: impl Executor<'_>, settled: &[Settled<'_>]) -> Result<()> {
    fn column<'a, T>(settled: &[Settled<'a>], value: impl Fn(&Settled<'a>) -> T) -> Vec<T> {
        settled.iter().map(value).collect()
    }
    sqlx::query!(
        "update deliveries d
         set status = s.status, response_status = s.response_status, error = s.error,
             due_at = now() + make_interval(secs => s.retry_in * (1 + random() / 10))
         from unnest($1::uuid[], $2::uuid[], $3::int[], $4::text[], $5::float8[], $6::smallint[], $7::text[])
              s (webhook_id, id, attempts, status, retry_in, response_status, error)
         where (d.webhook_id, d.id, d.attempts) = (s.webhook_id, s.id, s.attempts)",
        &column(settled, |one| one.webhook_id),
        &column(settled, |one| one.id),
        &column(settled, |one| one.attempts),
        column(settled, |one| one.status) as _,
        column(settled, |one| one.retry_in.map(|delay| delay.as_secs_f64())) as _,
        column(settled, |one| one.response_status) as _,
        column(settled, |one| one.error) as _
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The ids of a batch of a webhook's deliveries, going back from `before`. It starts at nil if none is older.
async fn batch_before(pool: &Pool, webhook: Uuid, before: Uuid) -> Result<Range<Uuid>> {
    let oldest = sqlx::query_scalar!(
        "select id from deliveries where webhook_id = $1 and id < $2 order by id desc offset $3 limit 1",
        webhook,
        before,
        BATCH
    );
    Ok(oldest.fetch_optional(pool).await?.unwrap_or_default()..before)
}

/// Newest first. No index holds the status, so it is looked for a batch at a time.
pub async fn list(
    pool: &Pool,
    webhook: Uuid,
    status: Option<&str>,
    before: Option<Uuid>,
    most: i64,
) -> Result<Vec<Delivery>> {
    let (mut found, mut before) = (Vec::new(), before.unwrap_or(Uuid::max()));
    while !before.is_nil() && (found.len() as i64) < most {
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
            most - found.len() as i64
        );
        found.extend(matching.fetch_all(pool).await?);
        before = ids.start;
    }
    Ok(found)
}

/// Makes a delivery due now, with all its attempts before it.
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

/// Replays everything that has not succeeded, a batch at a time, and counts it.
pub async fn replay_missed(pool: &Pool, webhook: Uuid, since: Option<DateTime>) -> Result<u64> {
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

pub async fn prune(pool: &Pool, days: i32) -> Result<()> {
    let delete = |most: i64| {
        sqlx::query!(
            "delete from deliveries where ctid = any(array(
                 select ctid from deliveries where at < now() - make_interval(days => $1) limit $2
             ))",
            days,
            most
        )
        .execute(pool)
    };
    in_batches(BATCH, delete).await
}
