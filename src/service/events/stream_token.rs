//! Reading a player's events with no header, as `EventSource` must.

use serde::Serialize;
use utoipa::ToSchema;

use super::Events;
use crate::game::Community;
use crate::service::accounts::{SIGN_IN_ENDED, Session};
use crate::service::shared::random;
use crate::service::{Player, Result, ServiceError};
use crate::store::events::stream_tokens;

/// What it takes to open your stream without a header.
#[derive(Serialize, ToSchema)]
pub struct StreamToken {
    /// It reads your events and nothing else, for as long as this sign-in lasts.
    #[schema(example = "u0T6m1qg0m8bQx3kYw9ZrV2nH5sLc7Ae")]
    stream_token: String,
    /// The seq of your newest event. Send it as `after` to hear only of what happens from now on.
    #[schema(example = 17)]
    seq: i64,
}

impl Events {
    pub async fn stream_token(&self, session: Session) -> Result<StreamToken> {
        let token = stream_tokens::issue(&self.pool, session.id, &random::token()).await?;
        let stream_token = token.ok_or_else(|| ServiceError::Unauthorized(SIGN_IN_ENDED.into()))?;
        Ok(StreamToken { stream_token, seq: self.note_listener(session.player.id).await?.newest })
    }

    pub async fn session_of_stream_token(&self, token: &str) -> Result<Session> {
        let detail = "this stream token is wrong, or its sign-in has ended: get another from POST /v1/me/stream-token";
        let owner =
            stream_tokens::owner(&self.pool, token).await?.ok_or_else(|| ServiceError::Unauthorized(detail.into()))?;
        let player = Player { id: owner.player_id, community: Community(owner.community) };
        Ok(Session { id: owner.session_id, player })
    }
}
