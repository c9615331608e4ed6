//! Batching (group commit): requests that are already waiting share one statement. Nothing waits for a batch to fill.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::connection::{connect, with_timeout};
use super::read_only;
use crate::budget::Scope;
use crate::metrics::METRICS;
use crate::store::operations::citus;
use crate::store::{Address, Connection, Error, Pool, Result, is_unavailable};

const MAX_BATCH_SIZE: usize = 128;
const QUERY_TIMEOUT: Duration = Duration::from_secs(5);

/// A statement that can run for a batch of requests or for a single one.
pub trait Statement: Send + Sync + 'static {
    /// Its label in the metrics.
    const NAME: &str;
    /// Whether it can also run as a batch when the tables are sharded with Citus.
    const SPANS_SHARDS: bool = true;
    type Ask: Send + Sync + 'static;
    type Answer: Send + 'static;

    /// Returns a response for each request, in order. A request that gets `None` is retried with [`Self::run_single`].
    fn together(
        &self,
        connection: &mut Connection,
        requests: &[Self::Ask],
    ) -> impl Future<Output = Result<Vec<Option<Self::Answer>>>> + Send;

    fn alone(&self, pool: &Pool, request: &Self::Ask) -> impl Future<Output = Result<Self::Answer>> + Send;
}

/// The channel for a response, and the scope to charge if the request has to run on a pooled connection.
type Reply<S> = (oneshot::Sender<Result<<S as Statement>::Answer>>, Scope);

/// A handle to the task that runs one kind of statement. The task keeps going if a client disconnects.
pub struct Batcher<S: Statement>(mpsc::Sender<(S::Ask, Reply<S>)>);

impl<S: Statement> Batcher<S> {
    /// Spawns the task. Once `max_queued` requests are waiting, more are rejected at once.
    pub fn start(statement: S, options: Address, pool: Pool, max_queued: usize) -> Self {
        let (sender, queue) = mpsc::channel(max_queued);
        tokio::spawn(
            Runner { statement: Arc::new(statement), options, pool, connection: None, is_sharded: false }.serve(queue),
        );
        Self(sender)
    }

    pub async fn ask(&self, request: S::Ask) -> Result<S::Answer> {
        // Let the other requests on this thread catch up, so that they all reach the queue together.
        tokio::task::yield_now().await;
        let (reply, response) = oneshot::channel();
        self.0.try_send((request, (reply, Scope::current()))).map_err(|_| Error::PoolTimedOut)?;
        tokio::time::timeout(QUERY_TIMEOUT, response)
            .await
            .map_err(|_| Error::PoolTimedOut)?
            .map_err(|_| Error::PoolClosed)?
    }
}

struct Runner<S> {
    statement: Arc<S>,
    options: Address,
    pool: Pool,
    connection: Option<Connection>,
    is_sharded: bool,
}

impl<S: Statement> Runner<S> {
    async fn serve(mut self, mut queue: mpsc::Receiver<(S::Ask, Reply<S>)>) {
        let mut waiting = Vec::new();
        let mut rejected_writes = read_only::rejected_writes();
        loop {
            tokio::select! {
                biased;
                _ = rejected_writes.changed() => {
                    self.connection = None;
                    continue;
                }
                received = queue.recv_many(&mut waiting, MAX_BATCH_SIZE) => if received == 0 { return },
            }
            METRICS.batch(S::NAME, waiting.len());
            let (requests, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
            let mut responses = self.try_batch(&requests).await.unwrap_or_default().into_iter();
            for (request, reply) in requests.into_iter().zip(replies) {
                match responses.next().flatten() {
                    Some(response) => drop(reply.0.send(Ok(response))),
                    None => self.spawn_single(request, reply),
                }
            }
        }
    }

    /// Returns `None` if the batch failed. Each request is then retried on its own, so that a bad one fails no other.
    async fn try_batch(&mut self, requests: &[S::Ask]) -> Option<Vec<Option<S::Answer>>> {
        if self.is_sharded && !S::SPANS_SHARDS {
            return None;
        }
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect_writable().await.ok()?,
        };
        let result =
            tokio::time::timeout(QUERY_TIMEOUT, self.statement.together(&mut connection, requests)).await.ok()?;
        match &result {
            Err(error) if is_unavailable(error) => read_only::note_error(error),
            // Sharding is detected here and not at startup, because the tables can be sharded while a server is
            // running.
            Err(_) if !self.is_sharded && citus::is_sharded(&mut connection).await.ok()? => {
                self.is_sharded = true;
                return None;
            }
            _ => self.connection = Some(connection),
        }
        result.inspect_err(|error| tracing::warn!(%error, "a batch failed, so its requests run one by one")).ok()
    }

    fn spawn_single(&self, request: S::Ask, (reply, scope): Reply<S>) {
        let (statement, pool) = (self.statement.clone(), self.pool.clone());
        tokio::spawn(scope.enter(async move { reply.send(statement.alone(&pool, &request).await).ok() }));
    }

    async fn connect_writable(&self) -> Result<Connection> {
        let mut connection = self.connect().await?;
        with_timeout(read_only::check_writable(&mut connection)).await?;
        Ok(connection)
    }

    async fn connect(&self) -> Result<Connection> {
        if self.is_sharded {
            // Citus needs a statement's arguments to plan it.
            return connect(&self.options).await;
        }
        // Plan once, and force index scans: a plan made while a table was small would keep scanning all of it.
        let planning = [("plan_cache_mode", "force_generic_plan"), ("enable_seqscan", "off"), ("jit", "off")];
        // Pass these as startup options, which a pooler may reject. `SET` would leak them to the pooler's other
        // clients.
        match connect(&self.options.clone().options(planning)).await {
            Err(Error::Database(_)) => connect(&self.options).await,
            result => result,
        }
    }
}
