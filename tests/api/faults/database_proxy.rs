//! A proxy in front of Postgres that can drop connections or stop forwarding, so that a server cannot tell whether its
//! transaction committed.

use std::path::Path;

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;
use tokio::io::{self, copy_bidirectional};
use tokio::net::{TcpStream, UnixListener, UnixStream};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;

use crate::support::*;

pub struct DatabaseProxy {
    pub proxied_db: Database,
    cuts: mpsc::UnboundedSender<()>,
    is_silent: watch::Sender<bool>,
}

impl DatabaseProxy {
    pub fn listen_in(folder: &Path, db: &Database) -> Self {
        let upstream_options: PgConnectOptions = db.url.parse().unwrap();
        let listener = UnixListener::bind(folder.join(format!(".s.PGSQL.{}", upstream_options.get_port()))).unwrap();
        let proxied_db = Database::at(upstream_options.clone().socket(folder).to_url_lossy().as_str());
        let (cuts, mut cut) = mpsc::unbounded_channel();
        let (is_silent, silence) = watch::channel(false);
        tokio::spawn(async move {
            let mut connections = JoinSet::new();
            loop {
                tokio::select! {
                    Ok((downstream, _)) = listener.accept() => {
                        connections.spawn(relay_until_silent(downstream, upstream_options.clone(), silence.clone()));
                    }
                    cut = cut.recv() => match cut {
                        Some(()) => connections = JoinSet::new(),
                        None => break,
                    },
                }
            }
        });
        Self { proxied_db, cuts, is_silent }
    }

    /// Drops every open connection, with any data in flight. New connections work.
    pub fn cut(&self) {
        self.cuts.send(()).unwrap();
    }

    /// Any connection that is open while this is on stays open but never forwards again, as if its host had vanished.
    pub fn set_silent(&self, is_silent: bool) {
        self.is_silent.send_replace(is_silent);
    }
}

async fn relay_until_silent(
    mut downstream: UnixStream,
    upstream_options: PgConnectOptions,
    mut silence: watch::Receiver<bool>,
) {
    tokio::select! {
        biased;
        _ = silence.wait_for(|&is_silent| is_silent) => {}
        _ = relay(&mut downstream, upstream_options) => return,
    }
    std::future::pending().await
}

async fn relay(downstream: &mut UnixStream, upstream_options: PgConnectOptions) -> io::Result<(u64, u64)> {
    let (host, port) = (upstream_options.get_host(), upstream_options.get_port());
    if let Some(folder) = upstream_options.get_socket() {
        let mut upstream = UnixStream::connect(folder.join(format!(".s.PGSQL.{port}"))).await?;
        return copy_bidirectional(downstream, &mut upstream).await;
    }
    let mut upstream = TcpStream::connect((host, port)).await?;
    upstream.set_nodelay(true)?;
    copy_bidirectional(downstream, &mut upstream).await
}
