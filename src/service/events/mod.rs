//! Telling players and apps what has happened.

mod event;
mod event_type;
mod games;
mod listening;
mod new_listeners;
mod stream_token;

use std::sync::Arc;

use tokio_util::sync::CancellationToken;
use uuid::Uuid;

pub use self::event::Event;
pub use self::event_type::EventType;
pub use self::listening::{Listener, PlayerEvent};
pub use self::stream_token::StreamToken;
use super::games::Games;
use super::{Result, Shared};
use crate::game::Community;
use crate::live::Hub;
use crate::store::events::{self, Announcement};
use crate::store::{Connection, Pool};

/// How far down the queue the worker looks for other communities' events.
const MOST_COMPARED: i64 = 10_000;
/// An event counts once for each player whom it is for.
const NUMBERED_AT_ONCE: i64 = 2000;
const DAYS_KEPT: i32 = 30;

/// Tells these players' streams, and their app's webhooks, once the transaction commits. It takes no lock.
pub(super) async fn publish(
    transaction: &mut Connection,
    community: Community,
    player_ids: &[Uuid],
    event: &Event,
) -> Result<()> {
    let announcement = Announcement { event, at: None, app: community.app_id(), player_ids: player_ids.to_vec() };
    Ok(events::publish(transaction, &[announcement]).await?)
}

/// Publishes events, and reads each player's stream of them.
pub struct Events {
    games: Arc<Games>,
    pool: Pool,
    hub: Arc<Hub>,
    stopping: CancellationToken,
}

impl Events {
    pub(super) fn new(shared: &Shared, games: &Arc<Games>) -> Self {
        Self {
            games: games.clone(),
            pool: shared.pool.clone(),
            hub: shared.hub.clone(),
            stopping: shared.stopping.clone(),
        }
    }

    /// Puts some published events into their players' streams. False if there were none.
    pub async fn number_events(&self) -> Result<bool> {
        let grown = events::number(&self.pool, MOST_COMPARED, NUMBERED_AT_ONCE).await?;
        grown.iter().for_each(|hint| self.hub.announce(hint.topic, hint.seq));
        Ok(!grown.is_empty())
    }

    pub(super) async fn prune_events(&self) -> Result<()> {
        Ok(events::prune(&self.pool, DAYS_KEPT).await?)
    }
}
