//! `cubilete check`.

use std::error::Error;

use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use uuid::Uuid;

use super::operator;
use super::storage::Storage;
use crate::service::Service;
use crate::service::operations::{Finding, Remedy};

const GAMES_AT_ONCE: usize = 4;

/// Compare each game's snapshot with its log, while servers run or not. Exits with 1 if any is left unsound
#[derive(clap::Args)]
pub struct Args {
    /// The games to check [default: all]
    #[arg(value_name = "GAME_ID")]
    games: Vec<Uuid>,

    /// Rebuild each snapshot that differs from its log
    #[arg(long, env = "CUBILETE_REBUILD")]
    rebuild: bool,

    #[command(flatten)]
    storage: Storage,
}

pub async fn run(Args { games, rebuild, storage }: Args) -> Result<(), Box<dyn Error>> {
    storage.must_exist()?;
    let database = storage.open().await?;
    let service = operator::service_on(&database).await?;
    let progress = ProgressBar::no_length().with_style(ProgressStyle::with_template("{human_pos} games checked")?);
    let mut check = Check { service: &service, rebuild, progress, remedies: Vec::new() };
    if games.is_empty() {
        let mut last = Uuid::nil();
        while let page @ [.., end] = service.games_after(last).await?.as_slice() {
            check.each(page).await?;
            last = *end;
        }
    } else {
        check.each(&games).await?;
    }
    check.conclude()
}

struct Check<'a> {
    service: &'a Service,
    rebuild: bool,
    progress: ProgressBar,
    remedies: Vec<Remedy>,
}

impl Check<'_> {
    async fn each(&mut self, games: &[Uuid]) -> Result<(), Box<dyn Error>> {
        let (service, rebuild) = (self.service, self.rebuild);
        let check = |&id| async move { (id, service.check_game(id, rebuild).await) };
        let mut checked = stream::iter(games).map(check).buffered(GAMES_AT_ONCE);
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

    fn conclude(self) -> Result<(), Box<dyn Error>> {
        let checked = self.progress.position();
        self.progress.finish_and_clear();
        let count = |wanted| self.remedies.iter().filter(|&&remedy| remedy == wanted).count();
        let (rebuilt, too_new) = (count(Remedy::Rebuilt), count(Remedy::Upgrade));
        let unsound = self.remedies.len() - rebuilt - too_new;
        let mut summary = format!("{checked} checked, {rebuilt} rebuilt, {unsound} unsound");
        if too_new > 0 {
            summary += &format!(", {too_new} too new for this version");
        }
        if unsound > 0 {
            return Err(format!("games: {summary}").into());
        }
        println!("Games: {summary}.");
        Ok(())
    }
}
