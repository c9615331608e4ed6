//! Bearer tokens: players' short-lived JWTs, which any server on the database accepts, and apps' keys.

use std::sync::LazyLock;
use std::time::Duration;

use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{Algorithm, Header, Validation, get_current_timestamp};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Accounts;
use super::apps::KEY_PREFIX;
use crate::game::Community;
use crate::service::{App, Caller, ClientAddress, Player, Result, ServiceError};

pub const ACCESS_TOKEN_TTL: Duration = Duration::from_secs(3600);
pub const SESSION_ENDED: &str = "this sign-in has ended: sign in again";

static VALIDATION: LazyLock<Validation> = LazyLock::new(|| {
    let mut validation = Validation::new(Algorithm::HS256);
    validation.leeway = 0;
    // RFC 7519 rejects a token from the second of its `exp`, but the library's default does so a second later.
    validation.reject_tokens_expiring_in_less_than = 1;
    validation.validate_nbf = true;
    validation
});

/// A signed-in player's session.
#[derive(Clone, Copy)]
pub struct Session {
    pub id: Uuid,
    pub player: Player,
}

/// The result of checking a request's credentials.
#[derive(Clone, Copy)]
pub enum Identity {
    Anonymous,
    /// The credentials are invalid, for this reason.
    Invalid(&'static str),
    Player(Session),
    App(App),
}

impl Identity {
    /// `None` if there are no credentials, and an error if they are invalid.
    pub fn caller(self) -> Result<Option<Caller>> {
        match self {
            Self::Anonymous => Ok(None),
            Self::Invalid(reason) => Err(ServiceError::Unauthorized(reason.into())),
            Self::Player(session) => Ok(Some(Caller::Player(session.player))),
            Self::App(app) => Ok(Some(Caller::App(app))),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: Uuid,
    sid: Uuid,
    #[serde(skip_serializing_if = "Option::is_none")]
    app: Option<Uuid>,
    exp: u64,
}

impl Accounts {
    /// Checks a bearer token. An access token is verified in memory, and an app key by a query.
    pub async fn authenticate(&self, bearer: &str, address: ClientAddress) -> Result<Identity> {
        if bearer.starts_with(KEY_PREFIX) {
            let refused = Identity::Invalid("this app key is wrong, or has been revoked or replaced");
            return Ok(self.authenticate_app(bearer, address).await?.map_or(refused, Identity::App));
        }
        Ok(self.verify_jwt(bearer).map_or_else(Identity::Invalid, Identity::Player))
    }

    /// Whether a session has been ended since its token was verified.
    pub fn has_ended(&self, session: Session) -> bool {
        self.keyring.read().is_revoked(session.id)
    }

    pub(super) fn access_token(&self, Session { id, player }: Session) -> Result<String> {
        let exp = get_current_timestamp() + ACCESS_TOKEN_TTL.as_secs();
        let claims = Claims { sub: player.id, sid: id, app: player.community.app_id(), exp };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.keyring.read().keys.signing)
            .map_err(ServiceError::internal)
    }

    fn verify_jwt(&self, token: &str) -> Result<Session, &'static str> {
        let cache = self.keyring.read();
        for key in &cache.keys.verifying {
            match jsonwebtoken::decode::<Claims>(token, key, &VALIDATION).map(|token| token.claims) {
                Ok(claims) if cache.is_revoked(claims.sid) => return Err(SESSION_ENDED),
                Ok(Claims { sub, sid, app, .. }) => {
                    let player = Player { id: sub, community: app.map_or(Community::OPEN, Community) };
                    return Ok(Session { id: sid, player });
                }
                Err(error) if matches!(error.kind(), ErrorKind::ExpiredSignature) => {
                    return Err("this access token has expired: get another from POST /v1/sessions/refresh");
                }
                Err(_) => {}
            }
        }
        Err("this is not a valid access token: get one from POST /v1/players or POST /v1/sessions/refresh")
    }
}
