//! Exchanges log updates with the other servers through Postgres's `NOTIFY` and `LISTEN`.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::sleep;
use uuid::Uuid;

use super::{LogNotifier, lock};
use crate::store::shared::notify::{self, LogUpdate, UpdateListener};
use crate::store::{ConnectOptions, DbPool};

/// Under load, updates accumulate for this long and are sent together.
const SEND_INTERVAL: Duration = Duration::from_millis(10);
/// The longest time for which a lost update can delay a reader.
const POLL_INTERVAL: Duration = Duration::from_secs(5);
const RECONNECT_DELAY: Duration = Duration::from_millis(500);

impl LogNotifier {
    /// Runs forever. `LISTEN` needs its own session, so `listen_options` may bypass a connection pooler.
    pub async fn relay(self: Arc<Self>, pool: DbPool, listen_options: ConnectOptions) {
        let poll_loop = async {
            loop {
                sleep(POLL_INTERVAL).await;
                self.poll(&pool).await;
            }
        };
        tokio::join!(self.send_loop(&pool), self.listen_loop(&pool, &listen_options), poll_loop);
    }

    async fn send_loop(&self, pool: &DbPool) {
        loop {
            self.has_unsent.notified().await;
            let unsent: Vec<LogUpdate> =
                lock(&self.unsent).drain().map(|(topic, seq)| LogUpdate { topic, seq }).collect();
            if let Err(error) = notify::send(pool, &unsent).await {
                tracing::debug!(%error, "log updates were not sent, so other servers will find them by polling");
            }
            sleep(SEND_INTERVAL).await;
        }
    }

    async fn listen_loop(&self, pool: &DbPool, options: &ConnectOptions) {
        loop {
            match UpdateListener::connect(options).await {
                Ok(mut listener) => {
                    self.poll(pool).await;
                    while let Some(updates) = listener.receive().await {
                        updates.into_iter().for_each(|update| self.wake_subscribers(update));
                    }
                }
                Err(error) => tracing::warn!(%error, "cannot listen for other servers' moves"),
            }
            sleep(RECONNECT_DELAY).await;
        }
    }

    /// Loads the newest seq of every log that has a subscriber, in case an update was lost.
    async fn poll(&self, pool: &DbPool) {
        let topics: Vec<Uuid> = lock(&self.topics).keys().copied().collect();
        for topics in topics.chunks(1000) {
            let Ok(updates) = notify::load_latest(pool, topics).await else { return };
            updates.into_iter().for_each(|update| self.wake_subscribers(update));
        }
    }
}
