//! Choosing the next mail to send: round robin between communities, and between the senders in each, so that nobody
//! waits for another's backlog.

use std::collections::HashMap;

use uuid::Uuid;

use super::Mail;
use crate::service::Result;
use crate::store::mail::outbox::{self, DueMail, MailOrigin};

/// One server's position in the round robin.
#[derive(Default)]
pub struct RoundRobin {
    next_community: Uuid,
    /// For each community, the last sender that was served.
    last_senders: HashMap<Uuid, Uuid>,
}

impl Mail {
    /// The next mail to send. Returns `None` after the last community, and the next call starts again with the first.
    pub async fn next_due_mail(&self, turns: &mut RoundRobin) -> Result<Option<DueMail>> {
        let start = MailOrigin { community: turns.next_community, sender_id: Uuid::nil() };
        let Some(mut due) = outbox::first_due(&self.pool, start).await? else {
            if turns.next_community.is_nil() {
                turns.last_senders.clear();
            }
            turns.next_community = Uuid::nil();
            return Ok(None);
        };
        let community = due.origin.community;
        if let Some(&last) = turns.last_senders.get(&community).filter(|&&last| last >= due.origin.sender_id) {
            let later = outbox::first_due(&self.pool, MailOrigin { community, sender_id: successor(last) }).await?;
            due = later.filter(|later| later.origin.community == community).unwrap_or(due);
        }
        turns.last_senders.insert(community, due.origin.sender_id);
        turns.next_community = successor(community);
        Ok(Some(due))
    }
}

fn successor(id: Uuid) -> Uuid {
    Uuid::from_u128(id.as_u128().saturating_add(1))
}
