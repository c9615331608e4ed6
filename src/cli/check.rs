//! `cubilete check`: compares stored game snapshots with their logs.

use std::error::Error;

use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use uuid::Uuid;

use super::storage::Storage;
use crate::service::Service;
use crate::service::operations::{Finding, Remedy};

const CONCURRENCY: usize = 4;

/// Compare each game's snapshot with its log. Safe while servers are running. Exits with 1 if a game is left
/// inconsistent
#[derive(clap::Args)]
pub struct Args {
    /// The ids of the games to check [default: all]
    #[arg(value_name = "GAME_ID")]
    games: Vec<Uuid>,

    /// Rebuild each snapshot that differs from its log
    #[arg(long, env = "CUBILETE_REBUILD")]
    rebuild: bool,

    #[command(flatten)]
    storage: Storage,
}

pub async fn run(Args { games, rebuild, storage }: Args) -> Result<(), Box<dyn Error>> {
    storage.require_existing()?;
    let database = storage.open().await?;
    let service = database.start_service().await?;
    let progress = ProgressBar::no_length().with_style(ProgressStyle::with_template("{human_pos} games checked")?);
    let mut check = Checker { service: &service, rebuild, progress, remedies: Vec::new() };
    if games.is_empty() {
        let mut last = Uuid::nil();
        while let page @ [.., end] = service.operations.games_after(last).await?.as_slice() {
            check.check_games(page).await?;
            last = *end;
        }
    } else {
        check.check_games(&games).await?;
    }
    check.finish()
}

struct Checker<'a> {
    service: &'a Service,
    rebuild: bool,
    progress: ProgressBar,
    remedies: Vec<Remedy>,
}

impl Checker<'_> {
    async fn check_games(&mut self, games: &[Uuid]) -> Result<(), Box<dyn Error>> {
        let (service, rebuild) = (self.service, self.rebuild);
        let check = |&id| async move { (id, service.operations.check_game(id, rebuild).await) };
        let mut checked = stream::iter(games).map(check).buffered(CONCURRENCY);
        while let Some((id, finding)) = checked.next().await {
            self.progress.inc(1);
            let finding = finding.map_err(|error| format!("cannot check game {id}: {error}"))?;
            let Some(Finding { fault, remedy }) = finding else { continue };
            let advice = match remedy {
                Remedy::Rebuild => "--rebuild mends it",
                Remedy::Rebuilt => "rebuilt",
                Remedy::Restore => "only a backup can mend it",
                Remedy::Upgrade => "check it with a newer version",
            };
            self.progress.suspend(|| println!("{id}: {fault} ({advice})"));
            self.remedies.push(remedy);
        }
        Ok(())
    }

    fn finish(self) -> Result<(), Box<dyn Error>> {
        let checked = self.progress.position();
        self.progress.finish_and_clear();
        let count = |wanted| self.remedies.iter().filter(|&&remedy| remedy == wanted).count();
        let (rebuilt, too_new) = (count(Remedy::Rebuilt), count(Remedy::Upgrade));
        let unsound = self.remedies.len() - rebuilt - too_new;
        let mut summary = format!("{checked} checked, {rebuilt} rebuilt, {unsound} unsound");
        if too_new > 0 {
            summary += &format!(", {too_new} too new for this version");
        }
        if unsound + too_new > 0 {
            return Err(format!("games: {summary}").into());
        }
        println!("Games: {summary}.");
        Ok(())
    }
}
