//! Running a job queue whose subjects are players, a few players at a time.

use std::collections::HashSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::catch_panic::catch_panic;
use super::scheduler::{Lane, Task, run_fairly};
use crate::budget::Payer;
use crate::service::Result;
use crate::store::DbPool;
use crate::store::shared::jobs::Queue;

const BATCH_SIZE: i64 = 200;
const LANE: Lane = Lane { name: "players", total: 4, per_payer: 4 };

/// Runs `work` for each due job, and schedules a retry for those that fail. Returns false if there were none.
pub async fn run_player_jobs<T: Clone + Serialize + DeserializeOwned, Done: Future<Output = Result<()>>>(
    pool: &DbPool,
    stopping: &CancellationToken,
    queue: &Queue<T>,
    work: &impl Fn(Uuid, T) -> Done,
) -> Result<bool> {
    let find = |busy: HashSet<Uuid>| async move {
        let due = queue.due(pool, BATCH_SIZE).await?.into_iter().map(|job| job.subject);
        let task = |player| Task { subjects: vec![player], payer: Payer::current(), lane: LANE, work: player };
        Ok(due.filter(|player| !busy.contains(player)).map(task).collect())
    };
    let run = |player: Uuid| async move {
        let jobs = queue.lease(pool, &[player], None).await?;
        for job in &jobs {
            match catch_panic(work(player, job.payload.clone())).await {
                Ok(()) => drop(job.complete(pool).await?),
                Err(error) => {
                    tracing::warn!(%player, job = %job.id, %error, "a player's job failed");
                    job.fail(pool, &error.to_string(), Some(error.retry_delay(job))).await?;
                }
            }
        }
        Ok(!jobs.is_empty())
    };
    run_fairly(stopping, find, run).await
}
