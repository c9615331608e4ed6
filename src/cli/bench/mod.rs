//! `cubilete bench`: plays games over HTTP, measures latency and throughput, and then checks the game logs.

mod client;
mod connection;
mod responses;
mod stats;
mod watcher;

use std::error::Error;
use std::rc::Rc;
use std::time::{Duration, Instant};

use clap::value_parser;
use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use url::Url;

use self::client::Client;
use self::connection::RequestError;
use self::stats::{Report, Stats};

/// Requests in this period are not measured, so that connections, query plans and caches are ready.
const WARM_UP: Duration = Duration::from_secs(1);
/// How many clients sign up, or read their logs, at the same time.
const SETUP_CONCURRENCY: usize = 16;

/// Benchmark a running server by playing games on it. Start the server with CUBILETE_RATE_LIMIT=off
#[derive(clap::Args)]
pub struct Args {
    /// The server's URL, such as http://127.0.0.1:8080
    #[arg(long, env = "CUBILETE_URL", value_parser = parse_http_url)]
    url: Url,

    /// The number of concurrent games. Each uses its own connection
    #[arg(long, env = "CUBILETE_CLIENTS", default_value_t = 64, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=50_000))]
    clients: u32,

    /// How many seconds to measure, after a one-second warm-up
    #[arg(long, env = "CUBILETE_SECONDS", default_value_t = 10, value_name = "S")]
    #[arg(value_parser = value_parser!(u32).range(1..=3000))]
    seconds: u32,

    /// Total requests per second [default: each client sends a request as soon as it has the previous response]
    #[arg(long, env = "CUBILETE_RATE", value_name = "N", value_parser = value_parser!(u32).range(1..))]
    rate: Option<u32>,

    /// The rules of the games, which have two seats
    #[arg(long, env = "CUBILETE_RULES", default_value = r#"{"kind":"parchis"}"#, value_name = "JSON")]
    #[arg(value_parser = |text: &str| text.parse::<serde_json::Value>())]
    rules: serde_json::Value,

    /// Play through the compact route, POST /v1/games/{id}/actions
    #[arg(long, env = "CUBILETE_COMPACT")]
    compact: bool,

    /// Also stream every game from this server, and measure how long actions take to reach the stream
    #[arg(long, env = "CUBILETE_WATCH", value_name = "URL", value_parser = parse_http_url)]
    watch: Option<Url>,

    /// Print the results as JSON
    #[arg(long, env = "CUBILETE_JSON")]
    json: bool,
}

/// State shared by the clients. They all run on one thread, which leaves the other cores to the server.
struct Run {
    args: Args,
    stats: Rc<Stats>,
    streams: reqwest::Client,
}

pub async fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let streams = reqwest::Client::builder().no_proxy().tls_certs_only([]).build()?;
    let (json, runtime) = (args.json, tokio::runtime::Builder::new_current_thread().enable_all().build()?);
    let report = tokio::task::spawn_blocking(move || {
        let run = Run { args, stats: Rc::default(), streams };
        tokio::task::LocalSet::new().block_on(&runtime, measure(&run))
    });
    let report = report.await?.map_err(|error| match error {
        RequestError::Status { status: 429, .. } => {
            "the server limits rates: start it with CUBILETE_RATE_LIMIT=off".into()
        }
        error => error.to_string(),
    })?;
    println!("{}", if json { serde_json::to_string(&report)? } else { report.to_string() });
    if report.lost > 0 { Err("some acknowledged actions are not in the log".into()) } else { Ok(()) }
}

async fn measure(run: &Run) -> Result<Report, RequestError> {
    let Args { clients, seconds, .. } = run.args;
    let signing_up = stream::iter(0..clients).map(|_| Client::sign_up(run));
    let mut ready: Vec<Client> = signing_up.buffer_unordered(SETUP_CONCURRENCY).try_collect().await?;

    let started = Instant::now();
    let end = started + WARM_UP + Duration::from_secs(seconds.into());
    run.stats.set_window(started + WARM_UP..end);
    let first_due = |number: u32| started + run.args.interval() * number / clients;
    try_join_all(ready.iter_mut().zip(0..).map(|(client, number)| client.play(first_due(number), end))).await?;

    let checking = stream::iter(&mut ready).map(Client::count_lost);
    let lost: Vec<usize> = checking.buffer_unordered(SETUP_CONCURRENCY).try_collect().await?;
    Ok(run.stats.report(seconds, lost.iter().sum()))
}

impl Args {
    /// The time between two requests of one client.
    fn interval(&self) -> Duration {
        self.rate.map_or(Duration::ZERO, |rate| Duration::from_secs(self.clients.into()) / rate)
    }
}

fn parse_http_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| url.scheme() == "http");
    url.ok_or("give the server's own address, without TLS, such as http://127.0.0.1:8080")
}
