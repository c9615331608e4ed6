//! A `cubilete serve` process.

use std::ffi::OsStr;
use std::ops::Deref;
use std::path::PathBuf;
use std::process::Command;

use rustix::process::Signal;
use serde_json::Value;

use super::client::Client;
use super::database::Database;
use super::process::{Exit, Process, Run, cubilete};
use super::run::scratch_dir;
use super::wait::until;

/// Environment variables, such as `[("CUBILETE_RATE_LIMIT", "on")]`. Rate limits are off unless they say otherwise.
type Settings<'a> = &'a [(&'a str, &'a str)];

/// A running server. It is also a [`Client`] with no token: `server.get("/health/live").await`.
pub struct Server {
    pub db: Database,
    pub data_dir: PathBuf,
    pub process: Process,
    /// The environment for the next restart or command. Later entries win.
    env: Vec<(String, String)>,
    anonymous: Client,
}

impl Server {
    /// A server on a new, empty database.
    pub async fn start() -> Self {
        Self::with(&[]).await
    }

    pub async fn with(settings: Settings<'_>) -> Self {
        Self::on(&Database::create().await, settings).await
    }

    /// A server on a database that others may use too: `Server::on(&first.db, &[])`.
    pub async fn on(db: &Database, settings: Settings<'_>) -> Self {
        Self::launch(db.clone(), scratch_dir(), &[&[("DATABASE_URL", db.url.as_str())], settings].concat()).await
    }

    /// A server with no `DATABASE_URL`, which runs its own Postgres in `data_dir`. This takes seconds.
    pub async fn embedded(data_dir: PathBuf) -> Self {
        Self::launch(Database::embedded_in(&data_dir), data_dir, &[]).await
    }

    async fn launch(db: Database, data_dir: PathBuf, settings: Settings<'_>) -> Self {
        let defaults = [("CUBILETE_RATE_LIMIT", "off"), ("CUBILETE_DATA_DIR", data_dir.to_str().unwrap())];
        let env: Vec<_> = defaults.iter().chain(settings).map(|&(name, value)| (name.into(), value.into())).collect();
        let (process, url) = serve(&env, "127.0.0.1:0").await;
        Self { db, data_dir, process, env, anonymous: Client::new(url) }
    }

    /// Another subcommand with this server's database and settings: `server.command(["check"]).run().await`.
    pub fn command(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = cubilete(args);
        command.envs(self.env.clone());
        command
    }

    /// A new app, as a client that holds its key.
    pub async fn app(&self, name: &str) -> Client {
        self.bearer(self.command(["apps", "create", name]).run().await.success())
    }

    /// Waits until the notice queue is empty, so that histories, ratings and events are up to date.
    pub async fn until_notices_are_processed(&self) {
        until(async || self.db.value("SELECT count(*) FROM jobs WHERE queue = 'notices'").await == 0).await;
    }

    /// `127.0.0.1:PORT`
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// The JSON lines logged since the last start.
    pub fn logs(&self) -> Vec<Value> {
        self.process.stderr().lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// `kill -9`
    pub async fn kill(&mut self) {
        self.process.end(Signal::KILL).await;
    }

    /// Sends SIGTERM and waits.
    pub async fn stop(&mut self) -> Exit {
        self.process.end(Signal::TERM).await
    }

    /// Starts a server that was killed or stopped, on the same port, so that its clients go on working.
    pub async fn restart(&mut self) {
        self.restart_with(&[]).await;
    }

    pub async fn restart_with(&mut self, changes: Settings<'_>) {
        self.env.extend(changes.iter().map(|&(name, value)| (name.into(), value.into())));
        (self.process, _) = serve(&self.env, self.address()).await;
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.anonymous
    }
}

async fn serve(env: &[(String, String)], address: &str) -> (Process, String) {
    let mut process = cubilete(["serve", "--listen", address]).envs(env.to_vec()).start();
    let line = process.first_line().await;
    let url = line.strip_prefix("Cubilete is listening on ").unwrap_or_else(|| panic!("the server said {line:?}"));
    (process, url.to_owned())
}
