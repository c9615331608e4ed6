//! Lets requests that are already waiting share one statement. Nothing ever waits for a batch to fill.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use super::read_only;
use crate::budget::Scope;
use crate::metrics::METRICS;
use crate::store::operations::citus;
use crate::store::{Address, Connection, Error, Pool, Result, connect, in_time, is_unavailable};

const LARGEST_BATCH: usize = 128;
const PATIENCE: Duration = Duration::from_secs(5);

/// A statement that can serve many requests at once, or one.
pub trait Statement: Send + Sync + 'static {
    /// Its label in the metrics.
    const NAME: &str;
    /// Whether it can serve many at once under Citus too.
    const SPANS_SHARDS: bool = true;
    type Ask: Send + Sync + 'static;
    type Answer: Send + 'static;

    /// Answers each ask in order. One that gets no answer is run [`alone`](Self::alone).
    fn together(
        &self,
        connection: &mut Connection,
        asks: &[Self::Ask],
    ) -> impl Future<Output = Result<Vec<Option<Self::Answer>>>> + Send;

    fn alone(&self, pool: &Pool, ask: &Self::Ask) -> impl Future<Output = Result<Self::Answer>> + Send;
}

/// Where an answer goes, and whose share of the pool it takes if it is run alone.
type Reply<S> = (oneshot::Sender<Result<<S as Statement>::Answer>>, Scope);

/// The queue of a task that runs one kind of statement. The task outlives a client that hangs up.
pub struct Batcher<S: Statement>(mpsc::Sender<(S::Ask, Reply<S>)>);

impl<S: Statement> Batcher<S> {
    /// Past `longest_queue` waiting requests, more are refused at once.
    pub fn start(statement: S, address: Address, pool: Pool, longest_queue: usize) -> Self {
        let (sender, queue) = mpsc::channel(longest_queue);
        tokio::spawn(
            Runner { statement: Arc::new(statement), address, pool, connection: None, is_sharded: false }.serve(queue),
        );
        Self(sender)
    }

    pub async fn ask(&self, ask: S::Ask) -> Result<S::Answer> {
        // The other requests that this thread has in hand catch up, so that they all reach the queue together.
        tokio::task::yield_now().await;
        let (reply, answer) = oneshot::channel();
        self.0.try_send((ask, (reply, Scope::current()))).map_err(|_| Error::PoolTimedOut)?;
        tokio::time::timeout(PATIENCE, answer).await.map_err(|_| Error::PoolTimedOut)?.map_err(|_| Error::PoolClosed)?
    }
}

struct Runner<S> {
    statement: Arc<S>,
    address: Address,
    pool: Pool,
    connection: Option<Connection>,
    is_sharded: bool,
}

impl<S: Statement> Runner<S> {
    async fn serve(mut self, mut queue: mpsc::Receiver<(S::Ask, Reply<S>)>) {
        let mut waiting = Vec::new();
        let mut refusals = read_only::refusals();
        loop {
            tokio::select! {
                biased;
                _ = refusals.changed() => {
                    self.connection = None;
                    continue;
                }
                received = queue.recv_many(&mut waiting, LARGEST_BATCH) => if received == 0 { return },
            }
            METRICS.batch(S::NAME, waiting.len());
            let (asks, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
            let mut answers = self.run(&asks).await.unwrap_or_default().into_iter();
            for (ask, reply) in asks.into_iter().zip(replies) {
                match answers.next().flatten() {
                    Some(answer) => drop(reply.0.send(Ok(answer))),
                    None => self.run_alone(ask, reply),
                }
            }
        }
    }

    /// A batch that fails answers nobody, so each ask then meets its own fate, and a bad one fails alone.
    async fn run(&mut self, asks: &[S::Ask]) -> Option<Vec<Option<S::Answer>>> {
        if self.is_sharded && !S::SPANS_SHARDS {
            return None;
        }
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.connect_writable().await.ok()?,
        };
        let outcome = tokio::time::timeout(PATIENCE, self.statement.together(&mut connection, asks)).await.ok()?;
        match &outcome {
            Err(error) if is_unavailable(error) => read_only::note_error(error),
            // Found out here and not at the start, because games can be sharded under a running server.
            Err(_) if !self.is_sharded && citus::is_sharded(&mut connection).await.ok()? => {
                self.is_sharded = true;
                return None;
            }
            _ => self.connection = Some(connection),
        }
        outcome.inspect_err(|error| tracing::warn!(%error, "a batch failed, so its requests go singly")).ok()
    }

    fn run_alone(&self, ask: S::Ask, (reply, scope): Reply<S>) {
        let (statement, pool) = (self.statement.clone(), self.pool.clone());
        tokio::spawn(scope.enter(async move { reply.send(statement.alone(&pool, &ask).await).ok() }));
    }

    async fn connect_writable(&self) -> Result<Connection> {
        let mut connection = self.connect().await?;
        in_time(read_only::check_writable(&mut connection)).await?;
        Ok(connection)
    }

    async fn connect(&self) -> Result<Connection> {
        if self.is_sharded {
            // Citus needs a statement's arguments to plan it.
            return connect(&self.address).await;
        }
        // Plan once, and by index: a plan made while a table was small would go on scanning all of it.
        let planning = [("plan_cache_mode", "force_generic_plan"), ("enable_seqscan", "off"), ("jit", "off")];
        // Given at start-up, which a pooler may refuse, and not by SET, which it would leave to its other clients.
        match connect(&self.address.clone().options(planning)).await {
            Err(Error::Database(_)) => connect(&self.address).await,
            outcome => outcome,
        }
    }
}
