//! Caps on the mail that others can make us send, so that we are no tool for flooding an inbox.

use std::time::Duration;

use sha2::{Digest, Sha256};

use super::MailQueue;
use crate::service::{Result, ServiceError};
use crate::store::Connection;
use crate::store::mail::quotas;

const HOUR: Duration = Duration::from_secs(3600);
const DAY: Duration = Duration::from_secs(24 * 3600);
const WEEK: Duration = Duration::from_secs(7 * 24 * 3600);

#[derive(Clone, Copy, Debug)]
pub enum Cap {
    FromPlayer,
    FromApp,
    ToStranger,
    ToPlayer,
    Requests,
    NewAddresses,
    Restarts,
    Codes,
    AnswersToMail,
    AnswersToReply,
}

impl MailQueue {
    /// Counts one more against a cap for `whom`, and refuses it past the cap.
    pub async fn count(&self, transaction: &mut Connection, cap: Cap, whom: impl AsRef<[u8]>) -> Result<()> {
        let set = &self.settings.mail;
        let quota = |most: u32| if self.settings.rate_limit { most } else { 0 };
        let (most, period, what) = match cap {
            Cap::FromPlayer => {
                (quota(set.player_invitations_per_day), DAY, "invitations by mail a day from one player")
            }
            Cap::FromApp => (quota(set.app_invitations_per_day), DAY, "invitations by mail a day from one app"),
            Cap::ToStranger => {
                (quota(set.inbox_invitations_per_week), WEEK, "invitations a week to an address that has accepted none")
            }
            Cap::ToPlayer => (quota(30), DAY, "invitations a day to one address"),
            Cap::Requests => (quota(5), HOUR, "mailed links an hour to one address"),
            Cap::NewAddresses => (quota(5), DAY, "confirmations a day of one address"),
            Cap::Restarts => (quota(10), HOUR, "times an hour to turn play by mail on"),
            // These are no quotas: they guard against guessing, and against two machines answering each other for ever.
            Cap::Codes => (5, HOUR, "tries at a code"),
            Cap::AnswersToMail => (3, DAY, "answers a day to replies to one mail"),
            Cap::AnswersToReply => (1, WEEK, "answer to a reply"),
        };
        if most == 0 {
            return Ok(());
        }
        let key = Sha256::new().chain_update(format!("{cap:?}:")).chain_update(whom).finalize();
        let usage = quotas::count(transaction, &key, period).await?;
        if usage.used.cast_unsigned() > most {
            let detail = format!("the limit is {most} {what}: wait as long as Retry-After says");
            return Err(ServiceError::TooMany {
                detail,
                retry_after: Duration::from_secs_f64(usage.seconds_left.max(0.0)),
            });
        }
        Ok(())
    }
}

/// For where a cap ends the matter in silence: false if it was reached.
pub fn is_within(counted: Result<()>) -> Result<bool> {
    match counted {
        Err(ServiceError::TooMany { .. }) => Ok(false),
        counted => counted.map(|()| true),
    }
}
