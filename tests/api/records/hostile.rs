//! Records that are crafted to mislead the verifier, or to cost far more than their size.

use crate::support::*;

const RECORD: &str = include_str!("version-1.json");

fn compact() -> String {
    RECORD.parse::<Value>().unwrap().to_string()
}

/// The record with the first `old` replaced.
fn changed(old: &str, new: &str) -> String {
    assert!(compact().contains(old), "{old}");
    compact().replacen(old, new, 1)
}

fn utf_16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

async fn assert_answer(server: &Server, body: impl Into<Vec<u8>>, status: u16, detail: &str) {
    let reply = server.request("POST", "/v1/records/verify").body("application/json", body).await;
    assert!(reply.expect(status)["detail"].str().contains(detail) && reply.bytes.len() < 2000, "{detail}: {reply:?}");
}

#[tokio::test]
async fn the_entries_are_found_whatever_stands_in_strings_and_keys() {
    let server = Server::start().await;
    for (record, status, detail) in [
        (changed(r#""entries":["#, "\"\\u0065ntries\"\n:\t[\r\n"), 200, "is sound"),
        (changed(r#""by":"#, r#""x":"\"],[\\","by":"#), 200, "entry 0: `x` does not belong"),
        (changed(r#""entries":["#, r#""entries":[[],"#), 200, "entry 0: it cannot be read"),
        (changed("{", r#"{"x":{"entries":[1]},"#), 422, "unknown field `x`"),
        (changed("{", r#"{"x":"entries","y":[1],"#), 422, "unknown field `x`"),
        (changed("{", r#"{"entries":[],"#), 422, "duplicate field `entries`"),
        (changed(r#""entries":["#, r#""entries":[,"#), 400, r#"near `{"entries":[,{"action""#),
        (changed(r#""entries":["#, "\"entries\":[\n\n}"), 400, "line 3 column 1, near `}{"),
        (compact() + "]", 400, "trailing characters"),
    ] {
        assert_answer(&server, utf_16(&record), status, detail).await;
        assert_answer(&server, record, status, detail).await;
    }
    assert_answer(&server, [utf_16(&compact()), vec![b' ']].concat(), 400, "trailing characters").await;
}

#[tokio::test]
async fn what_would_go_unchecked_is_refused() {
    let server = Server::start().await;
    for (record, status, detail) in [
        (changed(r#""dice":["#, r#""dice":[6,6],"dice":["#), 200, "duplicate field `dice`"),
        (changed(r#""seq":1}"#, r#""seq":7,"seq":1}"#), 200, "entry 1: it cannot be read: duplicate field `seq`"),
        (changed(r#""rules":{"#, r#""rules":{"winner":"Ana","#), 200, "entry 0: it cannot be read"),
    ] {
        assert_answer(&server, record, status, detail).await;
    }
    let mut record: Value = RECORD.parse().unwrap();
    record["rules"]["winner"] = json!("Ana");
    assert_answer(&server, record.to_string(), 200, "in which `winner` does not belong. If a newer version").await;
}

#[tokio::test]
async fn the_largest_board_is_within_the_limits_on_a_part() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let jumps: Vec<_> = (1..999).map(|from| json!({"from": from, "to": 1000, "name": "ñ"})).collect();
    let rules = json!({"kind": "snakes_and_ladders", "board": {"squares": 1000, "columns": 40, "jumps": jumps}});
    let game = Game::create(&ana, json!({"rules": rules, "seats": [{}, {}]})).await;
    let record = format!("{:#}", ana.get(game.at("/record")).await.ok());
    assert_answer(&server, record.replace('ñ', &r"\ud83c\udfb2".repeat(60)), 200, "is sound").await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn verifying_takes_little_memory_beyond_the_body() {
    const SIZE: usize = 12 << 20;
    let many = |piece: &str, bytes: usize| piece.repeat(bytes / piece.len());
    let in_entry = |value: &str| changed(r#""action":{"#, &format!(r#""action":{{"x":{value},"#));
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let long = ana.get(super::long_game(&server, &ana, 30_000).await.at("/record")).open().await.unwrap();
    let record = RECORD.parse().unwrap();
    let windows_1252 = [br#"{"format":""#.as_slice(), &vec![0x80; SIZE], br#""}"#].concat();
    let cases: [(Vec<u8>, u16, &str); 9] = [
        (long.bytes().await.unwrap().into(), 200, "entries 0 to 30000 follow the rules"),
        (windows_1252, 422, "more than 1 MiB outside"),
        (utf_16(&in_entry(&format!("\"{}\"", "€".repeat(SIZE / 2)))), 200, "entry 0: it is larger than 1 MiB"),
        (many("[", SIZE).into(), 400, "nested"),
        (changed(r#""entries":["#, &format!(r#""entries":[{}"#, many("0,", SIZE / 4))).into(), 422, "at most 100000"),
        (changed(r#""version":1"#, &format!(r#""version":"{}""#, many("\x7f", 1_000_000))).into(), 422, "a string of"),
        (in_entry(&format!("[{}0]", many(r#"{"":0},"#, 1_000_000))).into(), 200, "entry 0: it cannot be read"),
        (in_entry(&format!("[{}0]", many(r#"{"":0},"#, 50_000))).into(), 200, "entry 0: `x` does not belong"),
        (merged(record, json!({"rules": {"x": vec![[0]; 250_000]}})).to_string().into(), 422, "far more values"),
    ];
    for (body, status, detail) in cases {
        // Each case gets a new server, because reuse of freed memory would not show as growth.
        let server = Server::on(&server.db, &[]).await;
        let most = (body.len() >> 20) + 10;
        let growth = server.process.memory_growth(assert_answer(&server, body, status, detail)).await;
        assert!(growth <= most, "{detail}: {growth} MiB");
    }
}
