//! `NOTIFY` messages that tell other servers that a log has grown. They can be lost, so correctness must not depend on
//! them.

use std::time::Instant;

use sqlx::postgres::PgListener;
use tokio::sync::watch;
use uuid::Uuid;

use super::read_only;
use crate::store::{ConnectOptions, Executor, Result, new_sqlx_pool};

const CHANNEL: &str = "cubilete";
/// As many as fit in a notification's payload of 8,000 bytes.
const MAX_UPDATES_PER_MESSAGE: usize = 140;

/// Says that the log of the game or player `topic` has reached `seq`.
#[derive(Clone, Copy)]
pub struct LogUpdate {
    pub topic: Uuid,
    pub seq: i64,
}

/// Sends updates to every server. In a transaction, `NOTIFY` holds a cluster-wide lock through the commit, so moves
/// send their updates after committing.
pub async fn send(executor: impl Executor<'_>, updates: &[LogUpdate]) -> Result<()> {
    let message = |updates: &[LogUpdate]| {
        updates.iter().map(|update| format!("{}:{}", update.topic.simple(), update.seq)).collect::<Vec<_>>().join(",")
    };
    let messages: Vec<String> = updates.chunks(MAX_UPDATES_PER_MESSAGE).map(message).collect();
    sqlx::query!("select pg_notify($1, message) from unnest($2::text[]) message", CHANNEL, &messages)
        .execute(executor)
        .await?;
    Ok(())
}

/// Loads the newest seq of each of these logs, to recover from lost updates.
pub async fn load_latest(executor: impl Executor<'_>, topics: &[Uuid]) -> Result<Vec<LogUpdate>> {
    sqlx::query_as!(
        LogUpdate,
        r#"with g as materialized (select id, seq from games where id = any($1))
           select id as "topic!", seq::bigint as "seq!" from g
           union all select player_id, seq from player_streams where player_id = any($1)"#,
        topics
    )
    .fetch_all(executor)
    .await
}

pub struct UpdateListener {
    listener: PgListener,
    rejected_writes: watch::Receiver<Option<Instant>>,
}

impl UpdateListener {
    pub async fn connect(options: &ConnectOptions) -> Result<Self> {
        let rejected_writes = read_only::rejected_writes();
        let mut listener = PgListener::connect_with(&new_sqlx_pool(options, 1)).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Self { listener, rejected_writes })
    }

    /// The next updates, or `None` once the connection is lost or its database may have become read-only.
    pub async fn receive(&mut self) -> Option<Vec<LogUpdate>> {
        let parse = |update: &str| {
            let (topic, seq) = update.split_once(':')?;
            Some(LogUpdate { topic: topic.parse().ok()?, seq: seq.parse().ok()? })
        };
        tokio::select! {
            received = self.listener.try_recv() => Some(received.ok()??.payload().split(',').filter_map(parse).collect()),
            _ = self.rejected_writes.changed() => None,
        }
    }
}
