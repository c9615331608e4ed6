//! Tournament entries. Each is one player or bot, or a team of them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::members::{self, Member, MemberRow};
use super::{enum_from_text, enum_to_text};
use crate::store::{Connection, Executor, Result};

/// An entry is `invited` until all of its members have accepted, and then `entered`. It is `absent` if it had not
/// checked in by the start. One that is `withdrawn` keeps its points and its place, and one that is `disqualified`
/// ranks last.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = TournamentEntryStatus)]
pub enum EntryStatus {
    Invited,
    Entered,
    Absent,
    Withdrawn,
    Disqualified,
}

#[derive(Clone)]
pub struct TournamentEntry {
    pub id: Uuid,
    pub team: Option<String>,
    pub seed: Option<i32>,
    pub status: EntryStatus,
    pub checked_in: bool,
    /// Its index in the draw, once it has been drawn.
    pub entrant: Option<i32>,
    pub members: Vec<Member>,
}

impl TournamentEntry {
    pub fn name(&self) -> String {
        let names = || self.members.iter().map(Member::display_name).collect::<Vec<_>>().join(" & ");
        self.team.clone().filter(|_| self.members.len() > 1).unwrap_or_else(names)
    }

    pub fn has_left(&self) -> bool {
        matches!(self.status, EntryStatus::Withdrawn | EntryStatus::Disqualified)
    }

    pub fn player_ids(&self) -> impl Iterator<Item = Uuid> {
        self.members.iter().filter_map(|member| member.player_id)
    }

    /// The player's id, if the entry is a single player.
    pub fn sole_player_id(&self) -> Option<Uuid> {
        self.player_ids().next().filter(|_| self.members.len() == 1)
    }
}

pub async fn insert(transaction: &mut Connection, tournament: Uuid, entry: &TournamentEntry) -> Result<()> {
    sqlx::query!(
        "insert into tournament_entries (id, tournament_id, team, seed, status, checked_in, entrant)
         values ($1, $2, $3, $4, $5, $6, $7)",
        entry.id,
        tournament,
        entry.team,
        entry.seed,
        enum_to_text(&entry.status),
        entry.checked_in,
        entry.entrant
    )
    .execute(&mut *transaction)
    .await?;
    for (number, member) in (0..).zip(&entry.members) {
        members::insert(&mut *transaction, tournament, entry.id, number, member).await?;
    }
    Ok(())
}

/// Saves the `status`, `checked_in` and `entrant` of each entry.
pub async fn save(executor: impl Executor<'_>, entries: &[TournamentEntry]) -> Result<()> {
    fn column<T>(entries: &[TournamentEntry], value: impl Fn(&TournamentEntry) -> T) -> Vec<T> {
        entries.iter().map(value).collect()
    }
    sqlx::query!(
        "update tournament_entries e set status = w.status, checked_in = w.checked_in, entrant = w.entrant
         from unnest($1::uuid[], $2::text[], $3::bool[], $4::int[]) w (id, status, checked_in, entrant)
         where e.id = w.id",
        &column(entries, |entry| entry.id),
        &column(entries, |entry| enum_to_text(&entry.status)),
        &column(entries, |entry| entry.checked_in),
        column(entries, |entry| entry.entrant) as _
    )
    .execute(executor)
    .await?;
    Ok(())
}

pub async fn set_seed(executor: impl Executor<'_>, id: Uuid, seed: Option<i32>) -> Result<()> {
    sqlx::query!("update tournament_entries set seed = $2 where id = $1", id, seed).execute(executor).await?;
    Ok(())
}

/// Loads entries in the order of `ids`, skipping any that are not in this tournament.
pub async fn load(executor: impl Executor<'_>, tournament: Uuid, ids: &[Uuid]) -> Result<Vec<TournamentEntry>> {
    // The lateral subquery forces a lookup by primary key, even when the planner has no statistics on a new tournament.
    let rows = sqlx::query!(
        r#"select e.id as "id!", team, seed, status as "status!", checked_in as "checked_in!", entrant,
                  array(select (player_id, bot, m.name, (select name from players p where p.id = player_id), mark,
                                has_accepted, is_unclaimed)
                        from tournament_members m where entry_id = e.id order by number) as "members!: Vec<MemberRow>"
           from unnest($2::uuid[]) with ordinality wanted (id, place),
                lateral (select * from tournament_entries where id = wanted.id limit 1) e
           where tournament_id = $1 order by place"#,
        tournament,
        ids
    );
    let rows = rows.fetch_all(executor).await?.into_iter();
    rows.map(|row| {
        let (status, members) =
            (enum_from_text(&row.status)?, row.members.into_iter().map(Member::from_row).collect::<Result<_>>()?);
        let (id, team, seed, checked_in, entrant) = (row.id, row.team, row.seed, row.checked_in, row.entrant);
        Ok(TournamentEntry { id, team, seed, status, checked_in, entrant, members })
    })
    .collect()
}

/// A page of entries, oldest first.
pub async fn page(
    connection: &mut Connection,
    tournament: Uuid,
    after: Option<Uuid>,
    limit: i64,
) -> Result<Vec<TournamentEntry>> {
    let ids = sqlx::query_scalar!(
        "select id from tournament_entries where tournament_id = $1 and id > $2 order by id limit $3",
        tournament,
        after.unwrap_or_default(),
        limit
    );
    let ids = ids.fetch_all(&mut *connection).await?;
    load(connection, tournament, &ids).await
}

/// The entries that are in the draw or may still join it, oldest first. There are at most `max_entries`.
pub async fn list_holding_places(connection: &mut Connection, tournament: Uuid) -> Result<Vec<TournamentEntry>> {
    let ids = sqlx::query_scalar!(
        "select id from tournament_entries
         where tournament_id = $1 and (entrant is not null or status in ('invited', 'entered')) order by id",
        tournament
    );
    let ids = ids.fetch_all(&mut *connection).await?;
    load(connection, tournament, &ids).await
}

pub struct EntryCounts {
    /// The entries that are in the draw or may still join it.
    pub places_taken: i64,
    pub drawn: i32,
}

pub async fn count(executor: impl Executor<'_>, tournament: Uuid) -> Result<EntryCounts> {
    sqlx::query_as!(
        EntryCounts,
        r#"select count(*) as "places_taken!", count(entrant)::int as "drawn!" from tournament_entries
           where tournament_id = $1 and (entrant is not null or status in ('invited', 'entered'))"#,
        tournament
    )
    .fetch_one(executor)
    .await
}
