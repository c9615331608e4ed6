//! Finding the database: the one that is named, or else our own.

use std::error::Error;
use std::path::PathBuf;

use crate::store::embedded::Embedded;
use crate::store::shared::pooler::{self, Adapter};
use crate::store::{self, Address};

#[derive(Clone, clap::Args)]
pub struct Storage {
    /// The Postgres to use, also read from DATABASE_URL [default: one of our own, in the data directory]
    #[arg(long, env = "CUBILETE_DATABASE_URL", hide_env_values = true, value_name = "URL")]
    database_url: Option<String>,

    /// Where our own Postgres keeps its data
    #[arg(long, env = "CUBILETE_DATA_DIR", default_value = "cubilete-data", value_name = "DIR")]
    pub data_dir: PathBuf,
}

/// A database that can be reached for as long as this lives.
pub struct Database {
    pub address: Address,
    /// The same, for Postgres's own programs.
    pub url: String,
    pub embedded: Option<Embedded>,
    adapter: Option<Adapter>,
}

impl Storage {
    /// Finds the database, starting it if need be, and brings its schema up to date.
    pub async fn open(&self) -> Result<Database, Box<dyn Error>> {
        let mut database = self.find().await?;
        if pooler::mixes_statements(&database.address).await {
            let remedy = "use session mode, or PgBouncer 1.21 or later with max_prepared_statements = 200";
            let adapter = Adapter::before(&database.address).map_err(|why| {
                format!("the pooler at DATABASE_URL mixes up prepared statements, and {why}: {remedy}")
            })?;
            tracing::info!("the pooler tracks no prepared statements, so each is sent every time, without TLS");
            database.address = database.adapter.insert(adapter).address.clone();
        }
        let Err(error) = store::migrate(&database.address).await else { return Ok(database) };
        let (host, port) = (database.address.get_host(), database.address.get_port());
        Err(match error {
            sqlx::migrate::MigrateError::Execute(store::Error::Database(refusal)) => {
                format!("the database at {host}:{port} refused: {}", refusal.message())
            }
            sqlx::migrate::MigrateError::Execute(error) => format!("cannot use the database at {host}:{port}: {error}"),
            sqlx::migrate::MigrateError::VersionMissing(_) => {
                "the database is from a newer Cubilete: upgrade this one".into()
            }
            error => format!("cannot migrate the database at {host}:{port}: {error}"),
        }
        .into())
    }

    /// Finds the database, starting it if need be, and leaves it as it is.
    pub async fn find(&self) -> Result<Database, Box<dyn Error>> {
        if let Some(url) = self.named_url() {
            return Ok(Database {
                address: store::negotiate(address("DATABASE_URL", &url)?).await,
                url,
                embedded: None,
                adapter: None,
            });
        }
        let embedded = Embedded::open(&self.data_dir).await?;
        Ok(Database {
            address: embedded.connect_options(),
            url: embedded.url(),
            embedded: Some(embedded),
            adapter: None,
        })
    }

    /// For a command that would be misled by a new, empty database in a misspelt directory.
    pub fn must_exist(&self) -> Result<(), String> {
        if self.named_url().is_some() || Embedded::exists_in(&self.data_dir) {
            return Ok(());
        }
        Err(format!("{} holds no database: name the right --data-dir, or set DATABASE_URL", self.data_dir.display()))
    }

    pub fn named_url(&self) -> Option<String> {
        self.database_url.clone().or_else(|| std::env::var("DATABASE_URL").ok()).filter(|url| !url.is_empty())
    }
}

/// Reads a setting's URL. An error never repeats it, as it may hold a password.
pub fn address(setting: &str, url: &str) -> Result<Address, String> {
    let is_postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    let address = url.parse().ok().filter(|_| is_postgres);
    address.ok_or_else(|| format!("{setting} must look like postgres://user:password@host:5432/database"))
}
