//! The outbox. A mail's content is built only when it is sent, so that it is never out of date.

use std::convert::Infallible;
use std::time::Duration;

use uuid::Uuid;

use super::Mail;
use super::resolve::{TokenSubject, current_token_for};
use crate::budget::Payer;
use crate::game::{AbortReason, Community, DiceSource, Game, GameEvent};
use crate::present::mail::{Address, FailureCause, MailContent, OutgoingMail, StatusMessage, Token};
use crate::service::games::LoadedNotice;
use crate::service::mail_queue::caps::is_within_cap;
use crate::service::mail_queue::job::{LEASE, MailJob, MailReason, OUTBOX, enqueue};
use crate::service::shared::catch_panic::catch_panic;
use crate::service::{Player, Result};
use crate::store::accounts::players;
use crate::store::mail::mailboxes;
use crate::store::mail::outbox::{self, DueMail, MailOrigin};
use crate::store::shared::jobs::Job;
use crate::store::{self, Connection};

/// After its board has been drawn this many times, a mail is retried without it.
const MAX_DRAWINGS: u32 = 5;
/// Each retry waits a second longer than the last, up to this many seconds.
const MAX_RETRY_SECONDS: u32 = 300;
/// A game can be scheduled a year ahead, but few people would answer a mail this old.
const INVITATION_TTL: Duration = Duration::from_secs(90 * 24 * 3600);
/// About a week of retries.
const MAX_ATTEMPTS: u32 = 2200;

/// A mail whose lease this server holds.
pub struct LeasedMail {
    job: Job<MailJob>,
    origin: MailOrigin,
    /// Set once the mail has been composed.
    to: Option<Address>,
}

impl Mail {
    pub(in crate::service) async fn queue_mail(
        &self,
        transaction: &mut Connection,
        loaded_notice: &LoadedNotice<'_>,
    ) -> Result<()> {
        let (game, seq) = (loaded_notice.game, loaded_notice.notice.seq);
        let by_mail = |id: &Uuid| loaded_notice.context.person(*id).is_some_and(|person| person.by_mail);
        let decision = |seat| Token::Decision { game: game.id, seat, seq };
        let recipient = |id| Player { id, community: game.metadata.community };
        match loaded_notice.notice.event {
            _ if game.terms.dice == DiceSource::Manual => {}
            GameEvent::Invited { player_id, .. } if by_mail(&player_id) => {
                is_within_cap(self.mail_queue.invite_to_game(transaction, game, player_id).await)?;
            }
            GameEvent::TurnStarted { seat, .. } | GameEvent::NextDecision { seat } if game.is_mail_pending(seq) => {
                let player = game.occupant(seat).player_id.unwrap_or_default();
                enqueue(transaction, recipient(player), decision(seat), MailReason::Due, self.send_delay(game)).await?;
            }
            GameEvent::DeadlineNear { seat, .. } => {
                if let Some(player) = game.occupant(seat).controlling_player().filter(by_mail) {
                    enqueue(transaction, recipient(player), decision(seat), MailReason::Reminder, Duration::ZERO)
                        .await?;
                }
            }
            GameEvent::Over => {
                for player in game.player_ids().into_iter().filter(by_mail) {
                    if let Some(seat) = game.seat_of(player).filter(|_| game.is_seated(player)) {
                        let token = Token::Rematch { game: game.id, seat };
                        enqueue(transaction, recipient(player), token, MailReason::Due, Duration::ZERO).await?;
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Mails the decisions that were already waiting when a player turned play by mail on.
    pub(super) async fn mail_waiting_decisions(&self, player: Uuid) -> Result<()> {
        for id in players::unfinished_games(&self.pool, player).await? {
            self.games
                .update(id, |draft| {
                    draft.mail_current_decision(player);
                    Ok(())
                })
                .await?;
        }
        Ok(())
    }

    /// Leases a mail. Returns `None` if another server has claimed it first.
    pub async fn claim_mail(&self, due: DueMail) -> Result<Option<LeasedMail>> {
        let job = OUTBOX.lease(&self.pool, &[due.subject], Some(&[due.id])).await?.pop();
        Ok(job.map(|job| LeasedMail { job, origin: due.origin, to: None }))
    }

    /// Renews a mail's lease for as long as this is awaited.
    pub fn renew_lease(&self, mail: &LeasedMail) -> impl Future<Output = Infallible> + use<'_> {
        let Job { subject, id, .. } = mail.job;
        async move {
            loop {
                tokio::time::sleep(LEASE / 4).await;
                // If this keeps failing, the mail may be sent twice, which is better than never.
                OUTBOX.renew(&self.pool, subject, id).await.ok();
            }
        }
    }

    /// Composes a mail without its board, along with the content to draw the board from. Returns `None` if it is no
    /// longer needed.
    pub async fn compose_mail(&self, mail: &mut LeasedMail) -> Result<Option<(OutgoingMail, MailContent)>> {
        let written = tokio::select! {
            written = catch_panic(self.compose(&mail.job)) => written?,
            error = self.health.outage() => return Err(error),
        };
        mail.to = written.as_ref().map(|(outgoing, _)| outgoing.to.clone());
        Ok(written)
    }

    pub async fn draw_board(&self, mail: &mut LeasedMail, content: MailContent) -> Result<Option<Vec<u8>>> {
        if !content.has_board() {
            return Ok(None);
        }
        let png = self.cpu_pool.run(move || content.board_png()).await?;
        mail.job.payload.drawings += 1;
        Ok(png)
    }

    async fn compose(&self, job: &Job<MailJob>) -> Result<Option<(OutgoingMail, MailContent)>> {
        let MailJob { token, occasion, drawings } = &job.payload;
        let (token, status_message, in_reply_to) = match occasion {
            MailReason::Due => (*token, None, None),
            MailReason::Reminder => (*token, Some(StatusMessage::Reminder), None),
            MailReason::Answer { status_message, message_id } => {
                (self.current_token(*token).await?, Some(*status_message), message_id.clone())
            }
        };
        let Some(resolved) = self.resolve(token).await? else { return Ok(None) };
        let Some(to) = resolved.address_for(token) else { return Ok(None) };
        let is_answer = matches!(occasion, MailReason::Answer { .. });
        // Most decisions are made in a client before their mail is due, so those are dropped before the log is read.
        if !is_answer
            && matches!(&resolved.subject, TokenSubject::Seat(loaded, seat) if current_token_for(&loaded.game, *seat) != Some(token))
        {
            return Ok(None);
        }
        let view = self.content_for(&resolved, token).await?;
        if !view.is_current && !is_answer {
            return Ok(None);
        }
        let is_account_request = matches!(token, Token::Approval(_));
        let takes_replies = self.settings.mail.mail_replies && !is_account_request;
        let content = view.content.status_message(status_message).with_reply_hints(takes_replies);
        let content = if *drawings < MAX_DRAWINGS { content } else { content.without_board() };
        let unsubscribe_url = (!is_account_request).then(|| self.mail_link(Token::Unsubscribe(resolved.account.id)));
        let (text, html) = content.bodies(&self.mail_link(token), unsubscribe_url.as_deref());
        let outgoing = OutgoingMail {
            id: job.id,
            to,
            name: resolved.account.name,
            subject: view.subject.unwrap_or_else(|| content.heading().to_owned()),
            text,
            html,
            board: None,
            thread: view.thread,
            is_answer,
            in_reply_to,
            reply_token: takes_replies.then(|| self.signer.sign(token)),
            unsubscribe_url,
        };
        Ok(Some((outgoing, content)))
    }

    /// Completes a mail that was sent or is no longer needed. A clock that was waiting for it starts.
    pub async fn finish_mail(&self, LeasedMail { job, .. }: &LeasedMail) -> Result<()> {
        if let Some((game, seq)) = job.payload.decision() {
            self.games
                .update(game, |draft| {
                    draft.clear_pending_mail(seq);
                    Ok(())
                })
                .await?;
        }
        job.complete(&self.pool).await?;
        Ok(())
    }

    /// Schedules a retry, or gives up. A decision's mail is retried unless its address does not exist, because the
    /// fault may be in the server's settings. If it is given up, a timed game is aborted, so that nobody is timed out
    /// without notice and nobody waits for ever.
    pub async fn retry_or_give_up(
        &self,
        LeasedMail { job, to, .. }: &LeasedMail,
        reason: &str,
        cause: FailureCause,
    ) -> Result<()> {
        if job.attempts.is_power_of_two() {
            tracing::warn!(player = %job.subject, attempts = job.attempts, reason, "a mail was not handed over");
        }
        let decision = job.payload.decision();
        let is_retryable = cause == FailureCause::Temporary || cause == FailureCause::Message && decision.is_some();
        if job.attempts < MAX_ATTEMPTS && is_retryable {
            if job.payload.drawings > 0 {
                outbox::save_payload(&self.pool, job).await?;
            }
            let pause = Duration::from_secs(job.attempts.min(MAX_RETRY_SECONDS).into());
            return Ok(job.fail(&self.pool, reason, Some(pause)).await?);
        }
        if let (FailureCause::Address, Some(address)) = (cause, to) {
            mailboxes::mark_undeliverable(&self.pool, address).await?;
        }
        if let Some((game, seq)) = decision {
            self.games
                .update(game, |draft| {
                    if draft.game().is_mail_pending(seq) && draft.game().terms.clock.is_some() {
                        draft.abort(AbortReason::Expired)?;
                    } else {
                        // Cleared, or the decision would not be mailed again when its player turns mail back on.
                        draft.clear_pending_mail(seq);
                    }
                    Ok(())
                })
                .await?;
        }
        Ok(job.fail(&self.pool, reason, None).await?)
    }

    /// How long to delay a decision's mail. A player who has it on screen will probably act before then, and need no
    /// mail. Their clock is stopped meanwhile, so the delay is at most a tenth of a turn.
    fn send_delay(&self, game: &Game) -> Duration {
        let max = if game.is_decision_on_screen() { self.settings.mail.mail_grace_seconds } else { 0 };
        Duration::from_secs(game.terms.clock.map_or(max, |clock| max.min(clock.turn_seconds / 10)).into())
    }

    pub(in crate::service) async fn prune_mail(&self) -> Result<()> {
        Ok(store::mail::prune(&self.pool, INVITATION_TTL).await?)
    }
}

impl LeasedMail {
    pub fn payer(&self) -> Payer {
        match self.origin {
            MailOrigin { sender_id, .. } if sender_id.is_nil() => Payer::Worker("mail"),
            MailOrigin { community, sender_id } if sender_id == community => Payer::App(sender_id),
            MailOrigin { community, sender_id } => {
                Payer::Player { id: sender_id, app_id: Community(community).app_id() }
            }
        }
    }
}
