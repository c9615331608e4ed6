//! `cubilete database`: runs the embedded Postgres without the server.

use std::error::Error;
use std::path::PathBuf;

use tokio::signal::unix::{SignalKind, signal};

use crate::store::embedded::EmbeddedPostgres;

/// Start the embedded Postgres if it is not running, print a URL for psql, and wait until interrupted
#[derive(clap::Args)]
pub struct Args {
    /// The data directory of the embedded Postgres
    #[arg(long, env = "CUBILETE_DATA_DIR", default_value = "cubilete-data", value_name = "DIR")]
    data_dir: PathBuf,
}

pub async fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let embedded = EmbeddedPostgres::open(&args.data_dir).await?;
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    println!("{}", embedded.url());
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = terminate.recv() => {}
    }
    embedded.stop().await;
    Ok(())
}
