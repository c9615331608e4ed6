//! The measurements of a benchmark run, and their report.

use std::cell::RefCell;
use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::time::Instant;

use hdrhistogram::Histogram;
use serde::Serialize;

use super::connection::RequestError;

const NEAR_MOVE_10: RangeInclusive<u32> = 10..=60;
const NEAR_MOVE_1000: RangeInclusive<u32> = 1000..=1050;

#[derive(Default)]
pub struct Stats(RefCell<Counts>);

#[derive(Default)]
struct Counts {
    /// The measured period. Events outside it are ignored.
    window: Option<Range<Instant>>,
    all: Latencies,
    early: Latencies,
    late: Latencies,
    watched: Latencies,
    errors: u64,
    shed: u64,
}

#[derive(Serialize)]
pub struct Report {
    actions_per_second: f64,
    p50_ms: f64,
    p99_ms: f64,
    /// Requests that were not acknowledged.
    errors: u64,
    /// The errors that had status 503.
    shed: u64,
    actions: u64,
    /// Acknowledged actions that are missing from the log.
    pub lost: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_10_p50_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_1000_p50_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    watcher_p99_ms: Option<f64>,
}

impl Stats {
    pub fn set_window(&self, window: Range<Instant>) {
        self.0.borrow_mut().window = Some(window);
    }

    pub fn record_action(&self, seq: u32, due: Instant) {
        self.count(|counts| {
            counts.all.add(due);
            if NEAR_MOVE_10.contains(&seq) {
                counts.early.add(due);
            } else if NEAR_MOVE_1000.contains(&seq) {
                counts.late.add(due);
            }
        });
    }

    pub fn record_watched(&self, sent: Instant) {
        self.count(|counts| counts.watched.add(sent));
    }

    pub fn record_error(&self, error: &RequestError) {
        self.count(|counts| {
            counts.errors += 1;
            counts.shed += u64::from(matches!(error, RequestError::Status { status: 503, .. }));
        });
    }

    pub fn report(&self, seconds: u32, lost: usize) -> Report {
        let Counts { all, early, late, watched, errors, shed, .. } = &*self.0.borrow();
        Report {
            actions_per_second: (all.0.len() as f64 / f64::from(seconds) * 10.0).round() / 10.0,
            p50_ms: all.quantile_ms(0.5).unwrap_or_default(),
            p99_ms: all.quantile_ms(0.99).unwrap_or_default(),
            errors: *errors,
            shed: *shed,
            actions: all.0.len(),
            lost,
            move_10_p50_ms: late.quantile_ms(0.5).and(early.quantile_ms(0.5)),
            move_1000_p50_ms: late.quantile_ms(0.5),
            watcher_p99_ms: watched.quantile_ms(0.99),
        }
    }

    fn count(&self, add: impl FnOnce(&mut Counts)) {
        let counts = &mut *self.0.borrow_mut();
        if counts.window.as_ref().is_some_and(|window| window.contains(&Instant::now())) {
            add(counts);
        }
    }
}

/// A histogram of durations, in microseconds.
struct Latencies(Histogram<u64>);

impl Default for Latencies {
    fn default() -> Self {
        Self(Histogram::new_with_max(3_600_000_000, 3).expect("an hour fits a histogram of three digits"))
    }
}

impl Latencies {
    fn add(&mut self, since: Instant) {
        self.0.saturating_record(since.elapsed().as_micros() as u64);
    }

    fn quantile_ms(&self, quantile: f64) -> Option<f64> {
        (!self.0.is_empty()).then(|| self.0.value_at_quantile(quantile) as f64 / 1000.0)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { actions_per_second, p50_ms, p99_ms, errors, shed, actions, lost, .. } = self;
        writeln!(f, "{actions_per_second:.0} actions a second; median {p50_ms:.2} ms, p99 {p99_ms:.2} ms")?;
        if let (Some(early), Some(late)) = (self.move_10_p50_ms, self.move_1000_p50_ms) {
            writeln!(f, "median {early:.2} ms near move 10, and {late:.2} ms near move 1,000")?;
        }
        if let Some(watched) = self.watcher_p99_ms {
            writeln!(f, "p99 {watched:.2} ms from sending an action until a watcher has it")?;
        }
        write!(f, "{actions} acknowledged, {lost} missing from the log; {errors} errors, {shed} of them a 503")
    }
}
