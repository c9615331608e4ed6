//! `cubilete apps`: apps and their keys.

use std::error::Error;
use std::time::Duration;

use super::operator::name;
use crate::game::Name;
use crate::service::{App, Service};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Make an app, and print its key, which is not shown again
    Create {
        /// What to call it, such as "Parchís Club"
        #[arg(value_parser = name)]
        name: Name,
    },
    /// List the apps, with their public ids
    List,
    /// Print a new key for an app. Its other keys work for a while longer
    Rotate {
        /// Its name or its id
        app: String,
        /// For how long the other keys work
        #[arg(long, env = "CUBILETE_GRACE_SECONDS", default_value_t = 86_400, value_name = "N")]
        grace_seconds: u32,
    },
    /// Stop all of an app's keys from working, at once, and its games and tournaments of bots. `rotate` gives it another
    Revoke {
        /// Its name or its id
        app: String,
    },
}

pub async fn run(service: &Service, command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Create { name } => {
            let (app, key) = service.accounts.create_app(&name).await?;
            eprintln!(
                "The public app_id of {} is {}. Its secret key, which is not shown again:",
                name.as_str(),
                app.id
            );
            println!("{key}");
        }
        Command::List => {
            println!("{:36}  {:10}  KEYS  NAME", "APP_ID", "CREATED");
            for app in service.accounts.list_apps().await? {
                println!("{}  {}  {:4}  {}", app.id, app.created_at.date_naive(), app.keys, app.name);
            }
        }
        Command::Rotate { app, grace_seconds } => {
            let grace = Duration::from_secs(grace_seconds.into());
            let key = service.accounts.rotate_app_key(find(service, &app).await?, grace).await?;
            eprintln!("Older keys stop working within {grace_seconds} seconds. The new one, which is not shown again:");
            println!("{key}");
        }
        Command::Revoke { app } => {
            service.revoke_app_keys(find(service, &app).await?).await?;
            println!("No key of {app} works any more.");
        }
    }
    Ok(())
}

async fn find(service: &Service, wanted: &str) -> Result<App, Box<dyn Error>> {
    let wanted = wanted.trim();
    let found =
        service.accounts.list_apps().await?.into_iter().find(|app| app.name == wanted || wanted.parse() == Ok(app.id));
    let found = found.ok_or_else(|| format!("there is no app {wanted:?}: `cubilete apps list` shows them"))?;
    Ok(App { id: found.id })
}
