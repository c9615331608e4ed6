//! Clients that play one game after another, each with a watcher on its stream.

use std::cell::Cell;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde::Deserialize;
use serde_json::value::RawValue;
use tokio::time::sleep;

use super::SeededRng;
use super::balancer::{LoadBalancer, RETRY_INTERVAL};
use super::cluster::Cluster;
use super::history::{Acknowledged, PlayedGame};
use crate::support::*;

pub struct Player {
    me: Client,
    /// If set, this app creates the player's games and receives webhooks about them.
    app: Option<Client>,
    /// An opponent who never plays, so that their turns time out.
    absentee: Option<Client>,
    rng: SeededRng,
}

#[derive(Deserialize)]
struct Outcome {
    game: State,
    entries: Vec<Box<RawValue>>,
}

#[derive(Deserialize)]
struct State {
    seq: usize,
    turn: Option<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    seat: u8,
    #[serde(default)]
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Move {
    piece: u8,
    steps: u8,
}

impl Player {
    pub async fn sign_up(cluster: &Cluster, seed: u64, number: u64) -> Self {
        let app = (number % 8 < 2).then(|| cluster.app.clone());
        let [me, other] = app.as_ref().unwrap_or(&cluster.servers[1]).guests().await;
        Self {
            me,
            app,
            absentee: (number % 8 == 1).then_some(other),
            rng: SeededRng::seed_from_u64(seed ^ number << 32),
        }
    }

    pub async fn play_until(mut self, is_over: &Cell<bool>, balancer: &LoadBalancer) {
        while !is_over.get() {
            if let Err(error) = self.play_a_game(is_over, balancer).await {
                balancer.history().unexpected.push(error);
                sleep(RETRY_INTERVAL).await;
            }
        }
    }

    async fn play_a_game(&mut self, is_over: &Cell<bool>, balancer: &LoadBalancer) -> Result<(), String> {
        let (terms, my_seats) = self.choose_a_game();
        let token = self.me.token.clone();
        let id = balancer.create(self.app.as_ref().map_or(&token, |app| &app.token), "/v1/games", &terms).await?;
        let path = format!("/v1/games/{id}");
        let (mut acknowledged, mut watched) = (Vec::new(), Vec::new());
        let outcome = tokio::try_join!(
            self.play(balancer, &path, my_seats, is_over, &mut acknowledged),
            watch(balancer, &token, &path, &mut watched)
        );
        balancer.history().games.push(PlayedGame { id, token, of_app: self.app.is_some(), acknowledged, watched });
        outcome.map(drop).map_err(|error| format!("{path} {error}"))
    }

    /// Returns the body that creates a game, and how many of its first seats this player holds.
    fn choose_a_game(&mut self) -> (Value, u8) {
        let rules = match self.rng.random_range(0..4) {
            0 => json!({"kind": "snakes_and_ladders"}),
            _ => json!({"kind": "parchis"}),
        };
        let me = json!({"player_id": self.me.id});
        let (seats, mine, turn_seconds) = match &self.absentee {
            Some(absentee) => (json!([me, {"player_id": absentee.id}]), 1, 1),
            None if self.rng.random_ratio(1, 3) => (json!([me, {"bot": "casual"}]), 1, 600),
            None => (json!([me, me]), 2, 600),
        };
        (json!({"rules": rules, "seats": seats, "clock": {"turn_seconds": turn_seconds}}), mine)
    }

    async fn play(
        &mut self,
        balancer: &LoadBalancer,
        path: &str,
        my_seats: u8,
        is_over: &Cell<bool>,
        acknowledged: &mut Vec<Acknowledged>,
    ) -> Result<(), String> {
        let token = &self.me.token;
        let mut state: State = balancer.get(token, path).await.read()?;
        while let State { seq, turn: Some(turn) } = &state {
            if is_over.get() {
                balancer.post(token, &format!("{path}/resign"), &json!({"seat": 0})).await;
            } else if turn.seat >= my_seats {
                balancer.get(token, &format!("{path}/log?after={seq}&wait=1")).await.read::<Value>()?;
            } else {
                let (verb, body) = match turn.moves.choose(&mut self.rng) {
                    Some(Move { piece, steps }) => ("move", json!({"seq": seq, "piece": piece, "steps": steps})),
                    None => ("roll", json!({"seq": seq})),
                };
                let reply = balancer.post(token, &format!("{path}/{verb}"), &body).await;
                // A 409 is expected only if a timeout was applied first.
                if reply.status != 409 || self.absentee.is_none() {
                    let Outcome { game, entries } = reply.read()?;
                    let entries = entries.iter().map(|entry| entry.get().to_owned()).collect();
                    acknowledged.push(Acknowledged { verb, after: *seq, entries });
                    balancer.history().actions += 1;
                    state = game;
                    continue;
                }
            }
            state = balancer.get(token, path).await.read()?;
        }
        Ok(())
    }
}

/// Follows a game's stream to its end, reconnecting as `EventSource` does, and records every event.
async fn watch(balancer: &LoadBalancer, token: &str, path: &str, watched: &mut Vec<String>) -> Result<(), String> {
    let mut last_id: Option<String> = None;
    loop {
        let mut request = balancer.next_server(token).get(format!("{path}/stream"));
        if let Some(id) = &last_id {
            request = request.header("last-event-id", id);
        }
        let follow = async {
            let response = request.open().await.ok()?;
            if response.status() != 200 {
                return Some(response.status().as_u16());
            }
            let mut stream = EventStream::of(response);
            loop {
                let block = stream.next_block().await?;
                let field = |name: &str| block.lines().find_map(|line| line.strip_prefix(name)).map(str::to_owned);
                if let Some(data) = field("data: ") {
                    watched.push(data);
                    last_id = field("id: ");
                }
            }
        };
        match balancer.unless_disconnected(follow).await.flatten() {
            Some(204) => return Ok(()),
            None | Some(503) => sleep(RETRY_INTERVAL).await,
            Some(status) => return Err(format!("answered {status} to a watcher")),
        }
    }
}
