//! Mail that waits to be handed over. It is written only when it is sent, so that it is never out of date.

use std::convert::Infallible;
use std::time::Duration;

use uuid::Uuid;

use super::Mail;
use super::resolve::{TokenSubject, newest};
use crate::budget::Payer;
use crate::game::{AbortReason, Community, DiceSource, Game, GameEvent};
use crate::present::mail::{Address, FailureCause, Letter, Remark, Sheet, Token};
use crate::service::games::News;
use crate::service::mail_queue::caps::is_within;
use crate::service::mail_queue::job::{LEASE, MailJob, OUTBOX, Occasion, post};
use crate::service::shared::catch_panic::catch_panic;
use crate::service::{Player, Result};
use crate::store::Connection;
use crate::store::accounts::players;
use crate::store::mail::mailboxes;
use crate::store::mail::outbox::{self, Due, Origin};
use crate::store::shared::jobs::Job;

/// A mail whose message has been refused this often goes without its board from then on.
const MAX_DRAWINGS: u32 = 5;
/// Each wait is a second longer than the last, up to this.
const LONGEST_PAUSE: u32 = 300;
/// A game can be set for a year ahead, but few would answer a mail this old.
const INVITATION_TTL: Duration = Duration::from_secs(90 * 24 * 3600);
/// About a week of them.
const MOST_ATTEMPTS: u32 = 2200;

/// A mail that is this server's to send.
pub struct Queued {
    job: Job<MailJob>,
    origin: Origin,
    /// There once the mail is written.
    to: Option<Address>,
}

impl Mail {
    pub(in crate::service) async fn queue_mail(&self, transaction: &mut Connection, news: &News<'_>) -> Result<()> {
        let (game, seq) = (news.game, news.notice.seq);
        let by_mail = |id: &Uuid| news.context.person(*id).is_some_and(|person| person.by_mail);
        let decision = |seat| Token::Decision { game: game.id, seat, seq };
        let recipient = |id| Player { id, community: game.metadata.community };
        match news.notice.event {
            _ if game.terms.dice == DiceSource::Manual => {}
            GameEvent::Invited { player_id, .. } if by_mail(&player_id) => {
                is_within(self.mail_queue.invite_to_game(transaction, game, player_id).await)?;
            }
            GameEvent::TurnStarted { seat, .. } | GameEvent::TurnGoesOn { seat } if game.owes_mail(seq) => {
                let player = game.occupant(seat).player_id.unwrap_or_default();
                post(transaction, recipient(player), decision(seat), Occasion::Due, self.grace(game)).await?;
            }
            GameEvent::DeadlineNear { seat, .. } => {
                if let Some(player) = game.occupant(seat).holder().filter(by_mail) {
                    post(transaction, recipient(player), decision(seat), Occasion::Reminder, Duration::ZERO).await?;
                }
            }
            GameEvent::Over => {
                for player in game.player_ids().into_iter().filter(by_mail) {
                    if let Some(seat) = game.seat_of(player).filter(|_| game.seats(player)) {
                        let token = Token::Rematch { game: game.id, seat };
                        post(transaction, recipient(player), token, Occasion::Due, Duration::ZERO).await?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Mails a player who has just come to play by mail the decisions that were already waiting for them.
    pub(super) async fn catch_up(&self, player: Uuid) -> Result<()> {
        for id in players::unfinished_games(&self.pool, player).await? {
            self.games
                .update(id, |draft| {
                    draft.remail(player);
                    Ok(())
                })
                .await?;
        }
        Ok(())
    }

    /// `None` if another server has claimed it first.
    pub async fn claim_mail(&self, due: Due) -> Result<Option<Queued>> {
        let job = OUTBOX.lease(&self.pool, &[due.subject], Some(&[due.id])).await?.pop();
        Ok(job.map(|job| Queued { job, origin: due.origin, to: None }))
    }

    /// Keeps a mail from other servers for as long as this is awaited.
    pub fn hold_mail(&self, mail: &Queued) -> impl Future<Output = Infallible> + use<'_> {
        let Job { subject, id, .. } = mail.job;
        async move {
            loop {
                tokio::time::sleep(LEASE / 4).await;
                // If this keeps failing the mail may go twice, which is better than never.
                OUTBOX.renew(&self.pool, subject, id).await.ok();
            }
        }
    }

    /// The letter without its board, and the sheet to draw that from, unless the mail is no longer wanted.
    pub async fn write_mail(&self, mail: &mut Queued) -> Result<Option<(Letter, Sheet)>> {
        let written = tokio::select! {
            written = catch_panic(self.compose(&mail.job)) => written?,
            error = self.health.outage() => return Err(error),
        };
        mail.to = written.as_ref().map(|(letter, _)| letter.to.clone());
        Ok(written)
    }

    pub async fn draw_board(&self, mail: &mut Queued, sheet: Sheet) -> Result<Option<Vec<u8>>> {
        if !sheet.has_board() {
            return Ok(None);
        }
        let png = self.cpu_pool.run(move || sheet.board_png()).await?;
        mail.job.payload.drawings += 1;
        Ok(png)
    }

    async fn compose(&self, job: &Job<MailJob>) -> Result<Option<(Letter, Sheet)>> {
        let MailJob { token, occasion, drawings } = &job.payload;
        let (token, remark, in_reply_to) = match occasion {
            Occasion::Due => (*token, None, None),
            Occasion::Reminder => (*token, Some(Remark::Reminder), None),
            Occasion::Answer { remark, message_id } => (self.renewed(*token).await?, Some(*remark), message_id.clone()),
        };
        let Some(reader) = self.reader(token).await? else { return Ok(None) };
        let Some(to) = reader.address_for(token) else { return Ok(None) };
        let is_answer = matches!(occasion, Occasion::Answer { .. });
        // Most decisions are made on screen before their mail is due, so those are dropped before the log is read.
        if !is_answer
            && matches!(&reader.matter, TokenSubject::Seat(loaded, seat) if newest(&loaded.game, *seat) != Some(token))
        {
            return Ok(None);
        }
        let view = self.look(&reader, token).await?;
        if !view.is_current && !is_answer {
            return Ok(None);
        }
        let is_asked_for = matches!(token, Token::Approval(_));
        let takes_replies = self.settings.mail.mail_replies && !is_asked_for;
        let sheet = view.sheet.remark(remark).replies(takes_replies);
        let sheet = if *drawings < MAX_DRAWINGS { sheet } else { sheet.without_board() };
        let unsubscribe_url = (!is_asked_for).then(|| self.mail_link(Token::Unsubscribe(reader.account.id)));
        let (text, html) = sheet.bodies(&self.mail_link(token), unsubscribe_url.as_deref());
        let letter = Letter {
            id: job.id,
            to,
            name: reader.account.name,
            subject: view.subject.unwrap_or_else(|| sheet.heading().to_owned()),
            text,
            html,
            board: None,
            thread: view.thread,
            is_answer,
            in_reply_to,
            reply_token: takes_replies.then(|| self.signer.sign(token)),
            unsubscribe_url,
        };
        Ok(Some((letter, sheet)))
    }

    /// The mail was handed over, or is not wanted. A clock that waited for it starts.
    pub async fn finish_mail(&self, Queued { job, .. }: &Queued) -> Result<()> {
        if let Some((game, seq)) = job.payload.decision() {
            self.games
                .update(game, |draft| {
                    draft.settle_mail(seq);
                    Ok(())
                })
                .await?;
        }
        job.complete(&self.pool).await?;
        Ok(())
    }

    /// A decision's mail is tried again unless its address does not exist, since the fault may be in our settings. If it
    /// never goes, its game is called off: nobody is timed out unwarned, and nobody waits for ever.
    pub async fn postpone_mail(
        &self,
        Queued { job, to, .. }: &Queued,
        reason: &str,
        cause: FailureCause,
    ) -> Result<()> {
        if job.attempts.is_power_of_two() {
            tracing::warn!(player = %job.subject, attempts = job.attempts, reason, "a mail was not handed over");
        }
        let decision = job.payload.decision();
        let may_pass = cause == FailureCause::Temporary || cause == FailureCause::Message && decision.is_some();
        if job.attempts < MOST_ATTEMPTS && may_pass {
            if job.payload.drawings > 0 {
                outbox::save_payload(&self.pool, job).await?;
            }
            let pause = Duration::from_secs(job.attempts.min(LONGEST_PAUSE).into());
            return Ok(job.fail(&self.pool, reason, Some(pause)).await?);
        }
        if let (FailureCause::Address, Some(address)) = (cause, to) {
            mailboxes::mark_undeliverable(&self.pool, address).await?;
        }
        if let Some((game, seq)) = decision {
            self.games
                .update(game, |draft| {
                    if draft.game().owes_mail(seq) && draft.game().terms.clock.is_some() {
                        draft.abort(AbortReason::Expired)?;
                    } else {
                        // A decision whose mail is still owed is not mailed again when its player turns mail back on.
                        draft.settle_mail(seq);
                    }
                    Ok(())
                })
                .await?;
        }
        Ok(job.fail(&self.pool, reason, None).await?)
    }

    /// A player who is looking at a decision will most likely make it in a moment, and then needs no mail. Their clock
    /// stands still meanwhile, so this is a small part of a turn at most.
    fn grace(&self, game: &Game) -> Duration {
        let most = if game.is_on_screen() { self.settings.mail.mail_grace_seconds } else { 0 };
        Duration::from_secs(game.terms.clock.map_or(most, |clock| most.min(clock.turn_seconds / 10)).into())
    }

    pub(in crate::service) async fn prune_mail(&self) -> Result<()> {
        Ok(crate::store::mail::prune(&self.pool, INVITATION_TTL).await?)
    }
}

impl Queued {
    pub fn payer(&self) -> Payer {
        match self.origin {
            Origin { sender_id, .. } if sender_id.is_nil() => Payer::Worker("mail"),
            Origin { community, sender_id } if sender_id == community => Payer::App(sender_id),
            Origin { community, sender_id } => Payer::Player { id: sender_id, app_id: Community(community).app_id() },
        }
    }
}
