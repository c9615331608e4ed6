//! Applying the answer that a mail's link or reply carries.

use super::Mail;
use super::resolve::{ResolvedToken, TokenSubject, current_token_for, is_invited};
use crate::game::{Game, Play};
use crate::present::mail::{Answer, StatusMessage, Token};
use crate::rules::{Expects, Seat};
use crate::service::games::JoinRequest;
use crate::service::mail_queue::caps::Cap;
use crate::service::{Result, ServiceError};
use crate::store;
use crate::store::mail::invitations::{self, Invitation};
use crate::store::mail::mailboxes::{self, Mailbox};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Channel {
    Link,
    Reply,
}

/// The result of applying an answer.
pub(super) enum AnswerOutcome {
    /// It was applied. Holds the token for the next decision, if the same player has one.
    Done(StatusMessage, Option<Token>),
    /// Nothing was changed.
    Refused(StatusMessage),
}

impl Mail {
    pub(super) async fn apply_answer(
        &self,
        resolved: &ResolvedToken,
        token: Token,
        answer: Option<Answer>,
        channel: Channel,
    ) -> Result<AnswerOutcome> {
        let outcome = match (&resolved.subject, &resolved.mailbox, answer) {
            (TokenSubject::Subscription, Some(mailbox), Some(Answer::Accept)) => {
                self.resume_mail(mailbox).await.map(|()| AnswerOutcome::Done(StatusMessage::Resumed, None))
            }
            // A one-click unsubscribe (RFC 8058) is a POST with no answer field.
            (TokenSubject::Subscription, Some(mailbox), _) | (_, Some(mailbox), Some(Answer::Unsubscribe)) => {
                mailboxes::unsubscribe(&self.pool, &mailbox.address).await?;
                Ok(AnswerOutcome::Done(StatusMessage::Stopped, None))
            }
            (TokenSubject::Seat(loaded, seat), ..) if current_token_for(&loaded.game, *seat) != Some(token) => {
                Ok(AnswerOutcome::Refused(StatusMessage::Stale))
            }
            (TokenSubject::Invitation(invitation), Some(mailbox), _) => {
                self.answer_invitation(resolved, mailbox, invitation, answer).await
            }
            (TokenSubject::Seat(loaded, _), _, Some(Answer::Rematch | Answer::Accept))
                if loaded.game.state.status.is_over() =>
            {
                self.lobby
                    .rematch(resolved.player(), loaded.game.id)
                    .await
                    .map(|_| AnswerOutcome::Done(StatusMessage::RematchAsked, None))
            }
            (TokenSubject::Seat(loaded, seat), _, Some(answer)) => {
                self.apply_decision(resolved, &loaded.game, *seat, answer, channel).await
            }
            _ => Ok(not_offered(answer)),
        };
        match outcome {
            Err(error @ (ServiceError::Unavailable(_) | ServiceError::Internal(_))) => Err(error),
            Err(error @ ServiceError::TooManyRequests { .. }) if channel == Channel::Link => Err(error),
            Err(ServiceError::StaleSeq(_)) => Ok(AnswerOutcome::Refused(StatusMessage::Stale)),
            Err(_) => Ok(AnswerOutcome::Refused(StatusMessage::Impossible)),
            outcome => outcome,
        }
    }

    async fn apply_decision(
        &self,
        resolved: &ResolvedToken,
        seen: &Game,
        seat: Seat,
        answer: Answer,
        channel: Channel,
    ) -> Result<AnswerOutcome> {
        let (player, seq, play) = (resolved.account.id, seen.state.seq, play_for(seen, answer));
        if play.is_none() && (answer != Answer::Resign || seen.state.status.is_over()) {
            return Ok(AnswerOutcome::Refused(StatusMessage::NotOffered));
        }
        let decided = self.games.update(seen.id, |draft| {
            if draft.game().state.seq != seq {
                return Err(ServiceError::StaleSeq(draft.game().state.seq));
            }
            if channel == Channel::Reply {
                draft.mark_as_mail_reply();
            }
            Ok(match play {
                Some(play) => draft.play(player, seq, play),
                None => draft.resign(player, Some(seat)),
            }?)
        });
        let change = decided.await?;
        Ok(AnswerOutcome::Done(
            play.map_or(StatusMessage::Resigned, |_| StatusMessage::Played),
            current_token_for(&change.game, seat),
        ))
    }

    async fn answer_invitation(
        &self,
        resolved: &ResolvedToken,
        mailbox: &Mailbox,
        invitation: &Invitation,
        answer: Option<Answer>,
    ) -> Result<AnswerOutcome> {
        let (player, id, is_tournament) =
            (resolved.player(), invitation.subject_id, invitation.tournament_name.is_some());
        let is_open = if is_tournament {
            !invitation.is_answered
        } else {
            is_invited(&self.games.load(id).await?.game, player.id)
        };
        let accepts = match answer {
            _ if !is_open => return Ok(AnswerOutcome::Refused(StatusMessage::Stale)),
            Some(Answer::Accept | Answer::Rematch) => true,
            Some(Answer::Decline) => false,
            _ => return Ok(not_offered(answer)),
        };
        if accepts {
            // Before joining, because a seat is set up for mail at the moment when it is taken.
            self.start_mail(mailbox).await?;
        }
        if is_tournament {
            self.tournaments.answer_tournament_invitation(player, id, accepts).await?;
            invitations::mark_answered(&self.pool, invitation.id).await?;
        } else if accepts {
            self.games.join(player, id, &JoinRequest::default()).await?;
        } else {
            self.lobby.decline(player, id).await?;
        }
        Ok(AnswerOutcome::Done(if accepts { StatusMessage::Accepted } else { StatusMessage::Declined }, None))
    }

    async fn resume_mail(&self, mailbox: &Mailbox) -> Result<()> {
        if mailbox.is_unsubscribed || mailbox.is_undeliverable { self.start_mail(mailbox).await } else { Ok(()) }
    }

    /// Turns play by mail on, and mails the decisions that are waiting.
    pub(super) async fn start_mail(&self, mailbox: &Mailbox) -> Result<()> {
        if mailbox.plays_by_mail && !mailbox.is_undeliverable {
            return Ok(());
        }
        let mut transaction = store::begin(&self.pool).await?;
        // Capped, because each time all the player's games are loaded and their decisions are mailed.
        self.mail_queue.count(&mut transaction, Cap::Restarts, mailbox.player_id).await?;
        mailboxes::clear_undeliverable(&mut *transaction, mailbox.player_id).await?;
        mailboxes::confirm_and_subscribe(&mut *transaction, mailbox.player_id).await?;
        mailboxes::set_plays_by_mail(&mut *transaction, mailbox.player_id, true).await?;
        transaction.commit().await?;
        self.mail_waiting_decisions(mailbox.player_id).await
    }
}

fn not_offered(answer: Option<Answer>) -> AnswerOutcome {
    AnswerOutcome::Refused(answer.map_or(StatusMessage::Unclear, |_| StatusMessage::NotOffered))
}

/// The play that an answer stands for. Choices are numbered as in the mail. A roll is the only choice, so 1 also rolls.
fn play_for(game: &Game, answer: Answer) -> Option<Play> {
    let turn = game.turn()?;
    match (turn.expects, answer) {
        (Expects::Roll, Answer::Roll | Answer::Choice(1)) => Some(Play::Roll(None)),
        (Expects::Move, Answer::Pass) if turn.may_pass => Some(Play::Pass),
        (Expects::Move, Answer::Choice(number)) => {
            let chosen = *game.table().choices(&game.state.position).get(usize::from(number).checked_sub(1)?)?;
            Some(Play::Move { piece: chosen.piece, steps: chosen.steps })
        }
        _ => None,
    }
}
