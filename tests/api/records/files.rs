//! `cubilete verify` and `cubilete replay`.

use std::path::PathBuf;

use super::{finished_record, verdict};
use crate::support::*;

fn saved(bytes: impl AsRef<[u8]>) -> PathBuf {
    let file = scratch_dir().join("record.json");
    std::fs::write(&file, bytes).unwrap();
    file
}

#[tokio::test]
async fn a_record_verifies_however_an_editor_saved_it() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let board = json!({"squares": 12, "columns": 4, "jumps": [{"from": 3, "to": 9, "name": "compasión"}]});
    let rules = json!({"kind": "snakes_and_ladders", "board": board});
    let game = Game::between([&ana, &ana], json!({"rules": rules})).await;
    game.play_out().await;
    let exported = ana.get(game.at("/record")).await;
    let sha256 = verdict(&server, &exported.json).await["sha256"].take();

    let sorted: Value = serde_json::from_slice(&serde_json_canonicalizer::to_vec(&exported.json).unwrap()).unwrap();
    let indented = format!("{sorted:#}\n").replace('\n', "\r\n");
    let marked = format!("\u{feff}{indented}");
    let savings: [Vec<u8>; 8] = [
        exported.bytes.clone(),
        indented.replace('ó', "\\u00f3").into(),
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        indented.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        indented.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        indented.chars().map(|latin_1| latin_1 as u8).collect(),
    ];
    for bytes in savings {
        let report = cubilete(["verify"]).arg(saved(&bytes)).run().await.success();
        assert!(report.contains("is sound") && report.ends_with(sha256.str()), "{report}");
        let reply = server.request("POST", "/v1/records/verify").body("application/json", bytes).await;
        assert_eq!(reply.ok()["sha256"], sha256);
    }
}

#[tokio::test]
async fn verify_and_replay_exit_with_1_and_say_why() {
    let mut record = finished_record(&Server::start().await).await;
    record["entries"][3]["action"]["dice"][0] = json!(record["entries"][3]["action"]["dice"][0].int() % 6 + 1);
    for (file, reason) in [
        (saved(record.to_string()), "entry 3: its dice"),
        (saved(""), "not JSON: the file is empty"),
        (saved(r#"{"format": "cubilete-"#), "not JSON: it is cut short"),
        (saved("```json\n{}\n```"), "line 1 column 1, near ````json`"),
        (saved(r#"{"name": "ñññññññññññ", "seq": 7,}"#), r#"", "seq": 7,}`"#),
        (saved(r#"{"id": 1}"#), "not a game record"),
        (scratch_dir().join("absent.json"), "cannot read"),
    ] {
        for command in ["verify", "replay"] {
            let exit = cubilete([command]).arg(&file).run().await;
            assert!(exit.code == Some(1) && exit.stdout.is_empty() && exit.stderr.contains(reason), "{}", exit.stderr);
        }
    }
}

#[tokio::test]
async fn replay_tells_every_entry_of_a_record_on_standard_input() {
    let record = finished_record(&Server::start().await).await;
    let input = std::fs::File::open(saved(record.to_string())).unwrap();
    let story = cubilete(["replay", "-", "--lang", "es", "--names", "Ana"]).stdin(input).run().await.success();

    let entries: Vec<&str> = story.split("\n\n").nth(1).unwrap().lines().collect();
    assert_eq!(entries.len(), record["entries"].list().len());
    assert_eq!(
        entries[2],
        "    2  Empieza la partida, con Ana (amarillo, dos rayas) y Rojo (una raya). Le toca a Ana."
    );
    assert!(story.lines().last().unwrap().starts_with("Fin de la partida. Gana "));
}

/// Version 1 of the format is supported forever, so never regenerate this file.
#[tokio::test]
async fn a_record_of_version_1_keeps_its_hash() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/api/records/version-1.json");
    let written: Value = serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap();
    assert!(cubilete(["verify", file]).run().await.success().ends_with(&super::canonical_hash(&written)));
}
