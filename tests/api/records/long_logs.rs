//! Long logs are read from the database in pages, and must give the same results as short ones.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{canonical_hash, long_game, verdict};
use crate::support::*;

#[derive(Deserialize)]
struct Page {
    items: Vec<Box<RawValue>>,
}

/// Ana rolls once, at seq 1, and then leaves her seat to autoplay for well over a thousand entries.
async fn played_out(creator: &Client, ana: &Client) -> (Game, Value) {
    let seats = [vec![json!({"player_id": ana.id})], vec![json!({"bot": "random"}); 5]].concat();
    let rules = json!({"kind": "parchis", "first": "first_seat", "play_on": true, "stakes": {"win": 10}});
    let game = Game::create(creator, json!({"rules": rules, "seats": seats})).await;
    let rolled = ana.post(game.at("/roll"), json!({"seq": 1})).await.ok()["game"].take();
    ana.put(game.at("/seats/0/autoplay"), json!({"mode": "always", "bot": "random"})).await.ok();
    until(async || game.state().await["status"] == "finished").await;
    assert!(game.seq().await > 1100);
    (game, rolled)
}

/// The JSON of each item, read in pages that are short enough not to be streamed.
async fn items(reader: &Client, path: &str) -> Vec<String> {
    let mut items = Vec::new();
    loop {
        let after = items.len().checked_sub(1).map(|last| format!("?after={last}")).unwrap_or_default();
        let page: Page = serde_json::from_slice(&reader.get(format!("{path}{after}")).await.bytes).unwrap();
        if page.items.is_empty() {
            return items;
        }
        items.extend(page.items.iter().map(ToString::to_string));
    }
}

#[tokio::test]
async fn long_pages_records_and_late_retries_have_the_bytes_of_short_pages() {
    let server = Server::start().await;
    let ana = server.guest("Ana").await;
    let (game, _) = played_out(&ana, &ana).await;
    for path in [game.at("/log"), game.at("/narration/log")] {
        let (items, short) = (items(&ana, &path).await, ana.get(format!("{path}?limit=1")).await);
        let last = items.len() - 1;
        for (query, page, next) in [
            ("limit=1000".to_owned(), &items[..1000], r#","next":"999""#),
            ("limit=101&after=6&wait=5".to_owned(), &items[7..108], r#","next":"107""#),
            (format!("limit=500&cursor={}", last - 500), &items[last - 499..], ""),
            (format!("limit=1000&after={}", last - 251), &items[last - 250..], ""),
        ] {
            let long = ana.get(format!("{path}?{query}")).await;
            assert!(long.text() == format!(r#"{{"items":[{}]{next}}}"#, page.join(",")), "{long:?}");
            for header in ["content-type", "cache-control", "content-language", "vary"] {
                assert_eq!(long.headers.get(header), short.headers.get(header), "{header}");
            }
        }
    }

    let entries = items(&ana, &game.at("/log")).await;
    let retry = ana.post(game.at("/roll"), json!({"seq": 1})).await;
    assert_eq!(retry.ok()["game"], game.state().await);
    for (answer, entries) in [(ana.get(game.at("/record")).await, &entries[..]), (retry, &entries[2..1002])] {
        assert!(answer.text().ends_with(&format!(r#","entries":[{}]}}"#, entries.join(","))), "{answer:?}");
        assert_eq!(answer.header("content-length"), answer.bytes.len().to_string());
        assert_eq!(answer.header("content-type"), "application/json");
    }
}

#[tokio::test]
async fn a_long_log_is_hashed_verified_rewound_and_checked() {
    let server = Server::with(&[LOOPBACK_WEBHOOKS]).await;
    let (app, receiver) = (server.app("club").await, Receiver::start().await);
    app.post("/v1/webhooks", json!({"url": receiver.url, "events": ["game.finished"]})).await.created();
    let ana = app.guest("Ana").await;
    let (game, rolled) = played_out(&app, &ana).await;

    let record = ana.get(game.at("/record")).await.ok();
    assert_eq!(receiver.wait_for(1).await[0].json()["data"]["record_sha256"], canonical_hash(&record));
    assert_eq!(verdict(&server, &record).await["sha256"], canonical_hash(&record));

    for state in [rolled, game.state().await] {
        let rewound = ana.get(game.at(&format!("/states/{}", state["seq"]))).await.ok();
        assert_eq!(rewound["seats"].each("pieces"), state["seats"].each("pieces"));
    }
    for seq in [249, 250, 251, 1000] {
        let mut pieces = vec![[0; 4]; 6];
        let effects = record["entries"].list()[..=seq].iter().flat_map(|entry| entry["effects"].list());
        for moved in effects.filter(|effect| effect["type"] == "moved") {
            pieces[moved["seat"].int() as usize][moved["piece"].int() as usize] = moved["to"].int();
        }
        assert_eq!(ana.get(game.at(&format!("/states/{seq}"))).await.ok()["seats"].each("pieces"), json!(pieces));
    }

    server.command(["check"]).run().await.success();
    server.db.execute("ALTER TABLE game_log DISABLE TRIGGER append_only").await;
    for (damage, told) in [
        (
            "UPDATE game_log SET entry = jsonb_set(entry::jsonb, '{effects}', '[{\"type\": \"third_six\"}, {\"type\": \"third_six\"}]') WHERE seq = 1001",
            "entry 1001: its effects",
        ),
        ("DELETE FROM game_log WHERE seq = 749", "entry 749: it is missing"),
        ("DELETE FROM game_log WHERE seq BETWEEN 250 AND 499", "entry 250: it is missing"),
    ] {
        server.db.execute(damage).await;
        let found = server.command(["check"]).run().await.stdout;
        assert!(found.contains(told), "{found}");
    }
}

/// A CPU budget that runs out after a page or two, and takes minutes to refill.
const LITTLE_CPU: [(&str, &str); 2] = [("CUBILETE_RATE_LIMIT", "on"), ("CUBILETE_ADDRESS_CPU_MS_PER_MINUTE", "1")];

#[tokio::test]
async fn each_way_of_reading_a_long_log_is_charged_to_its_reader() {
    let first = Server::start().await;
    let ana = first.guest("Ana").await;
    let game = long_game(&first, &ana, 5000).await;
    let record = ana.get(game.at("/record")).await.ok();

    // Each path gets a new server, and so a full budget.
    for path in ["/states/4999", "/narration?seq=4999", "/board.svg?seq=4999"] {
        let server = Server::on(&first.db, &LITTLE_CPU).await;
        server.get(game.at(path)).await.problem(429, "too_many_requests");
        assert_eq!(ana.via(&server).get(game.at(path)).await.status, 200);
    }
    // A response that has started is completed, and charged afterwards.
    for (path, body) in [
        (game.at("/record"), None),
        (game.at("/narration/log?limit=1000"), None),
        ("/v1/records/verify".into(), Some(record)),
    ] {
        let server = Server::on(&first.db, &LITTLE_CPU).await;
        let request = || body.clone().map_or_else(|| server.get(&path), |body| server.post(&path, body));
        assert!(request().await.ok().is_object(), "{path}");
        server.get(game.at("/record")).await.problem(429, "too_many_requests");
    }

    let server = Server::on(&first.db, &LITTLE_CPU).await;
    let mut replay = server.get(game.at("/stream")).stream().await.response;
    let mut received = String::new();
    while !received.ends_with("\n:\n") {
        received += &String::from_utf8_lossy(&replay.chunk().await.unwrap().unwrap());
    }
    assert!(received.contains("id: 49\n") && !received.contains("id: 5000\n"));
    let whole = ana.via(&server).get(game.at("/stream")).stream().await.take(5001).await;
    assert_eq!(whole[5000]["seq"], 5000);
}
