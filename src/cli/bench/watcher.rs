//! Measures how long an action takes to reach a client that streams its game.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io;
use std::rc::Rc;
use std::time::Instant;

use url::Url;

use super::Run;
use super::connection::RequestError;
use super::responses::Game;

/// For each log entry that has not arrived on the stream yet, the time at which its action was sent.
pub struct Watcher(Rc<RefCell<HashMap<u32, Instant>>>);

impl Watcher {
    pub async fn open(run: &Run, server: &Url, game: &Game, token: &str) -> Result<Self, RequestError> {
        let url = format!("{}/v1/games/{}/stream?after={}", server.as_str().trim_end_matches('/'), game.id, game.seq);
        let response = run.streams.get(url).bearer_auth(token).send().await;
        let mut stream = response.and_then(reqwest::Response::error_for_status).map_err(io::Error::other)?;
        let (watcher, stats) = (Self(Rc::default()), run.stats.clone());
        let pending = watcher.0.clone();
        tokio::task::spawn_local(async move {
            let mut text = Vec::new();
            while let Ok(Some(chunk)) = stream.chunk().await {
                text.extend_from_slice(&chunk);
                let whole_lines = text.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
                let lines = String::from_utf8_lossy(&text[..whole_lines]);
                let seqs = lines.lines().filter_map(|line| line.strip_prefix("id: ")?.parse().ok());
                seqs.filter_map(|seq| pending.borrow_mut().remove(&seq)).for_each(|sent| stats.record_watched(sent));
                text.drain(..whole_lines);
            }
        });
        Ok(watcher)
    }

    pub fn expect(&self, seq: u32) {
        self.0.borrow_mut().insert(seq, Instant::now());
    }
}
