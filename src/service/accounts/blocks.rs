//! Blocking a player.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Accounts;
use crate::game::{DateTime, PlayerView};
use crate::service::{Page, Paging, Player, Result, ServiceError};
use crate::store::accounts::blocks::{self, Block};
use crate::store::accounts::players;

const MAX_BLOCKS: i64 = 1000;

/// A player whom you have blocked.
#[derive(Serialize, ToSchema)]
#[schema(as = Block)]
pub struct BlockView {
    player: PlayerView,
    created_at: DateTime,
}

impl From<Block> for BlockView {
    fn from(Block { id, name, created_at }: Block) -> Self {
        Self { player: PlayerView { id, name }, created_at }
    }
}

impl Accounts {
    pub(in crate::service) async fn insert_block(&self, player: Player, other: Uuid) -> Result<()> {
        if other == player.id {
            return Err(ServiceError::Forbidden("you cannot block yourself".into()));
        }
        let found = players::find(&self.pool, other).await?.filter(|other| other.community == player.community);
        found.ok_or_else(|| ServiceError::not_found("player"))?;
        if blocks::count(&self.pool, player.id, other).await? >= MAX_BLOCKS {
            let detail = format!("the limit is {MAX_BLOCKS} blocked players: unblock one first");
            return Err(ServiceError::conflict("too_many_blocks", detail));
        }
        Ok(blocks::insert(&self.pool, player.id, other).await?)
    }

    pub async fn unblock(&self, player: Player, other: Uuid) -> Result<()> {
        Ok(blocks::delete(&self.pool, player.id, other).await?)
    }

    pub async fn blocks(&self, player: Player, paging: &Paging<Uuid>) -> Result<Page<BlockView>> {
        let found = blocks::list(&self.pool, player.id, paging.last_seen(), paging.limit.plus_one()).await?;
        Ok(Page::by_key(found, paging.limit, |block| block.id).map(BlockView::from))
    }
}
