//! Carrying hints between servers through Postgres.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use super::{Hub, lock};
use crate::store::shared::notify::{self, Hint, Listener};
use crate::store::{Address, Pool};

/// Under load, hints gather for this long and go together.
const BETWEEN_SENDS: Duration = Duration::from_millis(10);
/// The longest that a lost hint delays a reader.
const BETWEEN_SWEEPS: Duration = Duration::from_secs(5);
const BETWEEN_RECONNECTS: Duration = Duration::from_millis(500);

impl Hub {
    /// Runs for ever. Listening needs a session of its own, so it may have an address that bypasses a pooler.
    pub async fn relay(self: Arc<Self>, pool: Pool, listen_at: Address) {
        let keep_sweeping = async {
            loop {
                sleep(BETWEEN_SWEEPS).await;
                self.sweep(&pool).await;
            }
        };
        tokio::join!(self.keep_sending(&pool), self.keep_listening(&pool, &listen_at), keep_sweeping);
    }

    async fn keep_sending(&self, pool: &Pool) {
        loop {
            self.has_unsent.notified().await;
            let unsent: Vec<Hint> = lock(&self.unsent).drain().map(|(topic, seq)| Hint { topic, seq }).collect();
            if let Err(error) = notify::send(pool, &unsent).await {
                tracing::debug!(%error, "hints were not sent, so other servers will sweep them up");
            }
            sleep(BETWEEN_SENDS).await;
        }
    }

    async fn keep_listening(&self, pool: &Pool, address: &Address) {
        loop {
            match Listener::connect(address).await {
                Ok(mut listener) => {
                    self.sweep(pool).await;
                    while let Some(hints) = listener.receive().await {
                        hints.into_iter().for_each(|hint| self.raise(hint));
                    }
                }
                Err(error) => tracing::warn!(%error, "cannot listen for other servers' moves"),
            }
            sleep(BETWEEN_RECONNECTS).await;
        }
    }

    /// Looks up every log that is being waited on, a thousand to a query.
    async fn sweep(&self, pool: &Pool) {
        let topics: Vec<Uuid> = lock(&self.topics).keys().copied().collect();
        for topics in topics.chunks(1000) {
            let Ok(hints) = notify::current(pool, topics).await else { return };
            hints.into_iter().for_each(|hint| self.raise(hint));
        }
    }
}
