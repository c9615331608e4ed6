//! Dice that anyone can check: each is a keyed hash of the game, the players' salts and its own number.

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Occupant, State};
use crate::rules::{Dice, Die};

/// The secret that a game's dice come from. It has no `Debug` or `Serialize`, so that it cannot leak by accident.
#[derive(Clone)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// What is published while the seed is secret.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The next `count` dice of a game, one or two.
    pub fn roll(&self, game: Uuid, state: &State, count: usize) -> Dice {
        let salts = state.occupants.iter().map(Occupant::salt).collect::<Vec<_>>().join(",");
        let die = |offset| self.die(&format!("{game}:{salts}:{}", state.dice_rolled + offset));
        if count == 1 { Dice::one(die(0)) } else { Dice::two(die(0), die(1)) }
    }

    fn die(&self, message: &str) -> Die {
        let mac = Hmac::<Sha256>::new_from_slice(&self.0).expect("HMAC takes a key of any length");
        die_of(&mac.chain_update(message).finalize().into_bytes().into())
    }
}

fn die_of(block: &[u8; 32]) -> Die {
    // 252 is the largest multiple of six in a byte: anything above it would favour the low faces.
    let byte = block.iter().find(|&&byte| byte < 252).unwrap_or(&block[31]);
    Die::new(1 + byte % 6).expect("one more than a remainder of six is a face")
}

/// A player's own contribution to the dice, given on joining.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, pattern = "^[A-Za-z0-9_-]{0,64}$", example = "x1")]
pub struct Salt(String);

impl Salt {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Salt {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
        if text.len() <= 64 && text.bytes().all(allowed) {
            Ok(Self(text))
        } else {
            Err("a salt is up to 64 of A-Z, a-z, 0-9, _ and -")
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_that_would_bias_the_die_is_skipped() {
        let mut block = [0; 32];
        block[..3].copy_from_slice(&[252, 255, 251]);
        assert_eq!(die_of(&block).pips(), 6);
    }

    #[test]
    fn the_last_byte_serves_when_none_is_fair() {
        let mut block = [252; 32];
        block[31] = 254;
        assert_eq!(die_of(&block).pips(), 3);
    }
}
