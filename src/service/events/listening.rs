//! A player reading their own events.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DAYS_KEPT, Event, Events};
use crate::game::DateTime;
use crate::service::shared::log_position::LogPosition;
use crate::service::{Limit, Page, Player, Result, ServiceError};
use crate::store::events::{self, Kept, Numbered};

/// How often a stream that stays open says that it is still being read.
const BETWEEN_NOTES: Duration = Duration::from_secs(24 * 3600);

/// One of a player's events.
#[derive(Serialize, ToSchema)]
pub struct PlayerEvent {
    /// Its place among this player's events. Resume after the last one that you have.
    #[schema(example = 17)]
    pub seq: i64,
    at: DateTime,
    #[schema(value_type = Event)]
    event: Box<RawValue>,
}

/// A player's place in their events.
pub struct Listener {
    player: Uuid,
    pub position: LogPosition,
    noted_at: Instant,
}

impl Events {
    /// Starts reading after event `after`, or from the oldest that is kept.
    pub async fn listen(&self, player: Player, after: Option<u64>) -> Result<Listener> {
        let subscription = self.hub.subscribe(player.id);
        let Kept { forgotten, newest, .. } = Box::pin(self.note_listener(player.id)).await?;
        let after = after.map_or(forgotten, |after| after.try_into().unwrap_or(i64::MAX));
        if after > newest {
            return Err(ServiceError::StaleSeq(newest.try_into().map_err(ServiceError::internal)?));
        }
        if after < forgotten {
            return Err(expired());
        }
        Ok(Listener {
            player: player.id,
            position: LogPosition::new(subscription, after + 1, newest),
            noted_at: Instant::now(),
        })
    }

    /// The next events, which may be none.
    pub async fn listen_on(&self, listener: &mut Listener, limit: Limit) -> Result<Page<PlayerEvent>> {
        let player = listener.player;
        if listener.noted_at.elapsed() > BETWEEN_NOTES {
            Box::pin(self.note_listener(player)).await?;
            listener.noted_at = Instant::now();
        }
        let page = listener.position.read(limit, |seqs| events::read(&self.pool, player, seqs)).await?;
        Ok(page.ok_or_else(expired)?.map(PlayerEvent::from))
    }
}

fn expired() -> ServiceError {
    let detail =
        format!("events are kept for {DAYS_KEPT} days, and some that you missed are gone: begin without `after`");
    ServiceError::conflict("cursor_expired", detail)
}

impl From<Numbered> for PlayerEvent {
    fn from(Numbered { seq, at, event }: Numbered) -> Self {
        Self { seq, at, event }
    }
}
