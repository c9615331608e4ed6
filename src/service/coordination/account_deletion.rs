//! Deleting an account. Only its id is left, so that its games still replay.

use serde::Deserialize;
use serde_json::Value;
use uuid::Uuid;

use crate::service::accounts::Authority;
use crate::service::{Result, Service, ServiceError};
use crate::store::shared::idempotency;
use crate::store::{self, Connection};

const NAME_ONCE_DELETED: &str = "Deleted player";

/// Everything that is stored about a player: one line for each table.
async fn erase(transaction: &mut Connection, id: Uuid) -> Result<()> {
    store::matchmaking::tickets::erase(&mut *transaction, id).await?;
    store::ratings::erase(&mut *transaction, id).await?;
    store::games::history::erase(&mut *transaction, id).await?;
    store::accounts::players::erase(&mut *transaction, id, NAME_ONCE_DELETED).await?;
    store::accounts::vacations::set(&mut *transaction, id, &Default::default()).await?;
    store::events::erase(&mut *transaction, id).await?;
    store::mail::erase(transaction, id).await?;
    store::tournaments::members::erase(&mut *transaction, id).await?;
    store::shared::jobs::erase(&mut *transaction, id).await?;
    store::accounts::blocks::erase(&mut *transaction, id).await?;
    Ok(())
}

impl Service {
    pub async fn delete_account(&self, authority: Authority, id: Uuid) -> Result<()> {
        let mut transaction = store::begin(&self.pool).await?;
        authority.lock(&mut transaction, id).await?;
        erase(&mut transaction, id).await?;
        self.commit_removal(transaction, id).await
    }

    /// Other callers' kept answers are edited rather than dropped, or their retries would create things twice.
    pub(super) async fn forget_in_kept_answers(&self, id: Uuid) -> Result<()> {
        // A pair's entry in a tournament is named after its members.
        let mut ids = store::tournaments::members::entry_ids(&self.pool, id).await?;
        ids.push(id);
        for (key, answer) in idempotency::mentioning(&self.pool, id, &ids).await? {
            let mut answer: Value = serde_json::from_str(&answer).map_err(ServiceError::internal)?;
            // The player's own are of no more use, and nor is their sign-up, whose answer is just their id.
            if key.caller == id || answer.is_string() {
                key.forget(&self.pool).await?;
            } else {
                anonymise(&mut answer, &ids);
                key.revise(&self.pool, &answer.to_string()).await?;
            }
        }
        Ok(())
    }
}

/// Takes the name off everything that has one of these ids.
fn anonymise(value: &mut Value, ids: &[Uuid]) {
    let is_theirs = |id: &Value| Uuid::deserialize(id).is_ok_and(|id| ids.contains(&id));
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| anonymise(item, ids)),
        Value::Object(fields) => {
            if ["id", "player_id"].into_iter().filter_map(|field| fields.get(field)).any(is_theirs) {
                fields.remove("team");
                fields.entry("name").and_modify(|name| *name = NAME_ONCE_DELETED.into());
            }
            fields.values_mut().for_each(|field| anonymise(field, ids));
        }
        _ => {}
    }
}
