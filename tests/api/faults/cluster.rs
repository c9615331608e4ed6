//! Three servers and their Postgres, and the faults that can be injected into them.

use std::time::Duration;

use rand::RngExt;
use tokio::time::sleep;

use super::SeededRng;
use super::balancer::LoadBalancer;
use super::database_proxy::DatabaseProxy;
use crate::support::*;

const SETTINGS: [(&str, &str); 2] = [LOOPBACK_WEBHOOKS, ("CUBILETE_LOG", "warn")];
/// When any of its processes is killed, Postgres treats that as a crash: it discards its memory and recovers from the
/// write-ahead log.
const CRASH: &str = "COPY (SELECT) TO PROGRAM 'kill -9 $PPID'";

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    KillServer,
    FreezeServer,
    RestartServer,
    CrashPostgres,
    /// Kills the postmaster, which must then be restarted. Under Citus, crashes every worker instead.
    KillPostgres,
    CutDatabaseConnections,
    CutClientConnections,
}

impl Fault {
    pub const ALL: [Self; 7] = [
        Self::KillServer,
        Self::CrashPostgres,
        Self::FreezeServer,
        Self::CutDatabaseConnections,
        Self::KillPostgres,
        Self::CutClientConnections,
        Self::RestartServer,
    ];
}

pub struct Cluster {
    pub servers: Vec<Server>,
    pub db: Database,
    pub app: Client,
    /// The first server connects to the database through this.
    database_proxy: DatabaseProxy,
    own_postgres: Option<Process>,
}

impl Cluster {
    /// Starts its own durable Postgres, unless `url` names an empty database whose Postgres may be crashed.
    pub async fn start(url: Option<String>) -> Self {
        let mut own_postgres = url.is_none().then(|| cubilete(["database"]).start());
        let db = Database::at(&match &mut own_postgres {
            Some(postgres) => postgres.first_line().await,
            None => url.unwrap(),
        });
        let database_proxy = DatabaseProxy::listen_in(&scratch_dir(), &db);
        let servers = [&database_proxy.proxied_db, &db, &db].map(|db| Server::on(db, &SETTINGS));
        let servers = futures_util::future::join_all(servers).await;
        Self { app: servers[1].app("faults").await, servers, db, database_proxy, own_postgres }
    }

    /// Returns once the fault is over, though the servers may not have recovered yet.
    pub async fn inject(&mut self, fault: Fault, longest: Duration, balancer: &LoadBalancer, rng: &mut SeededRng) {
        let victim = rng.random_range(0..self.servers.len());
        let lasts = longest.mul_f64(rng.random::<f64>().powi(2));
        match fault {
            Fault::KillServer | Fault::RestartServer => {
                let server = &mut self.servers[victim];
                match fault {
                    Fault::KillServer => server.kill().await,
                    _ => drop(server.stop().await.success()),
                }
                sleep(lasts).await;
                *server = Server::on(&server.db, &SETTINGS).await;
                balancer.replace(victim, server);
            }
            Fault::FreezeServer => {
                self.servers[victim].process.signal(Signal::STOP);
                sleep(lasts.max(longest / 4)).await;
                self.servers[victim].process.signal(Signal::CONT);
            }
            Fault::KillPostgres if self.own_postgres.is_some() => {
                self.crash("COPY (SELECT) TO PROGRAM 'kill -9 $(head -1 postmaster.pid) $PPID'").await;
            }
            Fault::KillPostgres
                if self.db.value("SELECT true FROM pg_extension WHERE extname = 'citus'").await == true =>
            {
                self.db.execute(format!("SELECT run_command_on_workers($sql${CRASH}$sql$)")).await;
                self.until_postgres_is_up().await;
            }
            Fault::CrashPostgres | Fault::KillPostgres => self.crash(CRASH).await,
            Fault::CutDatabaseConnections | Fault::CutClientConnections => {
                for _ in 0..5 {
                    match fault {
                        Fault::CutDatabaseConnections => self.database_proxy.cut(),
                        _ => balancer.disconnect_all(),
                    }
                    sleep(Duration::from_millis(rng.random_range(10..100))).await;
                }
            }
        }
    }

    async fn crash(&self, how: &str) {
        let mut old_connection = self.db.connect().await;
        assert!(self.db.try_execute(how).await.is_err(), "Postgres did not crash");
        until(async || sqlx::Connection::ping(&mut old_connection).await.is_err()).await;
        self.until_postgres_is_up().await;
    }

    async fn until_postgres_is_up(&self) {
        until(async || self.db.try_execute("SELECT count(*) FROM jobs").await.is_ok()).await;
    }

    /// Expires all leases, to avoid waiting for those of dead servers. This cannot bring back a lost job.
    pub async fn expire_leases(&self) {
        for table in ["jobs", "deliveries"] {
            let sooner = format!("UPDATE {table} SET due_at = now() WHERE due_at BETWEEN now() AND now() + '10 min'");
            until(async || self.db.try_execute(&sooner).await.is_ok()).await;
        }
    }

    /// Waits until no work is due or under way.
    pub async fn until_idle(&self) {
        let waiting = |table| format!("SELECT count(*) FROM {table} WHERE due_at < now() + '10 min'");
        for table in ["jobs", "deliveries"] {
            // The timeout restarts whenever the queue shrinks.
            while let left @ 1.. = self.db.value(waiting(table)).await.int() {
                until(async || self.db.value(waiting(table)).await.int() < left).await;
            }
        }
    }
}
