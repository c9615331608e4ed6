//! What a game tells the rest of the service.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::DateTime;
use crate::rules::Seat;

/// News of a game, queued in the commit that caused it. Streams, webhooks, mail, ratings and tournaments start here.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Notice {
    /// The game's seq in that commit.
    pub seq: u32,
    pub at: DateTime,
    #[serde(rename = "happening")]
    pub event: GameEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum GameEvent {
    Invited {
        seat: Seat,
        player_id: Uuid,
    },
    Started,
    /// The game waits for a person for the first time in their turn.
    TurnStarted {
        seat: Seat,
        deadline: Option<DateTime>,
    },
    /// The game waits for a mail player again, later in the same turn.
    TurnGoesOn {
        seat: Seat,
    },
    DeadlineNear {
        seat: Seat,
        deadline: DateTime,
    },
    /// The game finished, or was aborted.
    Over,
}
