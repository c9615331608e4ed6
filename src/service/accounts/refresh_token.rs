//! Refresh tokens. All tokens of a session share a family id, so reuse of an old one is detected without storing it.

use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use crate::service::shared::random;
use crate::store::accounts::sessions::RefreshTokenHashes;

pub struct RefreshToken {
    family: [u8; 16],
    secret: [u8; 32],
}

impl RefreshToken {
    pub fn first() -> Self {
        Self { family: random::bytes(), secret: random::bytes() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(text.trim()).ok()?;
        let (family, secret) = bytes.split_first_chunk()?;
        Some(Self { family: *family, secret: secret.try_into().ok()? })
    }

    /// Derives the next token from this one, which only the client has, and the salt, which only the database has. So a
    /// retry can be given the same successor although it is never stored.
    pub fn successor(&self, salt: &[u8]) -> Self {
        let mac = Hmac::<Sha256>::new_from_slice(&self.secret).expect("HMAC takes a key of any length");
        Self { family: self.family, secret: mac.chain_update(salt).finalize().into_bytes().into() }
    }

    pub fn hashes<'a>(&self, salt: &'a [u8]) -> RefreshTokenHashes<'a> {
        RefreshTokenHashes {
            family: Sha256::digest(self.family).into(),
            secret: Sha256::digest(self.secret).into(),
            salt,
        }
    }
}

impl fmt::Display for RefreshToken {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&BASE64_URL_SAFE_NO_PAD.encode([self.family.as_slice(), &self.secret].concat()))
    }
}
