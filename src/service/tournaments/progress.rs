//! Advancing a running tournament to its next round or its end.
//!
//! The next step is computed with no connection held. It is saved only if, under the tournament's lock, the entries and
//! results are still those that it was computed from.

use chrono::TimeDelta;
use uuid::Uuid;

use super::summary::{TournamentSummary, split_drawn};
use super::{MAX_PAIRING_ATTEMPTS, Tournaments, changing_too_quickly, game_jobs};
use crate::competition::{self, Entrant, Participation, Step};
use crate::game::DateTime;
use crate::service::events::{self, Event};
use crate::service::{Result, ServiceError};
use crate::store::tournaments::entries::{self, Entry, EntryStatus};
use crate::store::tournaments::rounds::{self, Round};
use crate::store::tournaments::tables::{self, Table, TableGame};
use crate::store::tournaments::{self, Advance, Header, Status, members, rulings};
use crate::store::{self, Connection, Transaction};

/// When the next round begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum When {
    AsScheduled,
    Now,
}

/// What follows a finished round.
struct Decision {
    /// The statuses of the entries in the draw, when this was computed.
    statuses: Vec<EntryStatus>,
    newest_ruling: Option<i64>,
    absentees: Vec<Entrant>,
    step: Step,
    /// The next round, if it begins now.
    round: Option<competition::Round>,
}

impl Tournaments {
    /// Saves and commits a change to a tournament's tables, and advances the tournament if that ends the round. If
    /// advancing fails, the change stands and the worker retries.
    pub(super) async fn commit_and_advance(
        &self,
        mut transaction: Transaction,
        header: &mut Header,
        games_with_jobs: &[Uuid],
    ) -> Result<()> {
        let is_round_over = header.status == Status::Running && header.tables_left == 0;
        if is_round_over {
            header.due_at = Some(header.now);
        }
        tournaments::save(&mut *transaction, header).await?;
        self.commit_and_run_game_jobs(transaction, games_with_jobs).await?;
        if is_round_over {
            self.advance(header.id, header.round, When::AsScheduled).await.ok();
        }
        Ok(())
    }

    /// Starts the next round or ends the tournament, if `round` is finished and still the latest.
    pub(super) async fn advance(&self, id: Uuid, round: i32, when: When) -> Result<()> {
        let attempts = async {
            for _ in 0..MAX_PAIRING_ATTEMPTS {
                let header = tournaments::find(&self.pool, id).await?;
                let Some(header) = header.filter(|header| is_round_finished(header, round)) else { return Ok(()) };
                if self.commit_decision(id, round, self.decide_next(&header, when).await?).await? {
                    return Ok(());
                }
            }
            Err(changing_too_quickly())
        };
        self.with_slot(id, Box::pin(attempts)).await
    }

    async fn decide_next(&self, header: &Header, when: When) -> Result<Decision> {
        // Read first, so that a correction which the summary misses makes this decision out of date.
        let newest_ruling = rulings::newest(&self.pool, header.id).await?;
        let TournamentSummary { mut tournament, entries, .. } = self.load_summary(header).await?;
        let statuses = entries.iter().map(|entry| entry.status).collect();
        let may_begin = when == When::Now || next_round_at(header).is_some_and(|time| time <= header.now);
        let no_show_limit = header.regulations.no_show_limit;
        let decide = move || {
            let absentees = no_show_limit.map_or_else(Vec::new, |limit| tournament.habitual_absentees(limit as usize));
            absentees.iter().for_each(|&entrant| tournament.entrants[entrant] = Participation::Withdrawn);
            let step = tournament.step();
            let round = (step == Step::NextRound && may_begin).then(|| tournament.next_round());
            Decision { statuses, newest_ruling, absentees, step, round }
        };
        self.cpu_pool.run(decide).await
    }

    /// Returns false if the decision is out of date.
    async fn commit_decision(&self, id: Uuid, round: i32, decision: Decision) -> Result<bool> {
        let mut transaction = store::begin(&self.pool).await?;
        let header = tournaments::lock(&mut transaction, id).await?;
        let Some(mut header) = header.filter(|header| is_round_finished(header, round)) else { return Ok(true) };
        let (mut entries, _) = split_drawn(entries::taking_places(&mut transaction, id).await?);
        if !entries.iter().map(|entry| entry.status).eq(decision.statuses)
            || rulings::newest(&mut *transaction, id).await? != decision.newest_ruling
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
            (Step::NextRound, Some(round)) => {
                self.count_round(&header, &round)?;
                self.begin_round(&mut transaction, &mut header, &entries, round).await?;
            }
            (Step::NextRound, None) => header.due_at = next_round_at(&header),
            (Step::Finish, _) => {
                let finished = Event::TournamentFinished { tournament_id: id };
                end(&mut transaction, &mut header, Status::Finished, &finished).await?;
            }
            (Step::AwaitResults, _) => return Err(ServiceError::internal("a round is counted as over, and is not")),
        }
        tournaments::save(&mut *transaction, &header).await?;
        transaction.commit().await?;
        Ok(true)
    }

    /// `entries` are indexed by [`Entrant`].
    pub(super) async fn begin_round(
        &self,
        transaction: &mut Connection,
        header: &mut Header,
        entries: &[Entry],
        round: competition::Round,
    ) -> Result<()> {
        let length = header.regulations.round_seconds.map(|seconds| TimeDelta::seconds(seconds.into()));
        header.round += 1;
        header.round_ends_at = length.map(|length| header.now + length);
        header.tables_left = round.tables.len() as i32;
        // A round with only byes is already finished.
        header.due_at = round.tables.is_empty().then_some(header.now);

        let bye_entry_ids = round.byes.iter().map(|&entrant| entries[entrant].id).collect();
        let stored = Round { number: header.round, started_at: header.now, bye_entry_ids };
        rounds::insert(&mut *transaction, header.id, &stored).await?;
        let started = Event::TournamentRoundStarted { tournament_id: header.id, round: header.round.cast_unsigned() };
        publish_to_all(transaction, header, &started).await?;
        for (number, paired) in (1..).zip(round.tables) {
            let seated: Vec<Entry> = paired.entrants.iter().map(|&entrant| entries[entrant].clone()).collect();
            let entry_ids = seated.iter().map(|entry| entry.id).collect();
            let games = vec![TableGame::default(); paired.results.len()];
            let mut table = Table { round: header.round, number, entry_ids, games };
            self.advance_table(transaction, header, &mut table, &seated).await?;
        }
        Ok(())
    }

    /// Cancels a tournament that the transaction has locked, and aborts its games.
    pub(super) async fn cancel_and_commit(&self, mut transaction: Transaction, header: &mut Header) -> Result<()> {
        let games = tables::live_game_ids(&mut *transaction, header.id, header.round).await?;
        for &game in &games {
            game_jobs::abort(&mut transaction, game).await?;
        }
        let cancelled = Event::TournamentCancelled { tournament_id: header.id };
        end(&mut transaction, header, Status::Cancelled, &cancelled).await?;
        tournaments::save(&mut *transaction, header).await?;
        self.commit_and_run_game_jobs(transaction, &games).await
    }
}

/// Whether `round` is finished, and nothing has followed it yet.
fn is_round_finished(header: &Header, round: i32) -> bool {
    header.status == Status::Running && header.round == round && header.tables_left == 0
}

/// When the next round begins automatically. `None` if the organiser must start it.
fn next_round_at(header: &Header) -> Option<DateTime> {
    let regulations = &header.regulations;
    match regulations.advance {
        Advance::Automatic => Some(header.now),
        Advance::Manual => None,
        Advance::Scheduled => {
            let first = [header.started_at, regulations.starts_at].into_iter().flatten().min()?;
            Some(first + TimeDelta::seconds(regulations.round_interval_seconds?.into()) * header.round)
        }
    }
}

async fn end(transaction: &mut Connection, header: &mut Header, status: Status, event: &Event) -> Result<()> {
    (header.status, header.ended_at) = (status, Some(header.now));
    (header.due_at, header.round_ends_at) = (None, None);
    publish_to_all(transaction, header, event).await
}

async fn publish_to_all(transaction: &mut Connection, header: &Header, event: &Event) -> Result<()> {
    let mut players = members::player_ids(&mut *transaction, header.id).await?;
    let organiser = header.organiser_id.filter(|organiser| !players.contains(organiser));
    players.extend(organiser);
    events::publish(transaction, header.community, &players, event).await
}
