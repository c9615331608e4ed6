//! Finding games by `external_ref`.

use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::Lobby;
use crate::game::{ExternalRef, GameView};
use crate::service::{Caller, Cursor, Limit, Page, Result};
use crate::store::lobby;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ReferenceQuery {
    /// The `external_ref` that the game was created with. It must match exactly.
    external_ref: ExternalRef,
    /// The `next` of the previous page.
    #[param(value_type = Option<String>, nullable = false)]
    cursor: Option<Cursor<Uuid>>,
    #[serde(default)]
    #[param(required = false)]
    limit: Limit,
}

impl Lobby {
    pub async fn find_games(&self, caller: Caller, query: &ReferenceQuery) -> Result<Page<GameView>> {
        let (before, max) = (query.cursor.map(|cursor| cursor.0), query.limit.plus_one());
        let ids = lobby::by_external_ref(&self.pool, caller.id(), &query.external_ref, before, max).await?;
        self.load_page(caller, Page::by_key(ids, query.limit, |&id| id), |&id| id).await
    }
}
