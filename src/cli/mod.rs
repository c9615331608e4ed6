//! The command line: settings, wiring and shutdown.

mod apps;
mod backup;
mod bench;
mod check;
mod database;
mod log_writer;
mod logging;
mod mail_in;
mod mailer;
mod migrate;
mod operator;
mod replay;
mod serve;
mod simulate;
mod storage;
mod tournaments;
mod verify;

use std::error::Error;
use std::io::Write;

use clap::{CommandFactory, Parser, Subcommand};

use crate::http;

/// A server for Parchís and Snakes and Ladders. With no command it serves, with the options below
#[derive(Parser)]
#[command(name = "cubilete", version, args_conflicts_with_subcommands = true, max_term_width = 120)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Run the service
    Serve(Box<serve::Args>),
    /// Bring the database's schema up to date, as `serve` does when it starts
    Migrate(migrate::Args),
    Check(check::Args),
    #[command(flatten)]
    Operator(operator::Command),
    Database(database::Args),
    Verify(verify::Args),
    Replay(replay::Args),
    Bench(bench::Args),
    Simulate(Box<simulate::Args>),
    /// Take in one reply to a mail from standard input, as from a mail server's pipe
    MailIn(storage::Storage),
    /// Copy the whole database to a new file, while it is in use or not
    Backup(backup::Args),
    /// Fill a new data directory or an empty database from a backup
    Restore(backup::Args),
    /// Print the OpenAPI document
    Openapi,
    /// Print completions for a shell
    Completions {
        /// Whose completions to print
        shell: clap_complete::Shell,
    },
}

pub async fn run() -> Result<(), Box<dyn Error>> {
    let cli = Cli::try_parse().unwrap_or_else(|error| exit_over(&error));
    match cli.command.unwrap_or(Command::Serve(Box::new(cli.serve))) {
        Command::Serve(args) => serve::run(*args).await,
        Command::Migrate(args) => migrate::run(args).await,
        Command::Check(args) => check::run(args).await,
        Command::Operator(command) => operator::run(command).await,
        Command::Database(args) => database::run(args).await,
        Command::Verify(args) => verify::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Bench(args) => bench::run(args).await,
        Command::Simulate(args) => simulate::run(&args),
        Command::MailIn(storage) => mail_in::run(storage).await,
        Command::Backup(args) => backup::back_up(args).await,
        Command::Restore(args) => backup::restore(args).await,
        Command::Openapi => Ok(writeln!(std::io::stdout(), "{:#}", http::document())?),
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "cubilete", &mut std::io::stdout());
            Ok(())
        }
    }
}

/// A bad setting is one line, which also names its variable, as that may be where the value came from.
fn exit_over(error: &clap::Error) -> ! {
    use clap::error::{ContextKind, ErrorKind};
    if !matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation) {
        error.exit();
    }
    let text = error.to_string();
    let line = text.split("\n\n").next().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
    let argument = error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default();
    match argument.strip_prefix("--").and_then(|flag| flag.split(' ').next()) {
        Some(flag) => eprintln!("{line} (the setting CUBILETE_{})", flag.to_uppercase().replace('-', "_")),
        None => eprintln!("{line}"),
    }
    std::process::exit(error.exit_code())
}
