//! Compares the clients' history with the database, to show that nothing was lost, duplicated or changed.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::cluster::Cluster;
use super::history::{History, PlayedGame};
use super::organiser::{ENTRANTS, ROUNDS, TABLE_SIZE};
use crate::support::*;

pub struct Checker<'a> {
    cluster: &'a Cluster,
    violations: Vec<String>,
    /// The events that arrived, by their type and the id of their game or tournament.
    webhooks: HashMap<(String, String), Vec<Value>>,
    records: usize,
    entries: usize,
    by_clock: usize,
    by_bot: usize,
}

#[derive(Deserialize)]
struct Record {
    entries: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct Entry<'a> {
    seq: usize,
    by: &'a str,
    action: Action<'a>,
}

#[derive(Deserialize)]
struct Action<'a> {
    r#type: &'a str,
}

impl<'a> Checker<'a> {
    pub fn of(cluster: &'a Cluster) -> Self {
        Self {
            cluster,
            violations: Vec::new(),
            webhooks: HashMap::new(),
            records: 0,
            entries: 0,
            by_clock: 0,
            by_bot: 0,
        }
    }

    /// Returns a description of each violation.
    pub async fn check(&mut self, history: &History) -> Vec<String> {
        self.violations.clone_from(&history.unexpected);
        self.webhooks.clear();
        for webhook in &history.webhooks {
            let event = webhook.get("data").unwrap_or(webhook);
            let about = event.get("game_id").unwrap_or(&event["tournament_id"]).str().to_owned();
            self.webhooks.entry((webhook["type"].str().to_owned(), about)).or_default().push(event.clone());
        }
        // Started first, so that it runs in parallel with the other checks.
        let mut snapshots = self.cluster.servers[1].command(["check"]).start();
        for game in &history.games {
            self.check_played(game).await;
        }
        for id in &history.tournaments {
            self.check_tournament(id).await;
        }
        let made = self.cluster.db.value("SELECT count(*) FROM games").await;
        let asked = history.games.len() + history.tournaments.len() * ROUNDS * ENTRANTS / TABLE_SIZE;
        self.require(made == asked, || format!("{made} games were made, and {asked} asked for"));
        let snapshots = snapshots.exit().await;
        self.require(snapshots.code == Some(0), || format!("a snapshot is not its replay: {snapshots:?}"));
        std::mem::take(&mut self.violations)
    }

    async fn check_played(&mut self, game: &PlayedGame) {
        let id = &game.id;
        let log = self.verified_log(id, &game.token, game.of_app).await;
        let entries: Vec<Entry> = log.iter().map(|text| serde_json::from_str(text).unwrap()).collect();
        let has_no_gaps = entries.iter().enumerate().all(|(index, entry)| entry.seq == index);
        self.require(has_no_gaps, || format!("game {id}: its seqs have a gap"));
        self.by_clock += entries.iter().filter(|entry| entry.by == "clock").count();
        self.by_bot += entries.iter().filter(|entry| entry.by == "bot").count();

        let is_play = |entry: &&Entry| entry.by == "player" && matches!(entry.action.r#type, "roll" | "move");
        let mut unclaimed: BTreeSet<_> =
            entries.iter().filter(is_play).map(|entry| (entry.seq, entry.action.r#type)).collect();
        for action in &game.acknowledged {
            let seq = action.after + 1;
            let is_logged = unclaimed.remove(&(seq, action.verb))
                && log.get(seq..seq + action.entries.len()) == Some(&action.entries[..]);
            self.require(is_logged, || format!("game {id}: entry {seq} was acknowledged, but is not so in the log"));
        }
        // Each action was retried until it got a definite response, so an extra one in the log is a duplicate.
        self.require(unclaimed.is_empty(), || format!("game {id}: {unclaimed:?} were never acknowledged"));
        self.require(game.watched == log, || format!("game {id}: its watcher did not see each entry once, in order"));
    }

    async fn check_tournament(&mut self, id: &str) {
        let app = self.cluster.app.via(&self.cluster.servers[1]);
        let rounds = app.all(format!("/v1/tournaments/{id}/rounds")).await;
        self.require(rounds.list().len() == ROUNDS, || format!("tournament {id}: its rounds are {rounds}"));
        for round in rounds.list() {
            let tables = round["tables"].list();
            let placed: BTreeSet<_> =
                tables.iter().flat_map(|table| table["entry_ids"].list()).map(Json::str).collect();
            let is_whole = placed.len() == ENTRANTS && tables.len() == ENTRANTS / TABLE_SIZE;
            self.require(is_whole, || format!("tournament {id}: a round is {round}"));
            for game in tables.iter().flat_map(|table| table["game_ids"].list()) {
                self.verified_log(game.str(), &app.token, true).await;
            }
        }
        self.webhook("tournament.finished", id);
    }

    /// The entries of a game's record. The record must verify, and match the hash that its webhook carried.
    async fn verified_log(&mut self, id: &str, token: &str, of_app: bool) -> Vec<String> {
        let server = self.cluster.servers[1].bearer(token);
        let text = server.get(format!("/v1/games/{id}/record")).open().await.unwrap().text().await.unwrap();
        let Ok(Record { entries }) = serde_json::from_str(&text) else {
            self.violations.push(format!("game {id} has no record: {text}"));
            return Vec::new();
        };
        let verdict = server.request("POST", "/v1/records/verify").body("application/json", text).await.ok();
        self.require(verdict["dice_checked"] == true, || format!("game {id}: its record gets {verdict}"));
        if of_app {
            self.webhook("game.started", id);
            let hash_matches =
                self.webhook("game.finished", id).iter().all(|sent| sent["record_sha256"] == verdict["sha256"]);
            self.require(hash_matches, || format!("game {id}: its webhook vouches for another record"));
        }
        (self.records, self.entries) = (self.records + 1, self.entries + entries.len());
        entries.iter().map(|entry| entry.get().to_owned()).collect()
    }

    /// The deliveries of one webhook event. There must be at least one.
    fn webhook(&mut self, kind: &str, id: &str) -> Vec<Value> {
        let arrivals = self.webhooks.remove(&(kind.to_owned(), id.to_owned())).unwrap_or_default();
        self.require(!arrivals.is_empty(), || format!("the webhook {kind} of {id} never arrived"));
        arrivals
    }

    fn require(&mut self, holds: bool, otherwise: impl FnOnce() -> String) {
        if !holds {
            self.violations.push(otherwise());
        }
    }
}

impl fmt::Display for Checker<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { records, entries, by_clock, by_bot, .. } = self;
        writeln!(f, "{records} records verified, with {entries} entries")?;
        write!(f, "against clients, clocks made {by_clock} entries and bots {by_bot}")
    }
}
