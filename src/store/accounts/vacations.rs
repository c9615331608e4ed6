//! Players' vacations.

use uuid::Uuid;

use crate::game::{DateTime, Vacation};
use crate::store::{Executor, Result};

/// A player's vacation, and the database's current time.
pub async fn find(executor: impl Executor<'_>, player: Uuid) -> Result<Option<(Vacation, DateTime)>> {
    let row = sqlx::query!(
        r#"select vacation_ms, vacation_until, vacation_year, vacation_year_ms,
                  date_trunc('milliseconds', now()) as "now!"
           from players where id = $1 and deleted_at is null"#,
        player
    );
    Ok(row.fetch_optional(executor).await?.map(|row| {
        let (year, year_ms) = (row.vacation_year, row.vacation_year_ms);
        (Vacation { total_ms: row.vacation_ms, until: row.vacation_until, year, year_ms }, row.now)
    }))
}

pub async fn save(executor: impl Executor<'_>, player: Uuid, vacation: &Vacation) -> Result<()> {
    sqlx::query!(
        "update players set vacation_ms = $2, vacation_until = $3, vacation_year = $4, vacation_year_ms = $5
         where id = $1",
        player,
        vacation.total_ms,
        vacation.until,
        vacation.year,
        vacation.year_ms
    )
    .execute(executor)
    .await?;
    Ok(())
}

/// Makes the clock worker recompute the deadlines of a player's games with turns of a day or more. Raising the version
/// makes any save that is based on the old vacation conflict.
pub async fn reschedule_clocks(executor: impl Executor<'_>, player: Uuid) -> Result<()> {
    sqlx::query!(
        "update games set version = version + 1, check_at = least(check_at, now())
         where player_ids @> array[$1::uuid] and status = 'active'
               and (terms #>> '{clock,turn_seconds}')::integer >= 86400",
        player
    )
    .execute(executor)
    .await?;
    Ok(())
}
