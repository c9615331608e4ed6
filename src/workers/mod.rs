//! What runs with no request arriving. Every server runs every worker, and the database shares the work out.

mod mail;
mod webhooks;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Mutex;
use tokio_util::task::TaskTracker;

use self::mail::MailWorker;
use self::webhooks::WebhookWorker;
use crate::budget::{Payer, Reserve};
use crate::metrics::METRICS;
use crate::outbound::mail::Mailer;
use crate::service::{Result, Service, catch_panic};

const SOON: Duration = Duration::from_millis(100);
const SECOND: Duration = Duration::from_secs(1);

/// Starts the workers. Once the service is stopping, each ends when it has finished what it had claimed.
pub fn start(service: &Arc<Service>, mailer: Arc<Mailer>) -> TaskTracker {
    let workers = Workers { service: service.clone(), tasks: TaskTracker::new() };
    workers.repeat("heartbeat", Duration::from_millis(500), |service| async move {
        Reserve::Clocks.scope(service.health.heartbeat()).await.map(|()| false)
    });
    workers.repeat("clocks", SOON, |service| async move { Reserve::Clocks.scope(service.games.run_clocks()).await });
    workers.repeat("bots", SOON, |service| async move { service.games.run_bots().await });
    workers.repeat("notices", SOON, |service| async move { service.spread_notices().await });
    workers.repeat("events", SOON, |service| async move { service.events.number_events().await });
    workers.repeat("new listeners", SECOND, |service| async move { service.events.run_new_listeners().await });
    let courier = Arc::new(Mutex::new(WebhookWorker::new(service)));
    workers.repeat("webhooks", SOON, move |service| {
        let courier = courier.clone();
        async move { courier.lock().await.run_once(&service).await }
    });
    workers.repeat("matchmaking", SOON, |service| async move { service.matchmaking.run_matchmaking().await });
    let mail = Arc::new(Mutex::new(MailWorker::new(mailer)));
    let (stopping, finishing) = (service.stopping.clone(), mail.clone());
    workers.repeat("mail", SOON, move |service| {
        let mail = mail.clone();
        async move { mail.lock().await.run_once(&service).await }
    });
    workers.tasks.spawn(async move {
        stopping.cancelled().await;
        finishing.lock().await.finish().await;
    });
    workers.repeat("tournaments", SOON, |service| async move { service.tournaments.run_tournaments().await });
    workers.repeat(
        "tournament orders",
        SECOND,
        |service| async move { service.tournaments.run_tournament_orders().await },
    );
    workers.repeat("keyring", SECOND, |service| async move { service.accounts.update_keyring().await.map(|()| false) });
    workers.repeat("departures", SECOND, |service| async move { service.run_departures().await });
    workers.repeat("pruning", Duration::from_secs(600), |service| async move { service.prune().await.map(|()| false) });
    workers.tasks.close();
    workers.tasks
}

struct Workers {
    service: Arc<Service>,
    tasks: TaskTracker,
}

impl Workers {
    /// Calls `run_once` again and again, with a `pause` whenever it says that there is no more to do.
    fn repeat<Run>(&self, name: &'static str, pause: Duration, run_once: impl Fn(Arc<Service>) -> Run + Send + 'static)
    where
        Run: Future<Output = Result<bool>> + Send + 'static,
    {
        let service = self.service.clone();
        self.tasks.spawn(async move {
            let mut was_failing = false;
            while !service.stopping.is_cancelled() {
                let round = tokio::select! {
                    biased;
                    round = Payer::Worker(name).scope(catch_panic(run_once(service.clone()))) => round,
                    error = service.health.outage() => Err(error),
                };
                match &round {
                    Err(error) if !was_failing => tracing::error!(worker = name, %error, "a worker is failing"),
                    Ok(_) if was_failing => tracing::info!(worker = name, "a worker has recovered"),
                    _ => {}
                }
                was_failing = round.is_err();
                if was_failing {
                    METRICS.worker_failed(name);
                }
                if !round.is_ok_and(|has_more| has_more) {
                    service.stopping.run_until_cancelled(tokio::time::sleep(pause)).await;
                }
            }
        });
    }
}
