//! Mail quota counters. They are in the database so that all servers share them and a restart does not reset them.

use std::time::Duration;

use crate::store::{Executor, Result};

pub struct QuotaUsage {
    /// Includes this use.
    pub used: i32,
    pub seconds_left: f64,
}

/// Counts one use of a quota. A period begins with its first use.
pub async fn increment(executor: impl Executor<'_>, key: &[u8], period: Duration) -> Result<QuotaUsage> {
    sqlx::query_as!(
        QuotaUsage,
        r#"insert into mail_quotas as quota (key, used, resets_at) values ($1, 1, now() + make_interval(secs => $2))
           on conflict (key) do update
           set used = case when quota.resets_at > now() then quota.used + 1 else 1 end,
               resets_at = case when quota.resets_at > now() then quota.resets_at else excluded.resets_at end
           returning used, extract(epoch from resets_at - now())::float8 as "seconds_left!""#,
        key,
        period.as_secs_f64()
    )
    .fetch_one(executor)
    .await
}
