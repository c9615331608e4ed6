//! `cubilete migrate`: applies the migrations, and optionally shards the games.

use std::error::Error;

use super::storage::Storage;
use crate::store;
use crate::store::operations::citus;

#[derive(clap::Args)]
pub struct Args {
    /// Also shard the games by id across the workers of the Citus coordinator at DATABASE_URL
    #[arg(long, env = "CUBILETE_CITUS")]
    citus: bool,

    /// The number of shards, which is also the maximum number of workers that can hold games
    #[arg(long, env = "CUBILETE_SHARDS", default_value_t = 32, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    shards: u16,

    #[command(flatten)]
    storage: Storage,
}

pub async fn run(args: Args) -> Result<(), Box<dyn Error>> {
    if args.citus && args.storage.configured_url().is_none() {
        return Err("the embedded database cannot be sharded: set DATABASE_URL to a Citus coordinator".into());
    }
    let database = args.storage.open().await?;
    if !args.citus {
        println!("The database is up to date.");
        return Ok(());
    }
    let nodes = citus::shard(&database.address, args.shards).await.map_err(|error| match error {
        store::Error::Database(error) => format!("the games were not sharded with Citus: {}", error.message()),
        error => format!("cannot shard the games: {error}"),
    })?;
    let plural = if nodes == 1 { "" } else { "s" };
    println!("The database is up to date, and its games are sharded over {nodes} node{plural}.");
    Ok(())
}
