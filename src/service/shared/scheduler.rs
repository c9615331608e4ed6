//! Fair scheduling of a worker's tasks: round robin between apps, and between the payers of each app.
//!
//! In queue order, everybody would wait behind one payer's backlog or one slow task.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::pin::pin;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::future::{Fuse, FusedFuture, FutureExt};
use futures_util::stream::FuturesUnordered;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::catch_panic::catch_panic;
use crate::budget::Payer;
use crate::service::Result;

/// How often the queue is read again while tasks run.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// A long queue is slow to read, so the pause between reads is at least this many times the last read's duration.
const PAUSE_FACTOR: u32 = 4;
/// The rest of a payer's backlog waits for the next read of the queue.
const MAX_WAITING_PER_PAYER: usize = 256;

/// The concurrency limits for one kind of task.
#[derive(Clone, Copy, PartialEq)]
pub struct Lane {
    pub name: &'static str,
    pub total: usize,
    pub per_payer: usize,
}

pub struct Task<T> {
    /// The ids of what it works on. Two tasks that share a subject never run at the same time.
    pub subjects: Vec<Uuid>,
    pub payer: Payer,
    pub lane: Lane,
    pub work: T,
}

#[derive(Default)]
struct Running {
    subjects: HashSet<Uuid>,
    by_lane: HashMap<&'static str, usize>,
    by_payer: HashMap<(&'static str, Payer), usize>,
}

/// Runs tasks until none is left, each in its payer's scope. `find` returns the due tasks, oldest first, leaving out
/// the subjects that it is given. Returns true if any call of `run` did.
pub async fn run_fairly<T, Find, Run>(
    stopping: &CancellationToken,
    find: impl Fn(HashSet<Uuid>) -> Find,
    run: impl Fn(T) -> Run,
) -> Result<bool>
where
    Find: Future<Output = Result<Vec<Task<T>>>>,
    Run: Future<Output = Result<bool>>,
{
    let mut waiting = interleave(find(HashSet::new()).await?);
    let (mut running, mut tasks) = (Running::default(), FuturesUnordered::new());
    let (mut pause, mut reading) = (pin!(sleep(POLL_INTERVAL)), pin!(Fuse::terminated()));
    let (mut began_reading, mut outcome) = (Instant::now(), Ok(false));
    loop {
        let may_start = |task: &mut Task<T>| !stopping.is_cancelled() && running.try_start(task);
        for Task { subjects, payer, lane, work } in waiting.extract_if(.., may_start) {
            // Boxed, because each wrapper would hold a copy of a large future, and a debug build's stack overflows.
            let done = payer.scope(catch_panic(Box::pin(run(work))));
            tasks.push(done.map(move |done| Task { subjects, payer, lane, work: done }));
        }
        if tasks.is_empty() {
            return outcome;
        }
        let done = tokio::select! {
            Some(task) = tasks.next() => {
                running.release(&task);
                task.work
            }
            () = &mut pause, if reading.is_terminated() => {
                began_reading = Instant::now();
                reading.set(find(running.subjects.clone()).fuse());
                continue;
            }
            found = &mut reading => {
                pause.set(sleep(POLL_INTERVAL.max(began_reading.elapsed() * PAUSE_FACTOR)));
                found.map(|found| waiting = interleave(found)).map(|()| false)
            }
        };
        if let (Err(error), Ok(_), false) = (&done, &outcome, tasks.is_empty()) {
            // Logged here because the error is returned only when no task is left, which under steady load may be
            // never.
            tracing::error!(%error, "a worker's task failed");
        }
        outcome = outcome.and_then(|so_far| Ok(done? || so_far));
    }
}

/// Interleaves the tasks by app, and within an app by payer. Ties are broken at random, so that nobody is always last.
fn interleave<T>(tasks: Vec<Task<T>>) -> Vec<Task<T>> {
    let (random, mut of_payer, mut of_app) = (RandomState::new(), HashMap::new(), HashMap::new());
    let next = |count: &mut usize| std::mem::replace(count, *count + 1);
    let mut tasks: Vec<_> =
        tasks.into_iter().map(|task| (next(of_payer.entry((task.lane.name, task.payer)).or_default()), task)).collect();
    tasks.retain(|&(rank, _)| rank < MAX_WAITING_PER_PAYER);
    tasks.sort_by_cached_key(|(rank, task)| (*rank, random.hash_one(task.payer)));
    for (rank, task) in &mut tasks {
        *rank = next(of_app.entry((task.lane.name, app_of(task.payer))).or_default());
    }
    tasks.sort_by_cached_key(|(rank, task)| (*rank, random.hash_one(app_of(task.payer))));
    tasks.into_iter().map(|(_, task)| task).collect()
}

fn app_of(payer: Payer) -> Option<Uuid> {
    match payer {
        Payer::Player { app_id, .. } => app_id,
        Payer::App(id) => Some(id),
        Payer::Address(_) | Payer::Worker(_) => None,
    }
}

impl Running {
    /// Counts a task as running, if its lane has room.
    fn try_start<T>(&mut self, task: &Task<T>) -> bool {
        let (lane, key) = (task.lane, (task.lane.name, task.payer));
        let in_lane = self.by_lane.entry(lane.name).or_default();
        if *in_lane >= lane.total
            || self.by_payer.get(&key).is_some_and(|&count| count >= lane.per_payer)
            || task.subjects.iter().any(|subject| self.subjects.contains(subject))
        {
            return false;
        }
        *in_lane += 1;
        *self.by_payer.entry(key).or_default() += 1;
        self.subjects.extend(&task.subjects);
        true
    }

    fn release<T>(&mut self, task: &Task<T>) {
        let key = (task.lane.name, task.payer);
        self.by_lane.entry(task.lane.name).and_modify(|count| *count -= 1);
        let others = self.by_payer.remove(&key).filter(|&count| count > 1);
        self.by_payer.extend(others.map(|count| (key, count - 1)));
        for subject in &task.subjects {
            self.subjects.remove(subject);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use tokio::sync::Notify;

    use super::*;

    const LANE: Lane = Lane { name: "test", total: 2, per_payer: 1 };

    fn task(number: u128, player: u128, app: u128) -> Task<u128> {
        let payer = Payer::Player { id: Uuid::from_u128(player), app_id: Some(Uuid::from_u128(app)) };
        Task { subjects: vec![Uuid::from_u128(number)], payer, lane: LANE, work: number }
    }

    fn rank_of_the_last(tasks: Vec<Task<u128>>) -> usize {
        let last = tasks.last().unwrap().work;
        interleave(tasks).iter().position(|task| task.work == last).unwrap()
    }

    #[test]
    fn a_newcomer_does_not_wait_for_the_backlog_of_one_player_or_one_app() {
        let of_one_player = (0..50).map(|number| task(number, 1, 1)).chain([task(99, 2, 1)]);
        let of_one_app = (0..50).map(|number| task(number, number, 1)).chain([task(99, 99, 2)]);
        assert!(rank_of_the_last(of_one_player.collect()) <= 1 && rank_of_the_last(of_one_app.collect()) <= 1);
    }

    #[tokio::test]
    async fn a_stuck_task_holds_up_only_its_own_payer() {
        let (done, released) = (&Mutex::new(Vec::new()), &Notify::new());
        // The other payer's task comes only once the first is running, and is what releases it.
        let find = |busy: HashSet<Uuid>| async move {
            let mut due = vec![task(1, 1, 1), task(2, 1, 1)];
            due.extend((!busy.is_empty()).then(|| task(3, 2, 1)));
            due.retain(|task| !busy.contains(&task.subjects[0]) && !done.lock().unwrap().contains(&task.work));
            Ok(due)
        };
        let run = |number| async move {
            match number {
                1 => released.notified().await,
                _ => released.notify_one(),
            }
            done.lock().unwrap().push(number);
            Ok(true)
        };
        assert!(run_fairly(&CancellationToken::new(), find, run).await.unwrap());
        assert_eq!(*done.lock().unwrap(), [3, 1, 2]);
    }
}
