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

pub const LIFETIME: Duration = Duration::from_secs(3600);
pub const SIGN_IN_ENDED: &str = "this sign-in has ended: sign in again";

static VALIDATION: LazyLock<Validation> = LazyLock::new(|| {
    let mut validation = Validation::new(Algorithm::HS256);
    validation.leeway = 0;
    // RFC 7519 refuses a token from the second of its `exp` on, and the library only from the next.
    validation.reject_tokens_expiring_in_less_than = 1;
    validation.validate_nbf = true;
    validation
});

/// One sign-in of a player.
#[derive(Clone, Copy)]
pub struct Session {
    pub id: Uuid,
    pub player: Player,
}

/// What a request's credentials came to.
#[derive(Clone, Copy)]
pub enum Identity {
    Nobody,
    /// They are no good, for this reason.
    Refused(&'static str),
    Player(Session),
    App(App),
}

impl Identity {
    /// Nobody if there are no credentials, and a failure if they are wrong.
    pub fn caller(self) -> Result<Option<Caller>> {
        match self {
            Self::Nobody => Ok(None),
            Self::Refused(reason) => Err(ServiceError::Unauthorized(reason.into())),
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
    /// Only an app's key takes a query.
    pub async fn authenticate(&self, bearer: &str, address: ClientAddress) -> Result<Identity> {
        if bearer.starts_with(KEY_PREFIX) {
            let refused = Identity::Refused("this app key is wrong, or has been revoked or replaced");
            return Ok(self.app_with_key(bearer, address).await?.map_or(refused, Identity::App));
        }
        Ok(self.verify(bearer).map_or_else(Identity::Refused, Identity::Player))
    }

    /// Whether a session that was good has been ended since.
    pub fn has_ended(&self, session: Session) -> bool {
        self.keyring.read().is_revoked(session.id)
    }

    pub(super) fn access_token(&self, Session { id, player }: Session) -> Result<String> {
        let exp = get_current_timestamp() + LIFETIME.as_secs();
        let claims = Claims { sub: player.id, sid: id, app: player.community.app_id(), exp };
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.keyring.read().keys.signing)
            .map_err(ServiceError::internal)
    }

    fn verify(&self, token: &str) -> Result<Session, &'static str> {
        let known = self.keyring.read();
        for key in &known.keys.verifying {
            match jsonwebtoken::decode::<Claims>(token, key, &VALIDATION).map(|token| token.claims) {
                Ok(claims) if known.is_revoked(claims.sid) => return Err(SIGN_IN_ENDED),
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
