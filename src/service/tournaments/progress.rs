//! Advancing a running tournament to its next round or its end.
//!
//! The next step is computed with no connection held. It is saved only if, under the tournament's lock, the entries and
//! results are still those that it was computed from.

use chrono::TimeDelta;
use uuid::Uuid;

use super::summary::{TournamentSummary, split_drawn};
use super::{MAX_PAIRING_ATTEMPTS, Tournaments, changing_too_quickly, game_jobs};
use crate::competition::{self, Entrant, Participation, TournamentStep};
use crate::game::DateTime;
use crate::service::events::{self, Event};
use crate::service::{Result, ServiceError};
use crate::store::tournaments::entries::{self, EntryStatus, TournamentEntry};
use crate::store::tournaments::rounds::{self, Round};
use crate::store::tournaments::tables::{self, TableGame, TournamentTable};
use crate::store::tournaments::{self, Advance, TournamentRow, TournamentStatus, members, rulings};
use crate::store::{self, Connection, Transaction};

/// When the next round begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AdvanceTrigger {
    AsScheduled,
    Now,
}

/// What follows a finished round.
struct Decision {
    /// The statuses of the entries in the draw, when this was computed.
    statuses: Vec<EntryStatus>,
    newest_ruling: Option<i64>,
    absentees: Vec<Entrant>,
    step: TournamentStep,
    /// The next round, if it begins now.
    round: Option<competition::Round>,
}

impl Tournaments {
    /// Saves and commits a change to a tournament's tables, and advances the tournament if that ends the round. If
    /// advancing fails, the change stands and the worker retries.
    pub(super) async fn commit_and_advance(
        &self,
        mut transaction: Transaction,
        tournament: &mut TournamentRow,
        games_with_jobs: &[Uuid],
    ) -> Result<()> {
        let is_round_over = tournament.status == TournamentStatus::Running && tournament.tables_left == 0;
        if is_round_over {
            tournament.due_at = Some(tournament.now);
        }
        tournaments::save(&mut *transaction, tournament).await?;
        self.commit_and_run_game_jobs(transaction, games_with_jobs).await?;
        if is_round_over {
            self.advance(tournament.id, tournament.round, AdvanceTrigger::AsScheduled).await.ok();
        }
        Ok(())
    }

    /// Starts the next round or ends the tournament, if `round` is finished and still the latest.
    pub(super) async fn advance(&self, id: Uuid, round: i32, trigger: AdvanceTrigger) -> Result<()> {
        let attempts = async {
            for _ in 0..MAX_PAIRING_ATTEMPTS {
                let tournament = tournaments::find(&self.pool, id).await?;
                let Some(tournament) = tournament.filter(|tournament| is_round_finished(tournament, round)) else {
                    return Ok(());
                };
                if self.commit_decision(id, round, self.decide_next(&tournament, trigger).await?).await? {
                    return Ok(());
                }
            }
            Err(changing_too_quickly())
        };
        self.with_slot(id, Box::pin(attempts)).await
    }

    async fn decide_next(&self, row: &TournamentRow, trigger: AdvanceTrigger) -> Result<Decision> {
        // Read first, so that a correction which the summary misses makes this decision out of date.
        let newest_ruling = rulings::newest_number(&self.pool, row.id).await?;
        let TournamentSummary { mut tournament, entries, .. } = self.load_summary(row).await?;
        let statuses = entries.iter().map(|entry| entry.status).collect();
        let may_begin = trigger == AdvanceTrigger::Now || next_round_at(row).is_some_and(|time| time <= row.now);
        let no_show_limit = row.regulations.no_show_limit;
        let decide = move || {
            let absentees = no_show_limit.map_or_else(Vec::new, |limit| tournament.repeat_no_shows(limit as usize));
            absentees.iter().for_each(|&entrant| tournament.entrants[entrant] = Participation::Withdrawn);
            let step = tournament.step();
            let round = (step == TournamentStep::NextRound && may_begin).then(|| tournament.next_round());
            Decision { statuses, newest_ruling, absentees, step, round }
        };
        self.cpu_pool.run(decide).await
    }

    /// Returns false if the decision is out of date.
    async fn commit_decision(&self, id: Uuid, round: i32, decision: Decision) -> Result<bool> {
        let mut transaction = store::begin(&self.pool).await?;
        let tournament = tournaments::lock(&mut transaction, id).await?;
        let Some(mut tournament) = tournament.filter(|tournament| is_round_finished(tournament, round)) else {
            return Ok(true);
        };
        let (mut entries, _) = split_drawn(entries::list_holding_places(&mut transaction, id).await?);
        if !entries.iter().map(|entry| entry.status).eq(decision.statuses)
            || rulings::newest_number(&mut *transaction, id).await? != decision.newest_ruling
        {
            return Ok(false);
        }
        let mut dropped = Vec::new();
        for entrant in decision.absentees {
            entries[entrant].status = EntryStatus::Withdrawn;
            dropped.push(entries[entrant].clone());
        }
        entries::save(&mut *transaction, &dropped).await?;
        match (decision.step, decision.round) {
            (TournamentStep::NextRound, Some(round)) => {
                self.count_round(&tournament, &round)?;
                self.begin_round(&mut transaction, &mut tournament, &entries, round).await?;
            }
            (TournamentStep::NextRound, None) => tournament.due_at = next_round_at(&tournament),
            (TournamentStep::Finish, _) => {
                let finished = Event::TournamentFinished { tournament_id: id };
                end(&mut transaction, &mut tournament, TournamentStatus::Finished, &finished).await?;
            }
            (TournamentStep::AwaitResults, _) => {
                return Err(ServiceError::internal("a round is counted as over, and is not"));
            }
        }
        tournaments::save(&mut *transaction, &tournament).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// `entries` are indexed by [`Entrant`].
    pub(super) async fn begin_round(
        &self,
        transaction: &mut Connection,
        tournament: &mut TournamentRow,
        entries: &[TournamentEntry],
        round: competition::Round,
    ) -> Result<()> {
        let length = tournament.regulations.round_seconds.map(|seconds| TimeDelta::seconds(seconds.into()));
        tournament.round += 1;
        tournament.round_ends_at = length.map(|length| tournament.now + length);
        tournament.tables_left = round.tables.len() as i32;
        // A round with only byes is already finished.
        tournament.due_at = round.tables.is_empty().then_some(tournament.now);

        let bye_entry_ids = round.byes.iter().map(|&entrant| entries[entrant].id).collect();
        let stored = Round { number: tournament.round, started_at: tournament.now, bye_entry_ids };
        rounds::insert(&mut *transaction, tournament.id, &stored).await?;
        let started =
            Event::TournamentRoundStarted { tournament_id: tournament.id, round: tournament.round.cast_unsigned() };
        publish_to_all(transaction, tournament, &started).await?;
        for (number, paired) in (1..).zip(round.tables) {
            let seated: Vec<TournamentEntry> =
                paired.entrants.iter().map(|&entrant| entries[entrant].clone()).collect();
            let entry_ids = seated.iter().map(|entry| entry.id).collect();
            let games = vec![TableGame::default(); paired.results.len()];
            let mut table = TournamentTable { round: tournament.round, number, entry_ids, games };
            self.advance_table(transaction, tournament, &mut table, &seated).await?;
        }
        Ok(())
    }

    /// Cancels a tournament that the transaction has locked, and aborts its games.
    pub(super) async fn cancel_and_commit(
        &self,
        mut transaction: Transaction,
        tournament: &mut TournamentRow,
    ) -> Result<()> {
        let games = tables::live_game_ids(&mut *transaction, tournament.id, tournament.round).await?;
        for &game in &games {
            game_jobs::abort(&mut transaction, game).await?;
        }
        let cancelled = Event::TournamentCancelled { tournament_id: tournament.id };
        end(&mut transaction, tournament, TournamentStatus::Cancelled, &cancelled).await?;
        tournaments::save(&mut *transaction, tournament).await?;
        self.commit_and_run_game_jobs(transaction, &games).await
    }
}

/// Whether `round` is finished, and nothing has followed it yet.
fn is_round_finished(tournament: &TournamentRow, round: i32) -> bool {
    tournament.status == TournamentStatus::Running && tournament.round == round && tournament.tables_left == 0
}

/// When the next round begins automatically. `None` if the organiser must start it.
fn next_round_at(tournament: &TournamentRow) -> Option<DateTime> {
    let regulations = &tournament.regulations;
    match regulations.advance {
        Advance::Automatic => Some(tournament.now),
        Advance::Manual => None,
        Advance::Scheduled => {
            let first = [tournament.started_at, regulations.starts_at].into_iter().flatten().min()?;
            Some(first + TimeDelta::seconds(regulations.round_interval_seconds?.into()) * tournament.round)
        }
    }
}

async fn end(
    transaction: &mut Connection,
    tournament: &mut TournamentRow,
    status: TournamentStatus,
    event: &Event,
) -> Result<()> {
    (tournament.status, tournament.ended_at) = (status, Some(tournament.now));
    (tournament.due_at, tournament.round_ends_at) = (None, None);
    publish_to_all(transaction, tournament, event).await
}

async fn publish_to_all(transaction: &mut Connection, tournament: &TournamentRow, event: &Event) -> Result<()> {
    let mut players = members::player_ids(&mut *transaction, tournament.id).await?;
    let organiser = tournament.organiser_id.filter(|organiser| !players.contains(organiser));
    players.extend(organiser);
    events::publish(transaction, tournament.community, &players, event).await
}
