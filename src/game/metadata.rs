//! The facts about a game that are not in its log.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DateTime, ExternalRef, JoinCode, Seed};

/// Who a game belongs to, who may see it, and its secrets. Fixed at creation.
#[derive(Clone)]
pub struct Metadata {
    pub community: Community,
    /// `None` if an app, matchmaking or a tournament created the game.
    pub creator_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub visibility: Visibility,
    pub external_ref: Option<ExternalRef>,
    pub created_at: DateTime,
    /// `None` with manual dice.
    pub seed: Option<Seed>,
    pub join_code: JoinCode,
    pub watch_token: String,
}

/// A group of players who can play each other. Each app's players are one community, identified by the app's id.
/// Players who belong to no app are in [`Community::OPEN`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Community(pub Uuid);

impl Community {
    pub const OPEN: Self = Self(Uuid::nil());

    pub fn app_id(self) -> Option<Uuid> {
        (self != Self::OPEN).then_some(self.0)
    }
}

/// A `public` game is in the lobby, and anyone in its community may join or watch it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = GameVisibility)]
pub enum Visibility {
    #[default]
    Private,
    Public,
}
