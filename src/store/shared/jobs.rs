//! Queues of work to be done later. A job is claimed under a lease, so it is done at least once, whoever dies.

use std::marker::PhantomData;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::game::Notice;
use crate::store::{Executor, Pool, Result, from_json, to_json};

/// What games have to tell. A notice's subject is its game.
pub const NOTICES: Queue<Notice> = Queue::new("notices", Duration::from_secs(10));

/// A named queue of one kind of payload.
pub struct Queue<T> {
    pub(in crate::store) name: &'static str,
    /// How long a claimed job is left to its worker.
    lease: Duration,
    payload: PhantomData<T>,
}

/// A claimed job.
pub struct Job<T> {
    pub subject: Uuid,
    pub id: Uuid,
    /// This one included.
    pub attempts: u32,
    pub payload: T,
}

/// A job that is due, and that nobody has claimed.
pub struct Due<T> {
    pub subject: Uuid,
    pub id: Uuid,
    /// Nothing if it cannot be read.
    pub payload: Option<T>,
}

impl<T> Queue<T> {
    pub const fn new(name: &'static str, lease: Duration) -> Self {
        Self { name, lease, payload: PhantomData }
    }
}

impl<T: Serialize + DeserializeOwned> Queue<T> {
    pub async fn push(&self, executor: impl Executor<'_>, subject: Uuid, payload: &T, delay: Duration) -> Result<()> {
        sqlx::query!(
            "insert into jobs (subject, id, queue, payload, due_at)
             values ($1, $2, $3, $4::text::json, now() + make_interval(secs => $5))",
            subject,
            Uuid::now_v7(),
            self.name,
            to_json(payload),
            delay.as_secs_f64()
        )
        .execute(executor)
        .await?;
        Ok(())
    }

    /// The oldest due jobs, for a worker that chooses which to [`Self::lease`].
    pub async fn due(&self, pool: &Pool, most: i64) -> Result<Vec<Due<T>>> {
        let rows = sqlx::query!(
            r#"select subject, id, payload::text as "payload!" from jobs
               where queue = $1 and due_at <= now() order by due_at limit $2"#,
            self.name,
            most
        );
        let rows = rows.fetch_all(pool).await?.into_iter();
        Ok(rows.map(|row| Due { subject: row.subject, id: row.id, payload: from_json(&row.payload).ok() }).collect())
    }

    /// Leases the due jobs about these subjects: all, or those with these `ids`. One that cannot be read is given up, so
    /// that it blocks nothing.
    pub async fn lease(&self, pool: &Pool, subjects: &[Uuid], ids: Option<&[Uuid]>) -> Result<Vec<Job<T>>> {
        if subjects.is_empty() {
            return Ok(Vec::new());
        }
        // A statement of its own, because Citus writes to every shard unless the arguments name the games. The queue is
        // compared in a way that no index serves, so that Postgres finds the jobs by their subjects.
        let mut rows = sqlx::query!(
            r#"update jobs set due_at = now() + make_interval(secs => $3), attempts = attempts + 1
               where subject = any($1) and (array[id] <@ $2) is not false and array[queue] = array[$4] and due_at <= now()
               returning subject, id, attempts, payload::text as "payload!""#,
            subjects,
            ids,
            self.lease.as_secs_f64(),
            self.name
        )
        .fetch_all(pool)
        .await?;
        rows.sort_unstable_by_key(|row| row.id);
        let mut jobs = Vec::new();
        for row in rows {
            let (subject, id, attempts) = (row.subject, row.id, row.attempts.cast_unsigned());
            match from_json(&row.payload) {
                Ok(payload) => jobs.push(Job { subject, id, attempts, payload }),
                // A newer server claims it when the lease ends.
                Err(error) if super::too_new::is_too_new(&error) => {}
                Err(error) => Job { subject, id, attempts, payload: () }.fail(pool, &error.to_string(), None).await?,
            }
        }
        Ok(jobs)
    }

    /// Begins a claimed job's lease again.
    pub async fn renew(&self, pool: &Pool, subject: Uuid, id: Uuid) -> Result<()> {
        sqlx::query!(
            "update jobs set due_at = now() + make_interval(secs => $3) where subject = $1 and id = $2",
            subject,
            id,
            self.lease.as_secs_f64()
        )
        .execute(pool)
        .await?;
        Ok(())
    }
}

/// [`Job::complete`] for many. Gives the ids of those that were still there.
pub async fn complete_all<T>(executor: impl Executor<'_>, jobs: &[&Job<T>]) -> Result<Vec<Uuid>> {
    let (subjects, ids): (Vec<_>, Vec<_>) = jobs.iter().map(|job| (job.subject, job.id)).unzip();
    sqlx::query_scalar!("delete from jobs where subject = any($1) and array[id] <@ $2 returning id", &subjects, &ids)
        .fetch_all(executor)
        .await
}

/// Drops the jobs about a player that were given up. The others find the player gone, and end.
pub async fn erase(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!("delete from jobs where subject = $1 and due_at is null", player).execute(executor).await?;
    Ok(())
}

impl<T> Job<T> {
    /// How long to wait after this attempt: a second at first, and an hour at most.
    pub fn backoff(&self) -> Duration {
        Duration::from_secs(self.attempts.min(60).pow(2).into())
    }

    /// Removes the job, and says whether it was still there. First in a transaction, it makes the rest happen only once.
    pub async fn complete(&self, executor: impl Executor<'_>) -> Result<bool> {
        let done = sqlx::query!("delete from jobs where subject = $1 and id = $2", self.subject, self.id);
        Ok(done.execute(executor).await?.rows_affected() == 1)
    }

    /// Notes what went wrong. With no `retry_in` the job is given up, and kept for the operator to see.
    pub async fn fail(&self, executor: impl Executor<'_>, error: &str, retry_in: Option<Duration>) -> Result<()> {
        if retry_in.is_none() {
            tracing::error!(job = %self.id, subject = %self.subject, error, "a job is given up");
        }
        sqlx::query!(
            "update jobs set last_error = $3, due_at = now() + make_interval(secs => $4) where subject = $1 and id = $2",
            self.subject,
            self.id,
            error.replace('\0', ""),
            retry_in.map(|delay| delay.as_secs_f64())
        )
        .execute(executor)
        .await?;
        Ok(())
    }
}
