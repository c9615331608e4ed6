//! The operator's commands. They act on the database, so running servers need no restart.

use std::error::Error;

use clap::{Args, FromArgMatches, Subcommand};
use uuid::Uuid;

use super::storage::{Database, Storage};
use super::{apps, tournaments};
use crate::game::Name;
use crate::service::accounts::{AccountChanges, Authority};
use crate::service::{Service, Settings};

#[derive(Subcommand)]
pub enum Command {
    /// Make apps, and rotate or revoke their keys
    Apps(Group<apps::Command>),
    /// Ban, rename, export or delete a player
    Players(Group<PlayerCommand>),
    /// Abort a game
    Games(Group<GameCommand>),
    /// List or cancel tournaments
    Tournaments(Group<tournaments::Command>),
    /// Rotate the secret that signs access tokens
    Tokens(Group<TokenCommand>),
    /// List or retry the background jobs that have failed
    Jobs(Group<JobCommand>),
}

#[derive(Args)]
#[command(mut_args = |flag| flag.global(true))]
pub struct Group<C: Subcommand> {
    #[command(subcommand)]
    command: C,
    #[command(flatten)]
    storage: Storage,
}

#[derive(Subcommand)]
pub enum PlayerCommand {
    /// Sign a player out for good, and take them out of their unfinished games
    Ban { id: Uuid },
    /// Let a banned player sign in again
    Unban { id: Uuid },
    /// Change a player's name
    Rename {
        id: Uuid,
        #[arg(value_parser = name)]
        name: Name,
    },
    /// Print what is held about a player, as JSON
    Export { id: Uuid },
    /// Erase a player for good. Their games still replay
    Delete { id: Uuid },
}

#[derive(Subcommand)]
pub enum GameCommand {
    /// End a game with no result
    Abort { id: Uuid },
}

#[derive(Subcommand)]
pub enum TokenCommand {
    /// Sign new access tokens with a new secret. Nobody is signed out
    Rotate {
        /// Also refuse every token that an older secret signed, so that clients refresh theirs
        #[arg(long, env = "CUBILETE_LEAKED")]
        leaked: bool,
    },
}

#[derive(Subcommand)]
pub enum JobCommand {
    /// Print the oldest thousand that have failed, as a line of JSON each
    Failed,
    /// Try them again now, also those that were given up
    Retry {
        /// Only the jobs about this game, player or tournament
        subject: Option<Uuid>,
    },
}

pub async fn run(command: Command) -> Result<(), Box<dyn Error>> {
    match command {
        Command::Apps(group) => group.run(apps::run).await,
        Command::Players(group) => group.run(on_player).await,
        Command::Games(group) => group.run(on_game).await,
        Command::Tournaments(group) => group.run(tournaments::run).await,
        Command::Tokens(group) => group.run(on_tokens).await,
        Command::Jobs(group) => group.run(on_jobs).await,
    }
}

pub fn name(text: &str) -> Result<Name, String> {
    text.to_owned().try_into()
}

impl<C: Subcommand> Group<C> {
    async fn run(self, act: impl AsyncFnOnce(&Service, C) -> Result<(), Box<dyn Error>>) -> Result<(), Box<dyn Error>> {
        let database = self.storage.open().await?;
        act(&service_on(&database).await?, self.command).await
    }
}

/// The service without its workers, with the settings in the environment.
pub async fn service_on(database: &Database) -> Result<Service, Box<dyn Error>> {
    let from_environment = Settings::augment_args(clap::Command::new("cubilete")).try_get_matches_from([""]);
    let settings = from_environment.and_then(|matches| Settings::from_arg_matches(&matches));
    let settings = settings.unwrap_or_else(|error| super::exit_over(&error));
    Ok(Service::start(&database.address, database.address.clone(), settings).await?)
}

async fn on_player(service: &Service, command: PlayerCommand) -> Result<(), Box<dyn Error>> {
    let operator = Authority::Operator;
    match command {
        PlayerCommand::Ban { id } => service.ban(operator, id).await.map(|_| println!("{id} is banned.")),
        PlayerCommand::Unban { id } => service.unban(operator, id).await.map(|_| println!("{id} is not banned.")),
        PlayerCommand::Rename { id, name } => {
            let changes = AccountChanges { name: Some(name), language: None };
            service.accounts.edit_account(operator, id, &changes).await.map(|_| println!("{id} is renamed."))
        }
        PlayerCommand::Export { id } => {
            let mut json = Vec::new();
            service.export_account(operator, id, &mut json).await?;
            println!("{:#}", serde_json::from_slice::<serde_json::Value>(&json)?);
            Ok(())
        }
        PlayerCommand::Delete { id } => {
            service.delete_account(operator, id).await.map(|()| println!("{id} is deleted."))
        }
    }?;
    Ok(())
}

async fn on_game(service: &Service, GameCommand::Abort { id }: GameCommand) -> Result<(), Box<dyn Error>> {
    service.abort_game(Authority::Operator, id).await?;
    println!("{id} is aborted.");
    Ok(())
}

async fn on_tokens(service: &Service, TokenCommand::Rotate { leaked }: TokenCommand) -> Result<(), Box<dyn Error>> {
    service.accounts.rotate_token_secret(leaked).await?;
    println!("Running servers take up the new secret within seconds.");
    Ok(())
}

async fn on_jobs(service: &Service, command: JobCommand) -> Result<(), Box<dyn Error>> {
    match command {
        JobCommand::Failed => {
            service.operations.failed_jobs(1000).await?.iter().for_each(|job| println!("{}", serde_json::json!(job)));
        }
        JobCommand::Retry { subject } => println!("Jobs due again: {}.", service.operations.retry_jobs(subject).await?),
    }
    Ok(())
}
