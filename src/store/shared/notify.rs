//! Hints between servers that a log has grown. They can be lost, so nothing may depend on one.

use std::time::Instant;

use sqlx::postgres::PgListener;
use tokio::sync::watch;
use uuid::Uuid;

use super::read_only;
use crate::store::{Address, Executor, Result, connections};

const CHANNEL: &str = "cubilete";
/// As many as fit in a notification's 8,000 bytes.
const HINTS_IN_A_MESSAGE: usize = 140;

/// Says that the log named `topic` has reached `seq`.
#[derive(Clone, Copy)]
pub struct Hint {
    pub topic: Uuid,
    pub seq: i64,
}

/// In a transaction, the hints go when it commits. That takes a cluster-wide lock, so moves send theirs afterwards.
pub async fn send(executor: impl Executor<'_>, hints: &[Hint]) -> Result<()> {
    let message = |hints: &[Hint]| {
        hints.iter().map(|hint| format!("{}:{}", hint.topic.simple(), hint.seq)).collect::<Vec<_>>().join(",")
    };
    let messages: Vec<String> = hints.chunks(HINTS_IN_A_MESSAGE).map(message).collect();
    sqlx::query!("select pg_notify($1, message) from unnest($2::text[]) message", CHANNEL, &messages)
        .execute(executor)
        .await?;
    Ok(())
}

/// Where these logs really are, which makes up for lost hints.
pub async fn current(executor: impl Executor<'_>, topics: &[Uuid]) -> Result<Vec<Hint>> {
    sqlx::query_as!(
        Hint,
        r#"with g as materialized (select id, seq from games where id = any($1))
           select id as "topic!", seq::bigint as "seq!" from g
           union all select player_id, seq from player_streams where player_id = any($1)"#,
        topics
    )
    .fetch_all(executor)
    .await
}

pub struct Listener {
    listener: PgListener,
    refusals: watch::Receiver<Option<Instant>>,
}

impl Listener {
    pub async fn connect(address: &Address) -> Result<Self> {
        let refusals = read_only::refusals();
        let mut listener = PgListener::connect_with(&connections(address, 1)).await?;
        listener.eager_reconnect(false);
        listener.listen(CHANNEL).await?;
        Ok(Self { listener, refusals })
    }

    /// The next hints, or `None` once the connection is lost or may lead to a read-only database.
    pub async fn receive(&mut self) -> Option<Vec<Hint>> {
        let parse = |hint: &str| {
            let (topic, seq) = hint.split_once(':')?;
            Some(Hint { topic: topic.parse().ok()?, seq: seq.parse().ok()? })
        };
        tokio::select! {
            received = self.listener.try_recv() => Some(received.ok()??.payload().split(',').filter_map(parse).collect()),
            _ = self.refusals.changed() => None,
        }
    }
}
