//! Playing the turns of bots, autoplay and clocks, within the payer's budget.

use std::time::{Duration, Instant};

use super::Games;
use crate::budget::{BudgetScope, Payer};
use crate::game::{Change, Draft, Game};
use crate::service::shared::caller::payer_for;
use crate::service::shared::limits::BotPayer;
use crate::service::{Result, ServiceError};
use crate::store::{Executor, games};

/// How many of the expert bot's decisions one commit may wait for. A worker plays the rest.
const MAX_EXPERT_DECISIONS: u32 = 32;
/// How long the worker runs the expert in one game before it moves on to others.
const WORKER_SLICE: Duration = Duration::from_millis(50);
/// How many entries a worker writes at a time when the payer's budget is overdrawn. The game then pauses for longer.
const OVER_BUDGET_ENTRIES: usize = 16;

/// What caused a run of automatic turns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trigger {
    /// A request changed the game, and is waiting for the response.
    Action,
    /// The game is being created inside a transaction, which must not wait for the expert.
    Transaction,
    /// A deadline or a start time passed. The expert is left to the bot worker, so that it delays no deadline.
    Clock,
    /// The game had automatic turns left to play.
    BotWorker,
}

impl Games {
    /// Plays the automatic turns of a changed draft. If the payer is over budget, the game is paused and a worker
    /// resumes it.
    pub(super) async fn play_automatic_turns(
        &self,
        executor: impl Executor<'_>,
        mut draft: Draft,
        trigger: Trigger,
    ) -> Result<Change> {
        if !draft.is_changed() || !draft.has_steps_left() {
            return Ok(draft.finish());
        }
        let (payer, budget) = (self.payer_of(executor, draft.game()).await?, &self.limits.bot_budget);
        let bot_payer = bot_payer_in(payer, draft.game());
        let is_worker = matches!(trigger, Trigger::Clock | Trigger::BotWorker);
        let max_entries = match budget.debt(bot_payer, is_worker).is_zero() {
            true => usize::MAX,
            false if is_worker => OVER_BUDGET_ENTRIES,
            false => 0,
        };
        let mut needs_expert = draft.advance(max_entries, 0).map_err(ServiceError::internal)?;
        // Charged before any waiting, so that concurrent requests cannot all spend the same allowance.
        let charged = draft.automatic_entries();
        budget.charge(bot_payer, is_worker, charged);

        let began = Instant::now();
        for decision in 0..MAX_EXPERT_DECISIONS {
            let has_cpu_time = self.limits.cpu_budget.debt(payer).is_zero();
            let may_think = match trigger {
                Trigger::Action => has_cpu_time,
                Trigger::BotWorker => decision == 0 || (has_cpu_time && began.elapsed() < WORKER_SLICE),
                Trigger::Transaction | Trigger::Clock => false,
            };
            if !needs_expert || !may_think {
                break;
            }
            // One decision at a time, so that other games can use the threads in between.
            let scope = Some(BudgetScope::current()).filter(|scope| scope.payer == payer);
            let Ok(thread) = scope.unwrap_or(BudgetScope::background(payer)).enter(self.bot_pool.reserve()).await
            else {
                break;
            };
            let think = move || draft.advance(max_entries, 1).map(|needs_expert| (draft, needs_expert));
            (draft, needs_expert) = thread.run(think).await?.map_err(ServiceError::internal)?;
        }
        budget.charge(bot_payer, is_worker, draft.automatic_entries() - charged);

        let mut wait = budget.debt(bot_payer, is_worker);
        if needs_expert {
            wait = wait.max(self.limits.cpu_budget.debt(payer));
        }
        if !wait.is_zero() {
            // Players who are over budget themselves do not count, or two guests could keep each other's games running.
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

    /// The caller pays. For a worker, the payer is a player in the game, or else its creator, organiser or app.
    async fn payer_of(&self, executor: impl Executor<'_>, game: &Game) -> Result<Payer> {
        if let payer @ (Payer::Player { .. } | Payer::App(_)) = Payer::current() {
            return Ok(payer);
        }
        let to_play = game.turn().and_then(|turn| game.occupant(turn.seat).controlling_player());
        let seated = game.state.occupants.iter().find_map(|occupant| occupant.player_id);
        let mut player = to_play.or(game.metadata.creator_id).or(seated);
        // An organiser can create thousands of guests from a roster. Until one sends a request, the organiser pays for
        // them.
        if let Some(tournament) = game.metadata.tournament_id
            && !player.is_some_and(|player| self.limits.bot_budget.knows_address_of(player))
        {
            player = games::organiser(executor, tournament).await?;
        }
        Ok(payer_for(game.metadata.community, player))
    }
}

fn bot_payer_in(payer: Payer, game: &Game) -> BotPayer {
    BotPayer { payer, plays_by_hand: matches!(payer, Payer::Player { id, .. } if game.is_played_manually_by(id)) }
}
