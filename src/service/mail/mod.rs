//! Playing by mail.
//!
//! Everything turns on a [`Token`]. [`looking`] makes the sheet that a token stands for, be it for a mail or a page, and
//! [`answering`] does what its holder says, be it by link or by reply.

mod actions;
mod address;
mod approval;
mod caps;
mod inviting;
mod links;
mod outbox;
mod replies;
mod resolve;
mod round_robin;
mod settings;
mod signing_in;

pub use self::address::{AddressChange, MailExport, MailView};
pub use self::links::{LinkPage, Verdict};
pub use self::outbox::Queued;
pub use self::replies::Receipt;
pub use self::round_robin::RoundRobin;
pub use self::settings::MailSettings;
pub use self::signing_in::{MailedToken, PasswordReset, SignInByMail, Ticket};
use super::shared::random;
use super::{Result, Service};
use crate::present::mail::{Signer, Token};
use crate::store::Pool;
pub use crate::store::mail::outbox::Origin;
use crate::store::shared::secrets;

pub(super) async fn signer(pool: &Pool) -> Result<Signer> {
    Ok(Signer::new(&secrets::newest(pool, "mail", &random::bytes::<32>()).await?))
}

impl Service {
    fn mail_link(&self, token: Token) -> String {
        self.settings.link(&format!("/mail/{}", self.signer.sign(token)))
    }
}
