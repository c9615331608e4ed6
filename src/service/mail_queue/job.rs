//! A queued mail, and adding one to the queue.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::present::mail::{Remark, Token};
use crate::service::{Player, Result};
use crate::store::Connection;
use crate::store::mail::outbox::{self, Origin};
use crate::store::shared::jobs::Queue;

/// The subject is the player.
pub const OUTBOX: Queue<MailJob> = Queue::new("mail", LEASE);
pub const LEASE: Duration = Duration::from_secs(20);

#[derive(Serialize, Deserialize)]
pub struct MailJob {
    pub token: Token,
    pub occasion: Occasion,
    /// How often its board has been drawn.
    #[serde(default)]
    pub drawings: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Occasion {
    /// The token has just come to stand for something.
    Due,
    Reminder,
    /// A reply with the token changed nothing, for this reason.
    Answer {
        remark: Remark,
        message_id: Option<String>,
    },
}

/// Queues a mail that follows from its recipient's own doings.
pub async fn post(
    transaction: &mut Connection,
    recipient: Player,
    token: Token,
    occasion: Occasion,
    delay: Duration,
) -> Result<()> {
    let origin = Origin { community: recipient.community.0, sender_id: recipient.id };
    Ok(outbox::push(transaction, recipient.id, origin, &MailJob { token, occasion, drawings: 0 }, delay).await?)
}

/// An invitation takes its turn as its sender's mail.
pub async fn post_invitation(transaction: &mut Connection, recipient: Uuid, origin: Origin, id: Uuid) -> Result<()> {
    let mail = MailJob { token: Token::Invitation(id), occasion: Occasion::Due, drawings: 0 };
    Ok(outbox::push(transaction, recipient, origin, &mail, Duration::ZERO).await?)
}

impl MailJob {
    /// The game and the seq, if this is the mail that a clock waits for.
    pub fn decision(&self) -> Option<(Uuid, u32)> {
        match (self.token, &self.occasion) {
            (Token::Decision { game, seq, .. }, Occasion::Due) => Some((game, seq)),
            _ => None,
        }
    }
}
