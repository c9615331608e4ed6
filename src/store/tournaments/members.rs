//! The members of tournament entries: players and bots.

use uuid::Uuid;

use super::enum_from_text;
use crate::bots::Bot;
use crate::store::{Executor, Result};

#[derive(Clone, Default)]
pub struct Member {
    pub player_id: Option<Uuid>,
    pub bot: Option<Bot>,
    pub name: Option<String>,
    /// The player's current account name. It is loaded from `players`, and never saved here.
    pub player_name: Option<String>,
    /// Recognises a person who was entered by external id, email address or name, so that they are not entered twice.
    pub identity_hash: Option<Vec<u8>>,
    pub has_accepted: bool,
    /// Whether the account was created from a name by the organiser, and has not yet been given to its player.
    pub is_unclaimed: bool,
}

pub(super) type MemberRow = (Option<Uuid>, Option<String>, Option<String>, Option<String>, Option<Vec<u8>>, bool, bool);

impl Member {
    pub(super) fn from_row(row: MemberRow) -> Result<Self> {
        let (player_id, bot, name, player_name, identity_hash, has_accepted, is_unclaimed) = row;
        let bot = bot.as_deref().map(enum_from_text).transpose()?;
        Ok(Self { player_id, bot, name, player_name, identity_hash, has_accepted, is_unclaimed })
    }

    pub fn display_name(&self) -> &str {
        self.name.as_deref().or(self.player_name.as_deref()).or(self.bot.map(Bot::as_str)).unwrap_or_default()
    }
}

pub(super) async fn insert(
    executor: impl Executor<'_>,
    tournament: Uuid,
    entry: Uuid,
    number: i32,
    member: &Member,
) -> Result<()> {
    sqlx::query!(
        "insert into tournament_members (entry_id, number, tournament_id, player_id, bot, name, mark, has_accepted,
                                         is_unclaimed)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        entry,
        number,
        tournament,
        member.player_id,
        member.bot.map(Bot::as_str),
        member.name,
        member.identity_hash,
        member.has_accepted,
        member.is_unclaimed
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// The entry of the member with this player id or this identity hash.
pub async fn find_entry_id(
    executor: impl Executor<'_>,
    tournament: Uuid,
    player: Option<Uuid>,
    identity_hash: Option<&[u8]>,
) -> Result<Option<Uuid>> {
    sqlx::query_scalar!(
        r#"select entry_id as "entry_id!" from tournament_members where player_id = $2 and tournament_id = $1
           union all select entry_id from tournament_members where mark = $3 and tournament_id = $1"#,
        tournament,
        player,
        identity_hash
    )
    .fetch_optional(executor)
    .await
}

pub async fn set_accepted(
    executor: impl Executor<'_>,
    tournament: Uuid,
    player: Uuid,
    has_accepted: bool,
) -> Result<()> {
    sqlx::query!(
        "update tournament_members set has_accepted = $3 where player_id = $2 and tournament_id = $1",
        tournament,
        player,
        has_accepted
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// Marks an account as given to its player. Returns false unless it was an unclaimed member of this tournament.
pub async fn claim(executor: impl Executor<'_>, tournament: Uuid, player: Uuid) -> Result<bool> {
    let claimed = sqlx::query!(
        "update tournament_members set is_unclaimed = false where player_id = $2 and tournament_id = $1 and is_unclaimed",
        tournament,
        player
    );
    Ok(claimed.execute(executor).await?.rows_affected() == 1)
}

/// Every player who has not left the tournament.
pub async fn player_ids(executor: impl Executor<'_>, tournament: Uuid) -> Result<Vec<Uuid>> {
    sqlx::query_scalar!(
        r#"select player_id as "player_id!" from tournament_entries e join tournament_members on entry_id = e.id
           where e.tournament_id = $1 and status in ('invited', 'entered') and player_id is not null"#,
        tournament
    )
    .fetch_all(executor)
    .await
}

/// Whether any player is still in the tournament whose account is not unclaimed, banned or deleted.
pub async fn has_active_players(executor: impl Executor<'_>, tournament: Uuid) -> Result<bool> {
    sqlx::query_scalar!(
        r#"select exists(
               select from tournament_entries e join tournament_members on entry_id = e.id
                           join players p on p.id = player_id
               where e.tournament_id = $1 and status = 'entered' and not is_unclaimed
                     and coalesce(banned_at, deleted_at) is null
           ) as "has_people!""#,
        tournament
    )
    .fetch_one(executor)
    .await
}

/// A player's entries, in every tournament.
pub async fn entry_ids(executor: impl Executor<'_>, player: Uuid) -> Result<Vec<Uuid>> {
    sqlx::query_scalar!("select entry_id from tournament_members where player_id = $1", player)
        .fetch_all(executor)
        .await
}

/// Clears a player's names and team names in all tournaments, and the reasons that they gave for rulings.
pub async fn anonymise(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!(
        "with members as (
             update tournament_members set name = null, mark = null, is_unclaimed = false where player_id = $1
             returning entry_id
         ), teams as (
             update tournament_entries set team = null where id in (select entry_id from members)
         )
         update tournament_rulings set reason = null where player_id = $1",
        player
    )
    .execute(executor)
    .await?;
    Ok(())
}
