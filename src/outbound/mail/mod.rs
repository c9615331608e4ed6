//! Handing mail over: to an SMTP server, or to a folder when there is none.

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

use crate::present::mail::{Address, FailureCause, Letter};

pub struct Mailer {
    pub sender: Sender,
    pub transport: Transport,
}

pub enum Transport {
    Smtp(Box<Smtp>),
    Folder(Folder),
}

/// A mail whose recipient has been accepted, and whose message has yet to be sent.
pub struct Delivery<'a> {
    sender: &'a Sender,
    destination: Destination<'a>,
}

enum Destination<'a> {
    Smtp(&'a Smtp, Box<AsyncSmtpConnection>),
    Folder(&'a Folder),
}

/// Why a mail was not handed over.
#[derive(Debug)]
pub struct Failure {
    pub cause: FailureCause,
    /// It holds no address and no token, so it may be logged.
    pub reason: String,
}

impl Failure {
    pub fn new(cause: FailureCause, reason: impl fmt::Display) -> Self {
        Self { cause, reason: reason.to_string() }
    }
}

impl Mailer {
    pub async fn open(&self, to: &Address) -> Result<Delivery<'_>, Failure> {
        let destination = match &self.transport {
            Transport::Smtp(smtp) => Destination::Smtp(smtp, Box::new(smtp.open(&self.sender.address, to).await?)),
            Transport::Folder(folder) => Destination::Folder(folder),
        };
        Ok(Delivery { sender: &self.sender, destination })
    }
}

impl Delivery<'_> {
    pub async fn send(self, letter: Letter) -> Result<(), Failure> {
        let id = letter.id;
        let message =
            self.sender.message(letter).map_err(|error| Failure::new(FailureCause::Message, error))?.formatted();
        match self.destination {
            Destination::Smtp(smtp, mut connection) => smtp.send(&mut connection, &message).await,
            Destination::Folder(folder) => folder.save(id, &message).await,
        }
    }
}

/// Where mail goes, for the start-up line.
impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Smtp(smtp) => write!(f, "Mail is sent through {}", smtp.url()),
            Self::Folder(folder) => write!(f, "No SMTP server is set, so mail is written to {}", folder.path.display()),
        }
    }
}
