//! What the operator may do about tournaments.

use uuid::Uuid;

use super::Tournaments;
use crate::game::DateTime;
use crate::service::{Result, ServiceError};
use crate::store::tournaments::{self, Status, entries, lists};
use crate::store::{self};

const LISTED_AT_ONCE: i64 = 100;

/// A line of the operator's list.
pub struct Listed {
    pub id: Uuid,
    pub name: String,
    pub status: Status,
    pub created_at: DateTime,
    /// The player who organises it, or else its app.
    pub organiser_id: Uuid,
    pub entries: i64,
    pub round: i32,
    pub last_round: Option<i32>,
}

impl Tournaments {
    /// Some tournaments of every community, newest first, from `before` an id. None is left when it is empty.
    pub async fn all_tournaments(&self, with_ended: bool, before: Option<Uuid>) -> Result<Vec<Listed>> {
        let mut connection = self.pool.acquire().await?;
        let ids = lists::of_everybody(&mut *connection, with_ended, before, LISTED_AT_ONCE).await?;
        let mut listed = Vec::new();
        for header in tournaments::load(&mut *connection, &ids).await? {
            listed.push(Listed {
                id: header.id,
                name: header.name,
                status: header.status,
                created_at: header.created_at,
                organiser_id: header.organiser_id.unwrap_or(header.community.0),
                entries: entries::count(&mut *connection, header.id).await?.places_taken,
                round: header.round,
                last_round: header.last_round,
            });
        }
        Ok(listed)
    }

    pub async fn cancel_any_tournament(&self, id: Uuid) -> Result<()> {
        let mut transaction = store::begin(&self.pool).await?;
        let mut header = tournaments::lock(&mut transaction, id)
            .await?
            .ok_or_else(|| ServiceError::NotFound(format!("there is no tournament {id}")))?;
        self.cancel_unless_over(transaction, &mut header).await
    }
}
