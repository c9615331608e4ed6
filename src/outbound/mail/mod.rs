//! Sending mail: through an SMTP relay, or into a folder when no relay is configured.

mod folder;
mod message;
mod smtp;
mod smtp_connect;
mod smtp_url;

use std::fmt;

pub use folder::Folder;
use lettre::transport::smtp::client::AsyncSmtpConnection;
pub use message::{ReplyAddress, Sender};
pub use smtp::Smtp;
pub use smtp_url::SmtpUrl;

use crate::present::mail::{Address, FailureCause, OutgoingMail};

pub struct Mailer {
    pub sender: Sender,
    pub transport: Transport,
}

pub enum Transport {
    Smtp(Box<Smtp>),
    Folder(Folder),
}

/// A mail transaction in progress: the recipient has been accepted, and the message has not been sent yet.
pub struct Delivery<'a> {
    sender: &'a Sender,
    destination: Destination<'a>,
}

enum Destination<'a> {
    Smtp(&'a Smtp, Box<AsyncSmtpConnection>),
    Folder(&'a Folder),
}

/// Why a mail could not be sent.
#[derive(Debug)]
pub struct SendError {
    pub cause: FailureCause,
    /// Safe to log: it contains no address and no token.
    pub reason: String,
}

impl SendError {
    pub fn new(cause: FailureCause, reason: impl fmt::Display) -> Self {
        Self { cause, reason: reason.to_string() }
    }
}

impl Mailer {
    /// Starts a delivery. Sending takes two steps so that the caller draws the board only for an accepted recipient.
    pub async fn open(&self, to: &Address) -> Result<Delivery<'_>, SendError> {
        let destination = match &self.transport {
            Transport::Smtp(smtp) => Destination::Smtp(smtp, Box::new(smtp.open(&self.sender.address, to).await?)),
            Transport::Folder(folder) => Destination::Folder(folder),
        };
        Ok(Delivery { sender: &self.sender, destination })
    }
}

impl Delivery<'_> {
    pub async fn send(self, mail: OutgoingMail) -> Result<(), SendError> {
        let id = mail.id;
        let message =
            self.sender.message(mail).map_err(|error| SendError::new(FailureCause::Message, error))?.formatted();
        match self.destination {
            Destination::Smtp(smtp, mut connection) => smtp.send(&mut connection, &message).await,
            Destination::Folder(folder) => folder.save(id, &message).await,
        }
    }
}

/// Says where mail goes. The server logs this when it starts.
impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Smtp(smtp) => write!(f, "Mail is sent through {}", smtp.url()),
            Self::Folder(folder) => write!(f, "No SMTP server is set, so mail is written to {}", folder.path.display()),
        }
    }
}
