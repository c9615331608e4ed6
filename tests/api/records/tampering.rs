//! Each kind of tampering with a record is detected, and the changed entry is named.

use super::{finished_record, verdict};
use crate::support::*;

struct Forger<'a> {
    server: &'a Server,
    record: Value,
}

impl<'a> Forger<'a> {
    async fn new(server: &'a Server) -> Self {
        Self { server, record: finished_record(server).await }
    }

    /// The seq of the last entry with an action of this type.
    fn last(&self, action: &str) -> usize {
        self.record["entries"].list().iter().rposition(|entry| entry["action"]["type"] == action).unwrap()
    }

    async fn is_caught(&self, seq: usize, reason: &str, forge: impl FnOnce(&mut Value)) {
        let mut forged = self.record.clone();
        forge(&mut forged);
        let verdict = verdict(self.server, &forged).await;
        let detail = verdict["detail"].str();
        assert!(verdict["valid"] == false && verdict["seq"] == seq, "expected entry {seq}: {verdict}");
        assert!(detail.starts_with(&format!("entry {seq}: ")) && detail.contains(reason), "{reason}: {verdict}");
    }

    async fn is_caught_setting(&self, seq: usize, reason: &str, pointer: &str, change: impl FnOnce(&Value) -> Value) {
        self.is_caught(seq, reason, |record| {
            let field = record.pointer_mut(pointer).unwrap();
            *field = change(field);
        })
        .await;
    }
}

fn entries(record: &mut Value) -> &mut Vec<Value> {
    record["entries"].as_array_mut().unwrap()
}

#[tokio::test]
async fn a_changed_entry_is_named() {
    let server = Server::start().await;
    let forger = Forger::new(&server).await;
    let (roll, step) = (forger.last("roll"), forger.last("move"));
    type Change = fn(&Value) -> Value;
    let changes: [(usize, &str, &str, Change); 10] = [
        (3, "/action/dice/0", "the seed gives", |pips| json!(pips.int() % 6 + 1)),
        (roll, "/action/dice/1", "the seed gives", |pips| json!(pips.int() % 6 + 1)),
        (roll, "/action/dice/1", "cannot be read", |_| json!(7)),
        (roll, "/seat", "the turn of seat", |seat| json!(1 - seat.int())),
        (roll, "/seat", "no such seat", |_| json!(7)),
        (roll, "/by", "`by`", |_| json!("bot")),
        (step, "/action/steps", "not allowed", |_| json!(13)),
        (step, "/effects/0/to", "effects", |to| json!(to.int() - 1)),
        (step, "/effects", "effects", |effects| json!(effects.list()[1..])),
        (step, "/action", "`dice` does not belong", |action| merged(action.clone(), json!({"dice": [6]}))),
    ];
    for (seq, field, reason, change) in changes {
        forger.is_caught_setting(seq, reason, &format!("/entries/{seq}{field}"), change).await;
    }
}

#[tokio::test]
async fn a_changed_seed_salt_rule_player_or_result_is_named() {
    let server = Server::start().await;
    let forger = Forger::new(&server).await;
    let (end, someone) = (forger.last("move"), "01900000-0000-7000-8000-000000000000");
    for (seq, pointer, reason, value) in [
        (0, "/fairness/seed", "seed", json!("00".repeat(32))),
        (0, "/fairness/seed", "seed", json!("not hex")),
        (end, "/fairness/seed", "does not reveal", Value::Null),
        (0, "/fairness/commitment", "commitment", json!("00".repeat(32))),
        (0, "/fairness", "commitment", Value::Null),
        (0, "/entries/0/action/terms/dice", "commitment", json!("manual")),
        (1, "/fairness/salts/1", "salt", json!("sugar")),
        (1, "/entries/1/action/salt", "salt", json!("sugar")),
        (0, "/rules/goal_entry", "rules", json!("any")),
        (0, "/entries/0/action/terms/table/rules/goal_entry", "rules", json!("any")),
        (0, "/entries/0/action/terms/rules_version", "rules_version", json!(99)),
        (1, "/seats/1/player_id", "player", json!(someone)),
        (end, "/seats/1/rank", "rank", json!(3)),
        (end, "/seats/0/balance", "balance", json!(1000)),
        (end, "/status", "finished, not aborted", json!("aborted")),
    ] {
        forger.is_caught_setting(seq, reason, pointer, |_| value).await;
    }
    let moved = merged(forger.record.clone(), json!({"game_id": someone}));
    assert!(verdict(&server, &moved).await["detail"].str().contains("the seed gives"));
}

#[tokio::test]
async fn a_missing_repeated_or_reordered_entry_is_named() {
    let server = Server::start().await;
    let forger = Forger::new(&server).await;
    let end = forger.last("move");

    forger.is_caught(0, "missing", |record| entries(record).clear()).await;
    forger.is_caught(0, "creation", |record| drop(entries(record).remove(0))).await;
    forger.is_caught(9, "missing", |record| drop(entries(record).remove(9))).await;
    forger.is_caught(9, "out of order", |record| entries(record).swap(9, 10)).await;
    let ninth = forger.record["entries"][9].clone();
    forger.is_caught(10, "out of order", |record| entries(record).insert(9, ninth)).await;
    forger.is_caught(end, "missing", |record| entries(record).truncate(end)).await;
    let cut_short_and_relabelled = |record: &mut Value| {
        entries(record).truncate(end);
        (record["seq"], record["status"]) = (json!(end - 1), json!("active"));
    };
    forger.is_caught(end, "missing", cut_short_and_relabelled).await;

    for reason in ["time_up", "log_full"] {
        let stop = json!({"seq": 3, "at": forger.record["entries"][3]["at"], "by": "server",
            "action": {"type": "stopped", "reason": reason}, "effects": [{"type": "game_over", "ranks": [1, 1]}]});
        forger.is_caught_setting(3, "stops the game", "/entries/3", |_| stop).await;
    }

    let extra = merged(forger.record["entries"][end].clone(), json!({"seq": end + 1}));
    forger.is_caught(end + 1, "after", |record| entries(record).push(extra.clone())).await;
    let played_on = |record: &mut Value| {
        entries(record).push(extra);
        record["seq"] = json!(end + 1);
    };
    forger.is_caught(end + 1, "the game is finished", played_on).await;
}
