//! One conversation with an SMTP server for each mail.

use std::{fmt, net::SocketAddr, path::Path, sync::Mutex, time::Duration};

use lettre::transport::smtp::{
    Error,
    authentication::DEFAULT_MECHANISMS,
    client::{AsyncSmtpConnection, Certificate, TlsParameters},
    commands::{Data, Mail, Rcpt},
    extension::ClientId,
};
use tokio::{net::lookup_host, time::timeout};

use super::Failure;
use super::smtp_connect::connect_to_any;
use super::smtp_url::{Security, SmtpUrl};
use crate::present::mail::{Address, FailureCause, Token};

/// Until the message is sent, giving up costs only another attempt.
const PATIENCE: Duration = Duration::from_secs(20);
/// After that it could send the mail twice, so RFC 5321 asks for ten minutes.
const MESSAGE_PATIENCE: Duration = Duration::from_secs(600);
const GOODBYE_PATIENCE: Duration = Duration::from_secs(1);

pub struct Smtp {
    url: SmtpUrl,
    tls: TlsParameters,
    hello: ClientId,
    /// The address that answered last, which is tried first.
    last_address: Mutex<Option<SocketAddr>>,
}

impl Smtp {
    /// Trusts the public authorities, and those in the PEM file `authorities`.
    pub fn new(url: SmtpUrl, authorities: Option<&Path>, our_domain: &str) -> Result<Self, String> {
        let mut tls = TlsParameters::builder(url.host.clone());
        if let Some(path) = authorities {
            let unusable = |why: &dyn fmt::Display| format!("cannot use {} as a CA file: {why}", path.display());
            let pem = std::fs::read_to_string(path).map_err(|error| unusable(&error))?;
            if !pem.contains("-----BEGIN CERTIFICATE-----") {
                return Err(unusable(&"it holds no PEM certificate"));
            }
            tls = tls.add_root_certificate(Certificate::from_pem(pem.as_bytes()).map_err(|error| unusable(&error))?);
        }
        let tls = tls.build().map_err(|error| format!("cannot set up TLS for the SMTP server: {error}"))?;
        Ok(Self { url, tls, hello: ClientId::Domain(our_domain.to_owned()), last_address: Mutex::default() })
    }

    pub(super) fn url(&self) -> &SmtpUrl {
        &self.url
    }

    /// Connects, and has the envelope accepted.
    pub(super) async fn open(&self, from: &Address, to: &Address) -> Result<AsyncSmtpConnection, Failure> {
        let mut connection = self.within(PATIENCE, self.connect()).await??;
        if let Err(failure) = self.within(PATIENCE, self.announce(&mut connection, from, to)).await? {
            timeout(GOODBYE_PATIENCE, connection.quit()).await.ok();
            return Err(failure);
        }
        Ok(connection)
    }

    pub(super) async fn send(&self, connection: &mut AsyncSmtpConnection, message: &[u8]) -> Result<(), Failure> {
        let sent = match self.within(PATIENCE, connection.command(Data)).await? {
            Ok(_) => self.within(MESSAGE_PATIENCE, connection.message(message)).await?,
            refused => refused,
        };
        timeout(GOODBYE_PATIENCE, connection.quit()).await.ok();
        sent.map(drop).map_err(|error| self.refusal(error))
    }

    async fn connect(&self) -> Result<AsyncSmtpConnection, Failure> {
        let SmtpUrl { host, port, security, credentials } = &self.url;
        let found = lookup_host((host.as_str(), *port)).await.map_err(|error| self.away(error))?;
        let (mut addresses, last) = (found.collect::<Vec<_>>(), *self.last_address.lock().expect("never poisoned"));
        addresses.sort_by_key(|&address| Some(address) != last);

        let connected =
            connect_to_any(&addresses, &self.hello, (*security == Security::Tls).then_some(&self.tls)).await;
        let connected = connected.ok_or_else(|| self.away("its name has no address"))?;
        let (address, mut connection) = connected.map_err(|error| self.away(error))?;
        *self.last_address.lock().expect("never poisoned") = Some(address);
        if *security == Security::StartTls {
            connection.starttls(self.tls.clone(), &self.hello).await.map_err(|error| self.away(error))?;
        }
        if let Some(credentials) = credentials {
            connection.auth(DEFAULT_MECHANISMS, credentials).await.map_err(|error| self.away(error))?;
        }
        Ok(connection)
    }

    /// A refusal of the sender is about our settings, whatever its code.
    async fn announce(
        &self,
        connection: &mut AsyncSmtpConnection,
        from: &Address,
        to: &Address,
    ) -> Result<(), Failure> {
        let parse =
            |address: &Address| address.as_str().parse().map_err(|error| Failure::new(FailureCause::Message, error));
        connection.command(Mail::new(Some(parse(from)?), Vec::new())).await.map_err(|error| self.away(error))?;
        connection.command(Rcpt::new(parse(to)?, Vec::new())).await.map(drop).map_err(|error| self.refusal(error))
    }

    async fn within<T>(&self, patience: Duration, step: impl Future<Output = T>) -> Result<T, Failure> {
        timeout(patience, step).await.map_err(|_| self.away(format!("no answer in {} s", patience.as_secs())))
    }

    fn away(&self, cause: impl fmt::Display) -> Failure {
        Failure::new(FailureCause::Temporary, format!("{}: {}", self.url, discreetly(cause)))
    }

    /// The enhanced code decides. Without one, 550 to 559 are about this mail, except that 552 is a lack of room. Others,
    /// such as 530 for a missing password, are about us.
    fn refusal(&self, error: Error) -> Failure {
        let cause = match (error.status().map(u16::from), FailureCause::of(&error.to_string())) {
            (Some(500..), Some(cause)) => cause,
            (Some(550..=551 | 553..=559), None) => FailureCause::Message,
            _ => FailureCause::Temporary,
        };
        Failure { cause, ..self.away(error) }
    }
}

/// A server may quote the recipient, or a link that it dislikes.
fn discreetly(cause: impl fmt::Display) -> String {
    let is_discreet = |word: &&str| !word.contains('@') && word.len() < Token::LENGTH;
    cause.to_string().split_whitespace().filter(is_discreet).collect::<Vec<_>>().join(" ")
}
