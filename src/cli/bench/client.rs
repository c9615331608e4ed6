//! A benchmark client: two players who play one game after another, with one request in flight.

use std::time::{Duration, Instant};

use serde_json::json;
use uuid::Uuid;

use super::Run;
use super::connection::{Connection, RequestError};
use super::responses::{CompactOutcome, Entry, Game, Guest, Log, Outcome, Turn};
use super::watcher::Watcher;

const MIN_RETRY_DELAY: Duration = Duration::from_millis(100);

pub struct Client<'a> {
    run: &'a Run,
    connection: Connection<'a>,
    players: [Guest; 2],
    /// `None` if the game's state is unknown and must be fetched again.
    game: Option<Game>,
    /// Every game so far, with the actions that the server acknowledged in it.
    played: Vec<(Uuid, Vec<Entry>)>,
    watcher: Option<Watcher>,
}

impl<'a> Client<'a> {
    pub async fn sign_up(run: &'a Run) -> Result<Self, RequestError> {
        let mut connection = Connection::new(&run.args.url);
        let mut players = <[Guest; 2]>::default();
        for player in &mut players {
            *player = connection.call("POST", "/v1/players", "", r#"{"name":"Benchmark"}"#).await?;
        }
        let mut client = Self { run, connection, players, game: None, played: Vec::new(), watcher: None };
        client.new_game().await?;
        Ok(client)
    }

    /// Plays until `end`. At a fixed rate, a late request is timed from when it was `due`, so that delays are counted.
    pub async fn play(&mut self, mut due: Instant, end: Instant) -> Result<(), RequestError> {
        let interval = self.run.args.interval();
        while due.max(Instant::now()) < end {
            let is_early = due > Instant::now();
            if is_early {
                tokio::time::sleep_until(due.into()).await;
            }
            let timed_from = if is_early || interval.is_zero() { Instant::now() } else { due };
            due = match self.step(timed_from).await {
                Ok(()) => due + interval,
                Err(error @ RequestError::Status { status: 429, .. }) => return Err(error),
                Err(error) => self.back_off(&error).await,
            };
        }
        Ok(())
    }

    /// Counts the acknowledged actions that are missing from the game logs, or that differ there.
    pub async fn count_lost(&mut self) -> Result<usize, RequestError> {
        let (token, mut lost) = (&self.players[0].access_token, 0);
        for (id, acknowledged) in &self.played {
            let (mut log, mut cursor) = (Vec::new(), Some(String::new()));
            while let Some(query) = cursor {
                let path = format!("/v1/games/{id}/log?limit=1000{query}");
                let page: Log = self.connection.call("GET", &path, token, "").await?;
                log.extend(page.items);
                cursor = page.next.map(|next| format!("&cursor={next}"));
            }
            lost += acknowledged.iter().filter(|entry| log.get(entry.seq as usize) != Some(entry)).count();
        }
        Ok(lost)
    }

    async fn step(&mut self, timed_from: Instant) -> Result<(), RequestError> {
        let (id, acknowledged) = self.played.last_mut().expect("a client is created with a game");
        let Some(game) = &self.game else {
            let path = format!("/v1/games/{id}");
            self.game = Some(self.connection.call("GET", &path, &self.players[0].access_token, "").await?);
            return Ok(());
        };
        let Some(turn) = &game.turn else { return self.new_game().await };
        let ((verb, fields), seq) = (next_action(turn, game.seq), game.seq + 1);
        if let Some(watcher) = &self.watcher {
            watcher.expect(seq);
        }
        let token = &self.players[turn.seat % 2].access_token;
        let outcome = if self.run.args.compact {
            let body = format!(r#"{{"seq":{},"action":{{"type":"{verb}"{fields}}}}}"#, game.seq);
            let CompactOutcome { seq, turn, entries } =
                self.connection.call("POST", &format!("/v1/games/{id}/actions"), token, &body).await?;
            Outcome { game: Game { id: *id, seq, turn }, entries }
        } else {
            let body = format!(r#"{{"seq":{}{fields}}}"#, game.seq);
            self.connection.call("POST", &format!("/v1/games/{id}/{verb}"), token, &body).await?
        };
        self.run.stats.record_action(seq, timed_from);
        acknowledged.extend(outcome.entries.into_iter().take(1));
        self.game = Some(outcome.game);
        Ok(())
    }

    async fn new_game(&mut self) -> Result<(), RequestError> {
        let [host, guest] = &self.players;
        let seats = json!([{"player_id": host.player.id}, {"player_id": guest.player.id}]);
        let body = json!({"rules": self.run.args.rules, "seats": seats, "clock": {"turn_seconds": 60}}).to_string();
        let Game { id, .. } = self.connection.call("POST", "/v1/games", &host.access_token, &body).await?;
        let game: Game = self.connection.call("POST", &format!("/v1/games/{id}/join"), &guest.access_token, "").await?;
        if let Some(server) = &self.run.args.watch {
            self.watcher = Some(Watcher::open(self.run, server, &game, &host.access_token).await?);
        }
        self.played.push((id, Vec::new()));
        self.game = Some(game);
        Ok(())
    }

    /// Waits after an error, respecting `Retry-After`, and returns when the next request is due. Actions are safe to
    /// retry.
    async fn back_off(&mut self, error: &RequestError) -> Instant {
        self.run.stats.record_error(error);
        let retry_after =
            if let RequestError::Status { retry_after, .. } = error { *retry_after } else { Duration::ZERO };
        if matches!(error, RequestError::Status { status: 409, .. }) {
            self.game = None;
        }
        tokio::time::sleep(retry_after.max(MIN_RETRY_DELAY)).await;
        Instant::now()
    }
}

/// Returns the type and the further JSON fields of the next action: a roll, or one of the legal moves, chosen round robin.
fn next_action(turn: &Turn, seq: u32) -> (&'static str, String) {
    match turn.moves.get(seq as usize % turn.moves.len().max(1)) {
        Some(chosen) => ("move", format!(r#","piece":{},"steps":{}"#, chosen.piece, chosen.steps)),
        None => ("roll", String::new()),
    }
}
