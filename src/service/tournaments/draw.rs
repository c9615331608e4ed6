//! Starting a tournament. The first round depends only on the number of entrants, so it is computed with no connection
//! held.

use uuid::Uuid;

use super::{MAX_PAIRING_ATTEMPTS, Tournaments, changing_too_quickly};
use crate::competition::{Participation, Plan, Round, Tournament};
use crate::service::{Result, ServiceError};
use crate::store::tournaments::entries::{self, EntryStatus, TournamentEntry};
use crate::store::tournaments::{self, TournamentRow, TournamentStatus, rounds};
use crate::store::{self, Connection};

const TOO_FEW: &str = "too_few_entries";

/// What to do if a tournament has too few entries to start, or is too large.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum IfImpossible {
    Refuse,
    Cancel,
}

struct Start {
    entrants: usize,
    plan: Plan,
    first_round: Round,
}

impl Tournaments {
    /// Seeds the entries that are ready and starts the first round, unless the tournament is no longer open.
    pub(super) async fn draw(&self, tournament: &TournamentRow, if_impossible: IfImpossible) -> Result<()> {
        let attempts = async {
            for _ in 0..MAX_PAIRING_ATTEMPTS {
                let start = match self.plan_start(tournament).await {
                    Err(ServiceError::Conflict { code: TOO_FEW, .. } | ServiceError::TooManyRequests { .. })
                        if if_impossible == IfImpossible::Cancel =>
                    {
                        return self.cancel_if_open(tournament.id).await;
                    }
                    start => start?,
                };
                if self.commit_start(tournament.id, start).await? {
                    return Ok(());
                }
            }
            Err(changing_too_quickly())
        };
        self.with_slot(tournament.id, Box::pin(attempts)).await
    }

    async fn plan_start(&self, row: &TournamentRow) -> Result<Start> {
        let entrants = ready_and_absent(&mut *self.pool.acquire().await?, row).await?.0.len();
        if entrants < 2 {
            let needs_check_in = row.regulations.check_in_opens_at.is_some();
            let ready = if needs_check_in { "have accepted and checked in" } else { "have accepted" };
            let detail = format!("a tournament needs two entries that {ready}, and this has {entrants}");
            return Err(ServiceError::conflict(TOO_FEW, detail));
        }
        let terms = row.regulations.terms();
        let pair = move || {
            let plan = terms.plan(entrants);
            let tournament = Tournament::new(terms, plan, vec![Participation::Playing; entrants]);
            Start { entrants, first_round: tournament.next_round(), plan: tournament.plan }
        };
        let start = self.cpu_pool.run(pair).await?;
        self.check_size(row, entrants, start.plan.rounds)?;
        Ok(start)
    }

    /// Returns false if the number of entrants has changed since the round was computed.
    async fn commit_start(&self, id: Uuid, Start { entrants, plan, first_round }: Start) -> Result<bool> {
        let mut transaction = store::begin(&self.pool).await?;
        let tournament = tournaments::lock(&mut transaction, id).await?;
        let Some(mut tournament) = tournament.filter(|tournament| tournament.status == TournamentStatus::Open) else {
            return Ok(true);
        };
        let (mut field, mut absent) = ready_and_absent(&mut transaction, &tournament).await?;
        if field.len() != entrants {
            return Ok(false);
        }
        self.count_round(&tournament, &first_round)?;
        let seeds: Vec<_> = field.iter().map(|entry| entry.seed.map(i32::cast_unsigned)).collect();
        for (entrant, index) in (0..).zip(tournament.regulations.terms().draw.seeding(&seeds)) {
            field[index].entrant = Some(entrant);
        }
        field.sort_by_key(|entry| entry.entrant);
        absent.iter_mut().for_each(|entry| entry.status = EntryStatus::Absent);
        entries::save(&mut *transaction, &field).await?;
        entries::save(&mut *transaction, &absent).await?;
        rounds::set_schedule(&mut *transaction, id, &plan.schedule).await?;
        tournament.last_round = plan.rounds.map(|rounds| rounds as i32);
        (tournament.status, tournament.started_at) = (TournamentStatus::Running, Some(tournament.now));
        self.begin_round(&mut transaction, &mut tournament, &field, first_round).await?;
        tournaments::save(&mut *transaction, &tournament).await?;
        transaction.commit().await?;
        Ok(true)
    }

    async fn cancel_if_open(&self, id: Uuid) -> Result<()> {
        let mut transaction = store::begin(&self.pool).await?;
        match tournaments::lock(&mut transaction, id)
            .await?
            .filter(|tournament| tournament.status == TournamentStatus::Open)
        {
            Some(mut tournament) => self.cancel_and_commit(transaction, &mut tournament).await,
            None => Ok(()),
        }
    }
}

/// Splits the accepted entries into those that can be drawn and those that have not checked in.
async fn ready_and_absent(
    connection: &mut Connection,
    tournament: &TournamentRow,
) -> Result<(Vec<TournamentEntry>, Vec<TournamentEntry>)> {
    let needs_check_in = tournament.regulations.check_in_opens_at.is_some();
    let entries = entries::list_holding_places(connection, tournament.id).await?.into_iter();
    let entered = entries.filter(|entry| entry.status == EntryStatus::Entered);
    Ok(entered.partition(|entry| entry.checked_in || !needs_check_in))
}
