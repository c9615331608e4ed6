//! Starting, renewing and ending a sign-in.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::refresh_token::RefreshToken;
use super::tokens::{LIFETIME, SIGN_IN_ENDED};
use super::{Accounts, Session};
use crate::game::PlayerView;
use crate::service::shared::random;
use crate::service::{Player, Result, ServiceError};
use crate::store::accounts::players::{self, Account};
use crate::store::accounts::sessions::{self, Which};
use crate::store::{self, Connection};

/// A guest's refresh token is the only way into their account, so it is kept for long.
const IDLE_DAYS: i32 = 365;
/// An app can sign its own player in again whenever it likes, and may do so at every launch.
const IDLE_DAYS_WITH_EXTERNAL_ID: i32 = 30;
/// Past this many sign-ins of one player, those that have been idle longest are ended.
const MOST_SESSIONS: i64 = 100;
/// Refreshes with one token that come this close together all get the same successor.
const SECONDS_TOGETHER: f64 = 60.0;

/// A player, and the tokens of one sign-in.
#[derive(Serialize, ToSchema)]
pub struct SignedIn {
    player: PlayerView,
    /// Send it as `Authorization: Bearer`.
    access_token: String,
    /// Keep it safe, in place of the last. It buys the next access token.
    refresh_token: String,
    /// For how many seconds the access token is good.
    #[schema(example = 3600)]
    expires_in: u64,
}

/// A request for new tokens.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Refresh {
    refresh_token: String,
}

impl Accounts {
    /// Signs in a player who has proved who they are. The lock keeps a ban from passing the new session by.
    pub(in crate::service) async fn start_session(&self, transaction: &mut Connection, id: Uuid) -> Result<SignedIn> {
        let account = players::lock(transaction, id).await?.ok_or_else(deleted)?;
        if account.is_banned {
            return Err(ServiceError::Forbidden("this player is banned".into()));
        }
        let token = RefreshToken::first();
        let idle_days = if account.external_id.is_some() { IDLE_DAYS_WITH_EXTERNAL_ID } else { IDLE_DAYS };
        let session = sessions::insert(&mut *transaction, id, &token.hashes(&[]), idle_days).await?;
        sessions::end_excess(transaction, id, MOST_SESSIONS, LIFETIME).await?;
        self.signed_in(account, session, &token)
    }

    /// Swaps a refresh token for its successor. A token stays good until its successor has been used, as the answer may
    /// have been lost. Any other token of the family shows that two parties hold it, and ends the sign-in.
    pub async fn refresh(&self, request: &Refresh) -> Result<SignedIn> {
        let unknown = || ServiceError::Unauthorized(SIGN_IN_ENDED.into());
        let token = RefreshToken::parse(&request.refresh_token)
            .ok_or_else(|| ServiceError::Unauthorized("this is not a `refresh_token` of ours".into()))?;
        let shown = token.hashes(&[]);
        let mut transaction = store::begin(&self.pool).await?;
        let session = sessions::lock(&mut transaction, &shown.family).await?.ok_or_else(unknown)?;
        let is_retry = session.previous_hash.is_some_and(|previous| previous == shown.secret);
        if !is_retry && session.secret_hash != shown.secret {
            sessions::end(&mut transaction, session.player_id, Which::Only(session.id)).await?;
            self.commit_sign_outs(transaction).await?;
            tracing::warn!(player = %session.player_id, "an old refresh token was used again, so its sign-in is ended");
            return Err(ServiceError::Unauthorized(format!(
                "this refresh token has been used before, so {SIGN_IN_ENDED}"
            )));
        }
        let next = if is_retry && session.seconds_since_renewal < SECONDS_TOGETHER {
            token.successor(&session.salt)
        } else {
            // A late retry gets a successor of its own: if somebody did receive the first, using it gives them away.
            let salt = random::bytes::<16>();
            let next = token.successor(&salt);
            sessions::renew(&mut *transaction, &next.hashes(&salt), &shown.secret).await?;
            next
        };
        let account = players::find(&mut *transaction, session.player_id).await?.ok_or_else(deleted)?;
        transaction.commit().await?;
        self.signed_in(account, session.id, &next)
    }

    pub async fn sign_out(&self, session: Session) -> Result<()> {
        self.end_sessions(session.player, Which::Only(session.id)).await
    }

    pub async fn sign_out_everywhere(&self, player: Player) -> Result<()> {
        self.end_sessions(player, Which::All).await
    }

    async fn end_sessions(&self, player: Player, which: Which) -> Result<()> {
        let mut transaction = store::begin(&self.pool).await?;
        sessions::end(&mut transaction, player.id, which).await?;
        self.commit_sign_outs(transaction).await
    }

    fn signed_in(&self, account: Account, session: Uuid, token: &RefreshToken) -> Result<SignedIn> {
        let Account { id, community, name, .. } = account;
        Ok(SignedIn {
            player: PlayerView { id, name },
            access_token: self.access_token(Session { id: session, player: Player { id, community } })?,
            refresh_token: token.to_string(),
            expires_in: LIFETIME.as_secs(),
        })
    }
}

pub(super) fn deleted() -> ServiceError {
    ServiceError::Unauthorized("this player has been deleted".into())
}
