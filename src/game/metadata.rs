//! What the service knows of a game that is not in its log.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{DateTime, ExternalRef, JoinCode, Seed};

/// Who a game belongs to, who may see it, and its secrets. Fixed at creation.
#[derive(Clone)]
pub struct Metadata {
    pub community: Community,
    /// Nobody, for a game that an app, the matchmaker or a tournament made.
    pub creator_id: Option<Uuid>,
    pub tournament_id: Option<Uuid>,
    pub visibility: Visibility,
    pub external_ref: Option<ExternalRef>,
    pub created_at: DateTime,
    /// There is none with manual dice.
    pub seed: Option<Seed>,
    pub join_code: JoinCode,
    pub watch_token: String,
}

/// The players who can meet each other: those of one app, named by its id, or those of none.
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
