//! Any file gets a verdict, the same in every encoding. A sound record can be told, and has the hash of what it says.
#![no_main]

use cubilete_fuzz::game::{Record, RecordError, Verified, Verifier};
use cubilete_fuzz::present::Language;
use cubilete_fuzz::present::narration::Narrator;
use cubilete_fuzz::{mutate_json, stretch};
use serde_json::json;
use sha2::{Digest, Sha256};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let file = stretch(input);
    let verdict = verify(&file);
    match &verdict {
        Ok(verified) => check_sound(&file, verified),
        Err(error) => assert!(error.to_string().len() < 64 << 10),
    }
    if let Some(text) = str::from_utf8(&file).ok().filter(|text| text.starts_with('{') && !text.contains('\0')) {
        let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(summary(verdict), summary(verify(&utf_16)));
    }
});

// Changing bytes seldom keeps a record well formed, so half of the changes are made to a value, to reach the engine.
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    let changed = seed.is_multiple_of(2).then(|| change_a_value(&data[..size], seed)).flatten();
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
});

fn change_a_value(file: &[u8], seed: u32) -> Option<String> {
    let mut record: serde_json::Value = serde_json::from_slice(file).ok()?;
    mutate_json(&mut record, seed);
    *record.get_mut("rules")? = record.pointer("/entries/0/action/terms/table/rules")?.clone();
    Some(record.to_string())
}

fn verify(file: &[u8]) -> Result<Verified, RecordError> {
    Verifier::new(file)?.finish()
}

fn check_sound(file: &[u8], verified: &Verified) {
    let (heading, entries) = Record::read(file).unwrap();
    let entries: Vec<_> = entries.map(Result::unwrap).collect();
    for language in Language::all() {
        let narrator = Narrator::new(&verified.replay.terms.table, &[], language);
        assert!(!narrator.board().is_empty() && !narrator.state(&verified.replay.state).is_empty());
        assert!(entries.iter().all(|entry| !narrator.entry(entry).is_empty()));
    }
    let mut record = json!(heading);
    record["entries"] = json!(entries);
    assert_eq!(verified.sha256, hex::encode(Sha256::digest(serde_json_canonicalizer::to_vec(&record).unwrap())));
}

/// A syntax error's column depends on the encoding.
fn summary(verdict: Result<Verified, RecordError>) -> String {
    match verdict {
        Ok(verified) => verified.sha256,
        Err(RecordError::NotJson(_)) => "not JSON".into(),
        Err(error) => error.to_string(),
    }
}
