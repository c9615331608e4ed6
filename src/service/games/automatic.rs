//! Letting bots, autoplay and clocks take their turns, within the budget of whoever they play for.

use std::time::{Duration, Instant};

use super::Games;
use crate::budget::{Payer, Scope};
use crate::game::{Change, Draft, Game};
use crate::service::shared::caller::payer_for;
use crate::service::shared::limits::BotPayer;
use crate::service::{Result, ServiceError};
use crate::store::{Executor, games};

/// How many of the expert bot's decisions one commit waits for. A worker plays the rest.
const MOST_DECISIONS: u32 = 32;
/// How long the worker lets the expert think in one game before it moves on to others.
const WORKER_SLICE: Duration = Duration::from_millis(50);
/// What a worker writes in a game whose payer is in debt. That adds to the debt, so the game then waits longer.
const ENTRIES_IN_DEBT: usize = 16;

/// What set off a run of automatic turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trigger {
    /// Somebody changed the game, and waits for the answer.
    Action,
    /// The game is being created inside a transaction, which must not wait for the expert.
    Transaction,
    /// A deadline or a starting time. The expert is left to the bots' worker, so that no deadline waits for it.
    Clock,
    /// The game had turns left to play.
    BotWorker,
}

impl Games {
    /// Plays on in a draft that has changed. When the payer is over budget, the game is paused and a worker resumes it.
    pub(super) async fn play_on(
        &self,
        executor: impl Executor<'_>,
        mut draft: Draft,
        trigger: Trigger,
    ) -> Result<Change> {
        if !draft.is_changed() || !draft.has_steps_left() {
            return Ok(draft.finish());
        }
        let (payer, budget) = (self.payer_of(executor, draft.game()).await?, &self.limits.bot_entries);
        let bot_payer = bot_payer_in(payer, draft.game());
        let is_worker = matches!(trigger, Trigger::Clock | Trigger::BotWorker);
        let most_entries = match budget.debt(bot_payer, is_worker).is_zero() {
            true => usize::MAX,
            false if is_worker => ENTRIES_IN_DEBT,
            false => 0,
        };
        let mut needs_expert = draft.advance(most_entries, 0).map_err(ServiceError::internal)?;
        // Charged before any waiting, so that requests sent together cannot all spend the same allowance.
        let charged = draft.automatic_entries();
        budget.charge(bot_payer, is_worker, charged);

        let began = Instant::now();
        for decision in 0..MOST_DECISIONS {
            let has_cpu_time = self.limits.computing_time.debt(payer).is_zero();
            let may_think = match trigger {
                Trigger::Action => has_cpu_time,
                Trigger::BotWorker => decision == 0 || (has_cpu_time && began.elapsed() < WORKER_SLICE),
                Trigger::Transaction | Trigger::Clock => false,
            };
            if !needs_expert || !may_think {
                break;
            }
            // One decision at a time, so that other games get their turn on the threads in between.
            let scope = Some(Scope::current()).filter(|scope| scope.payer == payer);
            let Ok(thread) = scope.unwrap_or(Scope::background(payer)).enter(self.bot_pool.reserve()).await else {
                break;
            };
            let think = move || draft.advance(most_entries, 1).map(|needs_expert| (draft, needs_expert));
            (draft, needs_expert) = thread.run(think).await?.map_err(ServiceError::internal)?;
        }
        budget.charge(bot_payer, is_worker, draft.automatic_entries() - charged);

        let mut wait = budget.debt(bot_payer, is_worker);
        if needs_expert {
            wait = wait.max(self.limits.computing_time.debt(payer));
        }
        if !wait.is_zero() {
            // Players who are in debt themselves do not count, or two guests could keep each other's games going.
            let game = draft.game();
            let app_id = game.metadata.community.app_id();
            let holds_up_others = game.active_players().any(|(_, id)| {
                let player = Payer::Player { id, app_id };
                player != payer && budget.debt(bot_payer_in(player, game), true).is_zero()
            });
            draft.pause(wait, holds_up_others);
        }
        Ok(draft.finish())
    }

    /// The caller pays. When there is none, a player in the game does, or else whoever made it.
    async fn payer_of(&self, executor: impl Executor<'_>, game: &Game) -> Result<Payer> {
        if let payer @ (Payer::Player { .. } | Payer::App(_)) = Payer::current() {
            return Ok(payer);
        }
        let to_play = game.turn().and_then(|turn| game.occupant(turn.seat).holder());
        let seated = game.state.occupants.iter().find_map(|occupant| occupant.player_id);
        let mut player = to_play.or(game.metadata.creator_id).or(seated);
        // An organiser can make thousands of guests from a roster. Until one sends a request, the organiser pays for them.
        if let Some(tournament) = game.metadata.tournament_id
            && !player.is_some_and(|player| self.limits.bot_entries.knows_address_of(player))
        {
            player = games::organiser(executor, tournament).await?;
        }
        Ok(payer_for(game.metadata.community, player))
    }
}

fn bot_payer_in(payer: Payer, game: &Game) -> BotPayer {
    BotPayer { payer, plays_by_hand: matches!(payer, Payer::Player { id, .. } if game.is_played_by_hand_by(id)) }
}
