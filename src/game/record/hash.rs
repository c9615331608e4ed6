//! The SHA-256 of a record's canonical JSON (RFC 8785), computed an entry at a time.

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::Record;
use crate::game::LogEntry;

/// How every record's canonical JSON begins: keys are sorted, and `entries` sorts first.
const PREFIX: &[u8] = br#"{"entries":["#;

#[derive(Default)]
pub struct RecordHasher {
    digest: Sha256,
    has_entries: bool,
}

impl RecordHasher {
    pub fn add(&mut self, entry: &LogEntry) {
        self.digest.update(if self.has_entries { b"," } else { PREFIX });
        self.digest.update(canonical(entry));
        self.has_entries = true;
    }

    /// Returns the hash in hex. Call it after adding the whole log.
    pub fn finish(self, header: &Record) -> String {
        let header = canonical(header);
        let rest = header.strip_prefix(PREFIX).expect("no key of a record sorts before `entries`");
        hex::encode(self.digest.chain_update(rest).finalize())
    }
}

fn canonical(value: &impl Serialize) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).expect("a record has string keys and no floats")
}
