//! The SMTP transport. Each mail uses a connection of its own.

use std::{fmt, net::SocketAddr, path::Path, sync::Mutex, time::Duration};

use lettre::transport::smtp::{
    Error,
    authentication::DEFAULT_MECHANISMS,
    client::{AsyncSmtpConnection, Certificate, TlsParameters},
    commands::{Data, Mail, Rcpt},
    extension::ClientId,
};
use tokio::{net::lookup_host, time::timeout};

use super::SendError;
use super::smtp_connect::connect_to_any;
use super::smtp_url::{Security, SmtpUrl};
use crate::present::mail::{Address, FailureCause, Token};

/// The timeout of each step before the message itself. Giving up there costs only a retry.
const COMMAND_TIMEOUT: Duration = Duration::from_secs(20);
/// The timeout of the message itself. Giving up here could send the mail twice, so RFC 5321 asks for ten minutes.
const MESSAGE_TIMEOUT: Duration = Duration::from_secs(600);
const QUIT_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Smtp {
    url: SmtpUrl,
    tls: TlsParameters,
    client_id: ClientId,
    /// The relay's IP address that worked last time. It is tried first.
    last_address: Mutex<Option<SocketAddr>>,
}

impl Smtp {
    /// Trusts the public certificate authorities, and those in the PEM file `ca_file`.
    pub fn new(url: SmtpUrl, ca_file: Option<&Path>, our_domain: &str) -> Result<Self, String> {
        let mut tls = TlsParameters::builder(url.host.clone());
        if let Some(path) = ca_file {
            let unusable = |why: &dyn fmt::Display| format!("cannot use {} as a CA file: {why}", path.display());
            let pem = std::fs::read_to_string(path).map_err(|error| unusable(&error))?;
            if !pem.contains("-----BEGIN CERTIFICATE-----") {
                return Err(unusable(&"it holds no PEM certificate"));
            }
            tls = tls.add_root_certificate(Certificate::from_pem(pem.as_bytes()).map_err(|error| unusable(&error))?);
        }
        let tls = tls.build().map_err(|error| format!("cannot set up TLS for the SMTP server: {error}"))?;
        Ok(Self { url, tls, client_id: ClientId::Domain(our_domain.to_owned()), last_address: Mutex::default() })
    }

    pub(super) fn url(&self) -> &SmtpUrl {
        &self.url
    }

    /// Connects, and sends the envelope (`MAIL FROM` and `RCPT TO`).
    pub(super) async fn open(&self, from: &Address, to: &Address) -> Result<AsyncSmtpConnection, SendError> {
        let mut connection = self.with_timeout(COMMAND_TIMEOUT, self.connect()).await??;
        if let Err(error) = self.with_timeout(COMMAND_TIMEOUT, self.send_envelope(&mut connection, from, to)).await? {
            timeout(QUIT_TIMEOUT, connection.quit()).await.ok();
            return Err(error);
        }
        Ok(connection)
    }

    pub(super) async fn send(&self, connection: &mut AsyncSmtpConnection, message: &[u8]) -> Result<(), SendError> {
        let sent = match self.with_timeout(COMMAND_TIMEOUT, connection.command(Data)).await? {
            Ok(_) => self.with_timeout(MESSAGE_TIMEOUT, connection.message(message)).await?,
            rejected => rejected,
        };
        timeout(QUIT_TIMEOUT, connection.quit()).await.ok();
        sent.map(drop).map_err(|error| self.classify_rejection(error))
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, SendError> {
        let SmtpUrl { host, port, security, credentials } = &self.url;
        let found = lookup_host((host.as_str(), *port)).await.map_err(|error| self.temporary_error(error))?;
        let (mut addresses, last) = (found.collect::<Vec<_>>(), *self.last_address.lock().expect("never poisoned"));
        addresses.sort_by_key(|&address| Some(address) != last);

        let connected =
            connect_to_any(&addresses, &self.client_id, (*security == Security::Tls).then_some(&self.tls)).await;
        let connected = connected.ok_or_else(|| self.temporary_error("its name has no address"))?;
        let (address, mut connection) = connected.map_err(|error| self.temporary_error(error))?;
        *self.last_address.lock().expect("never poisoned") = Some(address);
        if *security == Security::StartTls {
            connection
                .starttls(self.tls.clone(), &self.client_id)
                .await
                .map_err(|error| self.temporary_error(error))?;
        }
        if let Some(credentials) = credentials {
            connection.auth(DEFAULT_MECHANISMS, credentials).await.map_err(|error| self.temporary_error(error))?;
        }
        Ok(connection)
    }

    /// A rejected sender means that our settings are wrong, so it is a temporary error whatever its code.
    async fn send_envelope(
        &self,
        connection: &mut AsyncSmtpConnection,
        from: &Address,
        to: &Address,
    ) -> Result<(), SendError> {
        let parse =
            |address: &Address| address.as_str().parse().map_err(|error| SendError::new(FailureCause::Message, error));
        connection
            .command(Mail::new(Some(parse(from)?), Vec::new()))
            .await
            .map_err(|error| self.temporary_error(error))?;
        connection
            .command(Rcpt::new(parse(to)?, Vec::new()))
            .await
            .map(drop)
            .map_err(|error| self.classify_rejection(error))
    }

    async fn with_timeout<T>(&self, limit: Duration, step: impl Future<Output = T>) -> Result<T, SendError> {
        timeout(limit, step).await.map_err(|_| self.temporary_error(format!("no answer in {} s", limit.as_secs())))
    }

    fn temporary_error(&self, cause: impl fmt::Display) -> SendError {
        SendError::new(FailureCause::Temporary, format!("{}: {}", self.url, redact(cause)))
    }

    /// Classifies a rejection by its enhanced status code. If it has none, 550 to 559 are about this message, except
    /// 552 (out of storage). Any other code, such as 530 (authentication required), is about our server and is
    /// temporary.
    fn classify_rejection(&self, error: Error) -> SendError {
        let cause = match (error.status().map(u16::from), FailureCause::from_status_code(&error.to_string())) {
            (Some(500..), Some(cause)) => cause,
            (Some(550..=551 | 553..=559), None) => FailureCause::Message,
            _ => FailureCause::Temporary,
        };
        SendError { cause, ..self.temporary_error(error) }
    }
}

/// Removes addresses and tokens from an error's text. A relay may quote the recipient, or a link that it objects to.
fn redact(cause: impl fmt::Display) -> String {
    let is_safe = |word: &&str| !word.contains('@') && word.len() < Token::LENGTH;
    cause.to_string().split_whitespace().filter(is_safe).collect::<Vec<_>>().join(" ")
}
