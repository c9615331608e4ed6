//! Randomness from the operating system.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;

pub fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system has randomness to give");
    bytes
}

/// A random, URL-safe token.
pub fn token() -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes::<24>())
}
