//! Passing a game's notices on to everything that follows from them, each exactly once.

use std::collections::{HashMap, HashSet};

use futures_util::{StreamExt, stream};
use uuid::Uuid;

use crate::budget::Payer;
use crate::game::{GameEvent, Notice};
use crate::service::games::News;
use crate::service::shared::caller::payer_for;
use crate::service::shared::catch_panic::catch_panic;
use crate::service::shared::scheduler::{Lane, Task, run_fairly};
use crate::service::{Result, Service, ServiceError};
use crate::store::games::{self, feed, history, join_codes};
use crate::store::shared::jobs::{Job, NOTICES, complete_all};
use crate::store::{self, Connection, events};

/// How far down the queue the worker looks for other callers' notices.
const MOST_COMPARED: i64 = 20_000;
const GAMES_IN_A_BATCH: usize = 100;
/// For the games of a batch that cannot share its transaction.
const GAMES_AT_ONCE: usize = 3;
const MOST_ATTEMPTS: u32 = 20;
/// The end of a game with more entries than this is slow to tell, because its whole log is hashed.
const LONG_LOG: i32 = 2000;

const BATCHES: Lane = Lane { name: "batches", total: 2, per_payer: 2 };
const ENDS: Lane = Lane { name: "ends", total: 4, per_payer: 2 };
const LONG_ENDS: Lane = Lane { name: "long ends", total: 4, per_payer: 1 };

/// The due notices of some games.
struct Batch {
    games: Vec<Uuid>,
    job_ids: Vec<Uuid>,
}

impl Service {
    /// Spreads the queued notices, each game's in order. False if there were none.
    pub async fn spread_notices(&self) -> Result<bool> {
        run_fairly(&self.stopping, |busy| self.due_notices(busy), |batch| self.spread_batch(batch)).await
    }

    /// A game that has ended takes locks and may be slow, so it is a task of its own. The others are quick.
    async fn due_notices(&self, busy: HashSet<Uuid>) -> Result<Vec<Task<Batch>>> {
        let (mut games, mut ended, mut job_ids) = (Vec::new(), HashSet::new(), HashMap::new());
        for job in NOTICES.due(&self.pool, MOST_COMPARED).await?.into_iter().filter(|job| !busy.contains(&job.subject))
        {
            games.extend((!job_ids.contains_key(&job.subject)).then_some(job.subject));
            job_ids.entry(job.subject).or_insert_with(Vec::new).push(job.id);
            ended.extend(job.payload.filter(|notice| notice.event == GameEvent::Over).map(|_| job.subject));
        }
        let task = |games: &[Uuid], payer, lane| {
            let job_ids = games.iter().flat_map(|game| &job_ids[game]).copied().collect();
            Task { subjects: games.to_vec(), payer, lane, work: Batch { games: games.to_vec(), job_ids } }
        };
        let (ended, others): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| ended.contains(game));
        let mut tasks: Vec<_> =
            others.chunks(GAMES_IN_A_BATCH).map(|games| task(games, Payer::current(), BATCHES)).collect();
        let makers = if ended.is_empty() { HashMap::new() } else { games::makers(&self.pool, &ended).await? };
        tasks.extend(ended.iter().map(|&game| match makers.get(&game) {
            Some(maker) => {
                let lane = if maker.seq > LONG_LOG { LONG_ENDS } else { ENDS };
                task(&[game], payer_for(maker.community, maker.player_id), lane)
            }
            None => task(&[game], Payer::current(), ENDS),
        }));
        Ok(tasks)
    }

    async fn spread_batch(&self, batch: Batch) -> Result<bool> {
        let mut jobs = NOTICES.lease(&self.pool, &batch.games, Some(&batch.job_ids)).await?;
        jobs.sort_by_key(|job| (job.subject, job.payload.seq));
        let mut games: Vec<_> = jobs.chunk_by(|a, b| a.subject == b.subject).collect();
        match catch_panic(self.spread_together(&games)).await {
            Ok(done) => games.retain(|jobs| !done.contains(&jobs[0].subject)),
            Err(error) => tracing::warn!(%error, "notices were not spread together, so they go singly"),
        }
        let games: Vec<_> = games.into_iter().map(|jobs| self.spread_in_order(jobs)).collect();
        stream::iter(games).buffer_unordered(GAMES_AT_ONCE).collect::<()>().await;
        Ok(!jobs.is_empty())
    }

    /// Until a game ends, nothing follows from a notice but its event, unless somebody plays by mail. Such games share
    /// one transaction, and their ids are given.
    async fn spread_together(&self, games: &[&[Job<Notice>]]) -> Result<Vec<Uuid>> {
        let is_end = |job: &Job<Notice>| job.payload.event == GameEvent::Over;
        let unended: Vec<_> = games.iter().copied().filter(|jobs| !jobs.iter().any(is_end)).collect();
        if unended.is_empty() {
            return Ok(Vec::new());
        }
        let ids: Vec<_> = unended.iter().map(|jobs| jobs[0].subject).collect();
        let mut loaded = games::load_many(&self.pool, &ids).await?;
        // A mail stays owed, and its clock stopped, even if its player has since turned mail off.
        loaded.retain(|loaded| {
            !loaded.game.owes_any_mail() && !loaded.context.people.iter().any(|person| person.by_mail)
        });

        let (mut jobs, mut announcements) = (Vec::new(), Vec::new());
        for job in unended.into_iter().flatten() {
            let Some(loaded) = loaded.iter().find(|loaded| loaded.game.id == job.subject) else { continue };
            announcements.push((job.id, self.events.announcement(&job.payload, &loaded.game).await?));
            jobs.push(job);
        }
        let mut transaction = store::begin(&self.pool).await?;
        let ours = complete_all(&mut *transaction, &jobs).await?;
        let announcements = announcements.into_iter().filter(|(id, _)| ours.contains(id)).filter_map(|(_, one)| one);
        let announcements: Vec<_> = announcements.collect();
        events::publish(&mut *transaction, &announcements).await?;
        transaction.commit().await?;
        Ok(loaded.iter().map(|loaded| loaded.game.id).collect())
    }

    async fn spread_in_order(&self, jobs: &[Job<Notice>]) {
        for job in jobs {
            let Err(error) = catch_panic(self.spread(job)).await else { continue };
            tracing::warn!(game = %job.subject, %error, "a notice was not spread");
            let may_pass = matches!(error, ServiceError::Unavailable(_)) || job.attempts < MOST_ATTEMPTS;
            let retry_in = may_pass.then(|| job.backoff());
            // If this fails too, the lease brings the job back.
            job.fail(&self.pool, &error.to_string(), retry_in).await.ok();
        }
    }

    async fn spread(&self, job: &Job<Notice>) -> Result<()> {
        let loaded = self.games.load(job.subject).await?;
        let announcement = self.events.announcement(&job.payload, &loaded.game).await?;
        let mut transaction = store::begin_with_short_lock_timeout(&self.pool).await?;
        if job.complete(&mut *transaction).await? {
            events::publish(&mut *transaction, announcement.as_slice()).await?;
            let news = News { notice: &job.payload, game: &loaded.game, context: &loaded.context };
            self.follow_up(&mut transaction, &news).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Everything else that follows from a notice. It is all one transaction, so none of it may touch the network.
    /// Most notices never come here: see [`Self::spread_together`].
    async fn follow_up(&self, transaction: &mut Connection, news: &News<'_>) -> Result<()> {
        if news.notice.event == GameEvent::Over {
            join_codes::release(&mut *transaction, &news.game.metadata.join_code, news.game.id).await?;
            history::record(&mut *transaction, news.game).await?;
            if let Some(app) = news.game.metadata.community.app_id() {
                feed::append(&mut *transaction, app, news.game.id).await?;
            }
        }
        self.mail.queue_mail(transaction, news).await?;
        self.ratings.rate(transaction, news).await?;
        self.tournaments.report_to_tournament(transaction, news).await
    }
}
