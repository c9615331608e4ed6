//! The results of a simulation, as text or JSON.

use std::time::Duration;
use std::{array, fmt};

use indicatif::HumanCount;
use serde::Serialize;

use crate::bots::Bot;
use crate::rules::Colour;

/// Integers only, so that the totals do not depend on the order in which threads add them.
#[derive(Default)]
pub struct Totals {
    pub games: u64,
    pub actions: u64,
    pub stopped: u64,
    pub wins: [u64; Colour::ALL.len()],
}

impl Totals {
    pub fn merge(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            actions: self.actions + other.actions,
            stopped: self.stopped + other.stopped,
            wins: array::from_fn(|seat| self.wins[seat] + other.wins[seat]),
        }
    }
}

#[derive(Serialize)]
pub struct Report<'a> {
    games: u64,
    actions: u64,
    seconds: f64,
    wins: &'a [u64],
    win_rates: Vec<WinRate>,
    /// The games that were stopped at 100,000 actions, before any seat had finished.
    stopped: u64,
    seed: u64,
}

/// The fraction of games won, with its 95% Wilson score interval.
#[derive(Serialize)]
struct WinRate {
    bot: Bot,
    rate: f64,
    low: f64,
    high: f64,
}

impl WinRate {
    fn new(bot: Bot, wins: u64, games: u64) -> Self {
        const Z: f64 = 1.959_964;
        let (rate, games) = (wins as f64 / games as f64, games as f64);
        let weight = Z * Z / games;
        let centre = (rate + weight / 2.0) / (1.0 + weight);
        let margin = Z * ((rate * (1.0 - rate) + weight / 4.0) / games).sqrt() / (1.0 + weight);
        Self { bot, rate, low: (centre - margin).clamp(0.0, rate), high: (centre + margin).clamp(rate, 1.0) }
    }
}

impl<'a> Report<'a> {
    pub fn new(bots: &[Bot], seed: u64, totals: &'a Totals, elapsed: Duration) -> Self {
        let &Totals { games, actions, stopped, .. } = totals;
        let wins = &totals.wins[..bots.len()];
        let win_rates = bots.iter().zip(wins).map(|(&bot, &wins)| WinRate::new(bot, wins, games)).collect();
        Self { games, actions, seconds: elapsed.as_secs_f64(), wins, win_rates, stopped, seed }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{:<6} {:>13} {:>8}   95% interval", "bot", "wins", "share")?;
        for (WinRate { bot, rate, low, high }, &wins) in self.win_rates.iter().zip(self.wins) {
            let [rate, low, high] = [rate, low, high].map(|share| format!("{:.2}%", share * 100.0));
            writeln!(f, "{bot:<6} {:>13} {rate:>8}   {low} to {high}", HumanCount(wins).to_string())?;
        }
        if self.stopped > 0 {
            writeln!(f, "{} were stopped at 100,000 actions, and ranked as they stood", HumanCount(self.stopped))?;
        }
        let Self { seconds, seed, .. } = self;
        let [games, actions, per_second] =
            [self.games, self.actions, (self.actions as f64 / seconds) as u64].map(HumanCount);
        write!(
            f,
            "\n{games} games and {actions} actions in {seconds:.2} s ({per_second} actions a second), seed {seed}"
        )
    }
}
