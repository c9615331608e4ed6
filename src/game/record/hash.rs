//! The SHA-256 of a record's canonical JSON (RFC 8785), computed an entry at a time.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Record;
use crate::game::Entry;

/// Canonical JSON sorts its keys, and this one comes first.
const OPENING: &[u8] = br#"{"entries":["#;

#[derive(Default)]
pub struct RecordHasher {
    digest: Sha256,
    has_entries: bool,
}

impl RecordHasher {
    pub fn add(&mut self, entry: &Entry) {
        self.digest.update(if self.has_entries { b"," } else { OPENING });
        self.digest.update(canonical(entry));
        self.has_entries = true;
    }

    /// The hash in hex, once the whole log has been added.
    pub fn finish(self, heading: &Record) -> String {
        let heading = canonical(heading);
        let rest = heading.strip_prefix(OPENING).expect("no key of a record sorts before `entries`");
        hex::encode(self.digest.chain_update(rest).finalize())
    }
}

fn canonical(value: &impl Serialize) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).expect("a record has string keys and no floats")
}
