//! Support for connection poolers that do not track prepared statements, such as PgBouncer before 1.21 in transaction
//! mode.
//!
//! sqlx prepares a statement in one round trip and executes it in later ones, and such a pooler may route each to a
//! different session. So sqlx connects through a [`PoolerProxy`], which prepares the statement again, unnamed, for each
//! execution.

use std::collections::HashMap;
use std::fs::{self, DirBuilder};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;

use sqlx::postgres::PgSslMode;
use sqlx::{AssertSqlSafe, Connection as _};
use tokio::io::{self, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader, BufWriter};
use tokio::net::{TcpStream, UnixListener, UnixStream};
use uuid::Uuid;

use crate::store::{ConnectOptions, Error, Result, connect};

const PARSE: u8 = b'P';
const BIND: u8 = b'B';
const DESCRIBE: u8 = b'D';
const CLOSE: u8 = b'C';
const PARSE_COMPLETE: u8 = b'1';
const PARAMETER_DESCRIPTION: u8 = b't';
const READY_FOR_QUERY: u8 = b'Z';

/// Whether connections see each other's prepared statements. One could then run another's query.
pub async fn mixes_statements(options: &ConnectOptions) -> bool {
    // A busy pooler may, by chance, keep two connections apart for a while.
    const TRIALS: u32 = 20;
    const DUPLICATE_STATEMENT: &str = "42P05";
    const UNKNOWN_STATEMENT: &str = "26000";
    let prepare_on_two = async {
        let (mut first, mut second) = (connect(options).await?, connect(options).await?);
        for trial in 0..TRIALS {
            for connection in [&mut first, &mut second] {
                sqlx::query(AssertSqlSafe(format!("select {trial}"))).execute(connection).await?;
            }
        }
        first.close().await?;
        second.close().await
    };
    let Err(Error::Database(error)) = prepare_on_two.await else { return false };
    matches!(error.code().as_deref(), Some(DUPLICATE_STATEMENT | UNKNOWN_STATEMENT))
}

/// Whether sessions are shared between clients, as in PgBouncer's transaction mode.
pub async fn shares_sessions(options: &ConnectOptions) -> Result<bool> {
    if mixes_statements(options).await {
        return Ok(true);
    }
    let mut connection = connect(options).await?;
    // A PgBouncer that tracks statements gives them names of its own, this one included.
    let is_renamed = sqlx::query_scalar!(
        r#"select exists (select from pg_prepared_statements where name like 'PGBOUNCER%') as "is_renamed!""#
    );
    let is_renamed = is_renamed.fetch_one(&mut connection).await?;
    connection.close().await?;
    Ok(is_renamed)
}

/// A proxy to the pooler, which listens on a Unix socket in a private folder.
pub struct PoolerProxy {
    /// How to connect through the proxy.
    pub options: ConnectOptions,
    folder: PathBuf,
}

impl PoolerProxy {
    pub fn start(pooler: &ConnectOptions) -> io::Result<Self> {
        if matches!(pooler.get_ssl_mode(), PgSslMode::Require | PgSslMode::VerifyCa | PgSslMode::VerifyFull) {
            return Err(io::Error::other("that cannot be made up for over TLS"));
        }
        // Not the user's own temporary folder, whose path may be too long for a socket.
        let folder = PathBuf::from(format!("/tmp/cubilete-{}", Uuid::now_v7().simple()));
        DirBuilder::new().mode(0o700).create(&folder)?;
        let proxy = Self { options: pooler.clone().socket(&folder).ssl_mode(PgSslMode::Disable), folder };
        let listener = UnixListener::bind(proxy.folder.join(socket_name(pooler)))?;
        let pooler = pooler.clone();
        tokio::spawn(async move {
            loop {
                match listener.accept().await {
                    Ok((client, _)) => drop(tokio::spawn(handle_connection(client, pooler.clone()))),
                    Err(_) => tokio::time::sleep(std::time::Duration::from_millis(100)).await,
                }
            }
        });
        Ok(proxy)
    }
}

impl Drop for PoolerProxy {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).ok();
    }
}

fn socket_name(options: &ConnectOptions) -> String {
    format!(".s.PGSQL.{}", options.get_port())
}

async fn handle_connection(client: UnixStream, pooler: ConnectOptions) -> io::Result<()> {
    let host = pooler.get_host();
    if let Some(folder) = pooler.get_socket().cloned().or_else(|| host.starts_with('/').then(|| host.into())) {
        return proxy_messages(client, UnixStream::connect(folder.join(socket_name(&pooler))).await?).await;
    }
    let server = TcpStream::connect((host.trim_matches(['[', ']']), pooler.get_port())).await?;
    server.set_nodelay(true)?;
    proxy_messages(client, server).await
}

async fn proxy_messages(mut client: UnixStream, mut server: impl AsyncRead + AsyncWrite + Unpin) -> io::Result<()> {
    // The startup message is the only one with no type byte.
    let startup = read_body(&mut client).await?;
    server.write_all(&[&length_of(&startup), startup.as_slice()].concat()).await?;

    let mut statements = HashMap::new();
    let use_unnamed_statements = |kind, body: Vec<u8>| match (kind, body.as_slice()) {
        (PARSE, body) => {
            let (name, definition) = split_name(body);
            let unnamed = [b"\0", definition].concat();
            statements.insert(name.to_vec(), unnamed.clone());
            vec![(PARSE, unnamed)]
        }
        (BIND, body) => {
            let (portal, rest) = split_name(body);
            let (name, arguments) = split_name(rest);
            let parse = statements.get(name).cloned().unwrap_or_default();
            vec![(PARSE, parse), (BIND, [portal, b"\0\0", arguments].concat())]
        }
        (DESCRIBE | CLOSE, [b'S', name @ ..]) => {
            if kind == CLOSE {
                statements.remove(split_name(name).0);
            }
            vec![(kind, b"S\0".to_vec())]
        }
        _ => vec![(kind, body)],
    };
    // The message after a ParseComplete shows whether the client sent the Parse, or the proxy did.
    let mut was_parsed = false;
    let hide_our_parses = |kind, body| match (std::mem::replace(&mut was_parsed, kind == PARSE_COMPLETE), kind) {
        (_, PARSE_COMPLETE) => Vec::new(),
        (true, PARAMETER_DESCRIPTION | READY_FOR_QUERY) => vec![(PARSE_COMPLETE, Vec::new()), (kind, body)],
        _ => vec![(kind, body)],
    };
    let ((from_client, to_client), (from_server, to_server)) = (client.split(), io::split(server));
    tokio::select! {
        ended = forward(from_client, to_server, use_unnamed_statements) => ended,
        ended = forward(from_server, to_client, hide_our_parses) => ended,
    }
}

async fn forward(
    from: impl AsyncRead + Unpin,
    to: impl AsyncWrite + Unpin,
    mut rewrite: impl FnMut(u8, Vec<u8>) -> Vec<(u8, Vec<u8>)>,
) -> io::Result<()> {
    let (mut from, mut to) = (BufReader::new(from), BufWriter::new(to));
    loop {
        let (kind, body) = (from.read_u8().await?, read_body(&mut from).await?);
        for (kind, body) in rewrite(kind, body) {
            to.write_u8(kind).await?;
            to.write_all(&length_of(&body)).await?;
            to.write_all(&body).await?;
        }
        if from.buffer().is_empty() {
            to.flush().await?;
        }
    }
}

async fn read_body(from: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let mut body = vec![0; from.read_u32().await?.saturating_sub(4) as usize];
    from.read_exact(&mut body).await?;
    Ok(body)
}

/// A message's length includes the four bytes of the length itself.
fn length_of(body: &[u8]) -> [u8; 4] {
    (body.len() as u32 + 4).to_be_bytes()
}

/// The string that ends at the first zero byte, and what follows that.
fn split_name(body: &[u8]) -> (&[u8], &[u8]) {
    let mut parts = body.splitn(2, |&byte| byte == 0);
    (parts.next().unwrap_or_default(), parts.next().unwrap_or_default())
}
