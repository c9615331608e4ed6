//! Entering everybody in a roster file, in one transaction.

use std::collections::HashMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::applicant::Applicant;
use super::application::Application;
use super::enter::Entered;
use super::{Tournaments, access};
use crate::competition::MAX_ENTRANTS;
use crate::present::spreadsheets::{RosterError, RosterRow, read_roster};
use crate::rules::Invalid;
use crate::service::{Caller, IdempotencyKey, Result, ServiceError, StoredResponse};
use crate::store::tournaments::entries::{self, EntryStatus};
use crate::store::{self, Connection};

/// The entries of a roster, in the order of its rows.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentRoster)]
pub struct Roster {
    items: Vec<RosterEntry>,
}

/// The entry for one row, or for a pair's two rows.
#[derive(Serialize, ToSchema)]
#[schema(as = TournamentRosterEntry)]
struct RosterEntry {
    /// The row number, as a spreadsheet shows it.
    row: usize,
    /// Absent in a dry run, unless the entry already exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<Uuid>,
    name: String,
    status: EntryStatus,
    /// Present if the entry is a single player who exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    player_id: Option<Uuid>,
    /// False if the entry already existed.
    new: bool,
}

impl Tournaments {
    pub async fn import_roster(
        &self,
        caller: Caller,
        id: Uuid,
        file: Vec<u8>,
        key: Option<&IdempotencyKey>,
    ) -> Result<StoredResponse<Roster>> {
        let people = self.cpu_pool.run(move || read_roster(&file, MAX_ENTRANTS)).await?;
        self.idempotency
            .run(caller.id(), key, async |transaction| {
                let roster = self.enter_all(transaction, caller, id, people).await?;
                self.count_entries(caller, roster.items.iter().filter(|item| item.new).count())?;
                Ok(roster)
            })
            .await
    }

    /// A dry run does everything that a real one does, and then rolls it back.
    pub async fn dry_run_roster(&self, caller: Caller, id: Uuid, file: Vec<u8>) -> Result<Roster> {
        let people = self.cpu_pool.run(move || read_roster(&file, MAX_ENTRANTS)).await?;
        let mut transaction = store::begin(&self.pool).await?;
        let mut roster = self.enter_all(&mut transaction, caller, id, people).await?;
        transaction.rollback().await?;
        roster.items.iter_mut().filter(|item| item.new).for_each(|item| (item.id, item.player_id) = (None, None));
        Ok(roster)
    }

    /// The permission is checked first, so that a file's errors are shown only to the organiser.
    async fn enter_all(
        &self,
        transaction: &mut Connection,
        caller: Caller,
        id: Uuid,
        people: Result<Vec<RosterRow>, Vec<RosterError>>,
    ) -> Result<Roster> {
        let tournament = access::lock_as_organiser(transaction, caller, id).await?;
        let sides = people.and_then(|people| sides(people, tournament.regulations.side_size())).map_err(refusal)?;
        self.count_roster_rows(caller, sides.len() * tournament.regulations.side_size())?;
        let mut headcount = entries::count(&mut *transaction, id).await?;
        let (mut items, mut flaws) = (Vec::new(), Vec::new());
        for side in sides {
            let row = side[0].row;
            let (entry, new) = match self
                .enter(transaction, caller, &tournament, &application(side), &mut headcount)
                .await
            {
                Ok(Entered::New(entry)) => (entry, true),
                Ok(Entered::Already(entry)) => (entry, false),
                Err(
                    error @ (ServiceError::Invalid(_)
                    | ServiceError::Forbidden(_)
                    | ServiceError::Conflict { code: "already_entered", .. }),
                ) => {
                    flaws.push(RosterError { row: Some(row), detail: error.to_string() });
                    continue;
                }
                Err(ServiceError::TooManyRequests { detail, retry_after }) => {
                    return Err(ServiceError::TooManyRequests { detail: format!("row {row}: {detail}"), retry_after });
                }
                Err(error) => return Err(error),
            };
            let (id, name, status, player_id) = (Some(entry.id), entry.name(), entry.status, entry.sole_player_id());
            items.push(RosterEntry { row, id, name, status, player_id, new });
        }
        if flaws.is_empty() { Ok(Roster { items }) } else { Err(refusal(flaws)) }
    }
}

/// Groups people into entries: each alone, or in pairs by team.
fn sides(people: Vec<RosterRow>, size: usize) -> Result<Vec<Vec<RosterRow>>, Vec<RosterError>> {
    let (mut sides, mut teams) = (Vec::<Vec<RosterRow>>::new(), HashMap::new());
    for person in people {
        let team = person.team.as_ref().filter(|_| size > 1).map(|team| team.as_str().to_lowercase());
        match team.map(|team| *teams.entry(team).or_insert(sides.len())).and_then(|index| sides.get_mut(index)) {
            Some(side) => side.push(person),
            None => sides.push(vec![person]),
        }
    }
    if sides.len() > MAX_ENTRANTS {
        let detail = format!("a roster has at most {MAX_ENTRANTS} entries, and this has {}", sides.len());
        return Err(vec![RosterError { row: None, detail }]);
    }
    let flaw = |side: &Vec<RosterRow>| {
        let detail = match (&side[..], &side[0].team) {
            ([_], _) if size == 1 => return None,
            (_, None) => "the team is missing: in a tournament of pairs, two rows share each team".to_owned(),
            ([one, other], _) if one.seed.zip(other.seed).is_none_or(|(one, other)| one == other) => return None,
            ([_, other], _) => format!("the seed differs from the partner's in row {}", other.row),
            (_, Some(team)) => format!("a pair is two rows, and the team {:?} has {}", team.as_str(), side.len()),
        };
        Some(RosterError { row: Some(side[0].row), detail })
    };
    let flaws: Vec<RosterError> = sides.iter().filter_map(flaw).collect();
    if flaws.is_empty() { Ok(sides) } else { Err(flaws) }
}

fn application(side: Vec<RosterRow>) -> Application {
    let (team, seed) = (side[0].team.clone(), side.iter().find_map(|person| person.seed));
    let applicant = |RosterRow { name, email, external_id, .. }| Applicant {
        external_id,
        email,
        name: Some(name),
        ..<_>::default()
    };
    Application { applicants: side.into_iter().map(applicant).collect(), team, seed }
}

fn refusal(flaws: Vec<RosterError>) -> ServiceError {
    let invalid = |RosterError { row, detail }| match row {
        Some(row) => Invalid { pointer: format!("/rows/{row}"), detail: format!("row {row}: {detail}") },
        None => Invalid { pointer: String::new(), detail },
    };
    ServiceError::Invalid(flaws.into_iter().map(invalid).collect())
}
