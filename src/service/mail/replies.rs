//! Replies to our mails. What we say back goes to the player's own address, never to whoever a reply claims to be from.

use std::time::Duration;

use serde::Serialize;
use sha2::{Digest, Sha256};
use utoipa::ToSchema;

use super::Mail;
use super::actions::{Means, Outcome};
use super::resolve::Reader;
use crate::budget::Payer;
use crate::present::mail::reply::{self, Bounce, Incoming, Reply};
use crate::present::mail::{Remark, Signer, Token};
use crate::service::mail_queue::caps::{Cap, is_within};
use crate::service::mail_queue::job::{self, Occasion};
use crate::service::{Caller, Result, ServiceError};
use crate::store;
use crate::store::mail::mailboxes;

/// What became of a message. None of these is a reason to send it again.
#[derive(Serialize, ToSchema)]
#[schema(as = MailReceipt)]
pub struct Receipt {
    pub result: ReplyOutcome,
}

/// A reply was `applied`, or else changed nothing: it was `unclear`, too `late`, `automatic` (a bounce or an
/// out-of-office reply), or sent to an `unknown` address.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MailResult)]
pub enum ReplyOutcome {
    Applied,
    Unclear,
    Late,
    Automatic,
    Unknown,
}

impl Mail {
    /// Refuses anyone but the operator's inbound mail service.
    pub fn admit_postman(&self, shown: Option<&str>) -> Result<()> {
        // Digests are compared, so that timing tells nothing of the secret.
        match (&self.settings.mail.mail_in_secret, shown) {
            (Some(secret), Some(shown)) if Sha256::digest(secret) == Sha256::digest(shown) => Ok(()),
            _ => Err(ServiceError::Unauthorized(
                "send the server's CUBILETE_MAIL_IN_SECRET as a bearer token, or as a Basic password".into(),
            )),
        }
    }

    /// Reading the headers is the server's own cost. The rest is charged to the player whose token the message has.
    pub async fn receive_mail(&self, raw: impl AsRef<[u8]> + Send + 'static) -> Result<Receipt> {
        Ok(Receipt { result: self.receive(raw).await? })
    }

    async fn receive(&self, raw: impl AsRef<[u8]> + Send + 'static) -> Result<ReplyOutcome> {
        let (read, digest) = self.cpu_pool.run(move || (reply::read(raw.as_ref()), Sha256::digest(raw))).await?;
        match read.map_err(|not_mail| ServiceError::invalid("", not_mail.to_string()))? {
            Incoming::Automatic => Ok(ReplyOutcome::Automatic),
            Incoming::Bounce(bounce) => self.receive_bounce(&bounce).await.map(|()| ReplyOutcome::Automatic),
            Incoming::Reply(reply) => {
                // Each delivery of one message adds headers of its own.
                let identity = reply.message_id.clone().unwrap_or_else(|| hex::encode(digest));
                self.receive_reply(reply, &identity).await
            }
        }
    }

    /// Whoever holds a mail's token can already stop that address's mail, so a forged bounce gains them nothing.
    async fn receive_bounce(&self, bounce: &Bounce) -> Result<()> {
        let Some(token) = bounce.tokens.iter().find_map(|text| self.signer.verify(text)) else { return Ok(()) };
        let mailbox = self.reader(token).await?.and_then(|reader| reader.mailbox);
        // The player may have changed their address since that mail.
        if let Some(mailbox) = mailbox.filter(|mailbox| bounce.addresses.contains(&mailbox.address)) {
            mailboxes::mark_undeliverable(&self.pool, &mailbox.address).await?;
        }
        Ok(())
    }

    async fn receive_reply(&self, reply: Reply, identity: &str) -> Result<ReplyOutcome> {
        let Some(token) = reply.tokens.iter().find_map(|text| self.signer.verify(text)) else {
            self.answer_damaged(reply, identity).await?;
            return Ok(ReplyOutcome::Unknown);
        };
        let is_repliable = !matches!(token, Token::Approval(_) | Token::Unsubscribe(_));
        let Some(reader) = self.reader(token).await?.filter(|_| is_repliable) else { return Ok(ReplyOutcome::Unknown) };
        // Mail servers write as postmaster, but so may a player whose address that is.
        let own_address = reader.mailbox.as_ref().map(|mailbox| &mailbox.address);
        if reply.from.as_ref().is_some_and(|from| from.local_part() == "postmaster" && Some(from) != own_address) {
            return Ok(ReplyOutcome::Automatic);
        }
        Payer::from(Caller::Player(reader.player())).scope(self.act_on(&reader, token, reply, identity)).await
    }

    async fn act_on(&self, reader: &Reader, token: Token, mut reply: Reply, identity: &str) -> Result<ReplyOutcome> {
        let text = std::mem::take(&mut reply.text);
        let answer = self.cpu_pool.run(move || text.answer()).await?;
        let Outcome::Refused(remark) = self.obey(reader, token, answer, Means::Reply).await? else {
            return Ok(ReplyOutcome::Applied);
        };
        self.write_back(reader, token, remark, reply, identity).await?;
        Ok(if matches!(remark, Remark::Stale | Remark::Impossible) {
            ReplyOutcome::Late
        } else {
            ReplyOutcome::Unclear
        })
    }

    /// A token that fails its signature can do nothing. If it still names a seat, and the reply seems to come from that
    /// seat's player, they are told so.
    async fn answer_damaged(&self, reply: Reply, identity: &str) -> Result<()> {
        let Some(Token::Decision { game, seat, .. }) = reply.tokens.first().and_then(|text| Signer::unverified(text))
        else {
            return Ok(());
        };
        // No decision follows entry 0, so this stands for the seat alone.
        let token = Token::Decision { game, seat, seq: 0 };
        let is_sender = |reader: &Reader| reply.from.is_some() && reader.address_for(token) == reply.from;
        match self.reader(token).await?.filter(is_sender) {
            Some(reader) => self.write_back(&reader, token, Remark::Damaged, reply, identity).await,
            None => Ok(()),
        }
    }

    async fn write_back(
        &self,
        reader: &Reader,
        token: Token,
        remark: Remark,
        reply: Reply,
        identity: &str,
    ) -> Result<()> {
        let mail = self.signer.sign(token);
        let mut transaction = store::begin(&self.pool).await?;
        if is_within(self.mail_queue.count(&mut transaction, Cap::AnswersToReply, format!("{mail}{identity}")).await)?
            && is_within(self.mail_queue.count(&mut transaction, Cap::AnswersToMail, &mail).await)?
        {
            let occasion = Occasion::Answer { remark, message_id: reply.message_id };
            job::post(&mut transaction, reader.player(), token, occasion, Duration::ZERO).await?;
            return Ok(transaction.commit().await?);
        }
        // Otherwise every further message would leave a counter behind for a week.
        Ok(transaction.rollback().await?)
    }
}
