//! Doing what the holder of a token says.

use super::Mail;
use super::resolve::{Reader, TokenSubject, is_invited, newest};
use crate::game::{Game, Play};
use crate::present::mail::{Answer, Remark, Token};
use crate::rules::{Expects, Seat};
use crate::service::games::JoinRequest;
use crate::service::mail_queue::caps::Cap;
use crate::service::{Result, ServiceError};
use crate::store;
use crate::store::mail::invitations::{self, Invitation};
use crate::store::mail::mailboxes::{self, Mailbox};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Means {
    Link,
    Reply,
}

/// What came of an answer.
pub(super) enum Outcome {
    /// With the token for what follows, if the same hand may be given it.
    Done(Remark, Option<Token>),
    /// Nothing was changed.
    Refused(Remark),
}

impl Mail {
    pub(super) async fn obey(
        &self,
        reader: &Reader,
        token: Token,
        answer: Option<Answer>,
        means: Means,
    ) -> Result<Outcome> {
        let outcome = match (&reader.matter, &reader.mailbox, answer) {
            (TokenSubject::Subscription, Some(mailbox), Some(Answer::Accept)) => {
                self.resume_mail(mailbox).await.map(|()| Outcome::Done(Remark::Resumed, None))
            }
            // A one-click unsubscribe (RFC 8058) is a POST with no answer of ours.
            (TokenSubject::Subscription, Some(mailbox), _) | (_, Some(mailbox), Some(Answer::Unsubscribe)) => {
                mailboxes::stop(&self.pool, &mailbox.address).await?;
                Ok(Outcome::Done(Remark::Stopped, None))
            }
            (TokenSubject::Seat(loaded, seat), ..) if newest(&loaded.game, *seat) != Some(token) => {
                Ok(Outcome::Refused(Remark::Stale))
            }
            (TokenSubject::Invitation(invitation), Some(mailbox), _) => {
                self.rsvp(reader, mailbox, invitation, answer).await
            }
            (TokenSubject::Seat(loaded, _), _, Some(Answer::Rematch | Answer::Accept))
                if loaded.game.state.status.is_over() =>
            {
                self.lobby
                    .rematch(reader.player(), loaded.game.id)
                    .await
                    .map(|_| Outcome::Done(Remark::RematchAsked, None))
            }
            (TokenSubject::Seat(loaded, seat), _, Some(answer)) => {
                self.decide(reader, &loaded.game, *seat, answer, means).await
            }
            _ => Ok(not_offered(answer)),
        };
        match outcome {
            Err(error @ (ServiceError::Unavailable(_) | ServiceError::Internal(_))) => Err(error),
            Err(error @ ServiceError::TooMany { .. }) if means == Means::Link => Err(error),
            Err(ServiceError::StaleSeq(_)) => Ok(Outcome::Refused(Remark::Stale)),
            Err(_) => Ok(Outcome::Refused(Remark::Impossible)),
            outcome => outcome,
        }
    }

    async fn decide(&self, reader: &Reader, seen: &Game, seat: Seat, answer: Answer, means: Means) -> Result<Outcome> {
        let (player, seq, play) = (reader.account.id, seen.state.seq, play_for(seen, answer));
        if play.is_none() && (answer != Answer::Resign || seen.state.status.is_over()) {
            return Ok(Outcome::Refused(Remark::NotOffered));
        }
        let decided = self.games.update(seen.id, |draft| {
            if draft.game().state.seq != seq {
                return Err(ServiceError::StaleSeq(draft.game().state.seq));
            }
            if means == Means::Reply {
                draft.note_reply();
            }
            Ok(match play {
                Some(play) => draft.play(player, seq, play),
                None => draft.resign(player, Some(seat)),
            }?)
        });
        let change = decided.await?;
        Ok(Outcome::Done(play.map_or(Remark::Resigned, |_| Remark::Played), newest(&change.game, seat)))
    }

    async fn rsvp(
        &self,
        reader: &Reader,
        mailbox: &Mailbox,
        invitation: &Invitation,
        answer: Option<Answer>,
    ) -> Result<Outcome> {
        let (player, id, is_tournament) =
            (reader.player(), invitation.subject_id, invitation.tournament_name.is_some());
        let is_open = if is_tournament {
            !invitation.is_answered
        } else {
            is_invited(&self.games.load(id).await?.game, player.id)
        };
        let accepts = match answer {
            _ if !is_open => return Ok(Outcome::Refused(Remark::Stale)),
            Some(Answer::Accept | Answer::Rematch) => true,
            Some(Answer::Decline) => false,
            _ => return Ok(not_offered(answer)),
        };
        if accepts {
            // First, because a seat is set up for mail as it is taken.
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
        Ok(Outcome::Done(if accepts { Remark::Accepted } else { Remark::Declined }, None))
    }

    async fn resume_mail(&self, mailbox: &Mailbox) -> Result<()> {
        if mailbox.is_stopped || mailbox.is_undeliverable { self.start_mail(mailbox).await } else { Ok(()) }
    }

    /// From now on the player's decisions are mailed to them.
    pub(super) async fn start_mail(&self, mailbox: &Mailbox) -> Result<()> {
        if mailbox.plays && !mailbox.is_undeliverable {
            return Ok(());
        }
        let mut transaction = store::begin(&self.pool).await?;
        // Each time, all the player's games are loaded and their decisions are mailed.
        self.mail_queue.count(&mut transaction, Cap::Restarts, mailbox.player_id).await?;
        mailboxes::clear_undeliverable(&mut *transaction, mailbox.player_id).await?;
        mailboxes::welcome(&mut *transaction, mailbox.player_id).await?;
        mailboxes::set_plays(&mut *transaction, mailbox.player_id, true).await?;
        transaction.commit().await?;
        self.catch_up(mailbox.player_id).await
    }
}

fn not_offered(answer: Option<Answer>) -> Outcome {
    Outcome::Refused(answer.map_or(Remark::Unclear, |_| Remark::NotOffered))
}

/// Choices are numbered as the mail lists them. A roll is the only choice there is, so it answers to 1 as well.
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
