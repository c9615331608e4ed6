//! The SMTP relay's URL: its host, port, encryption and credentials.

use std::{fmt, str::FromStr};

use lettre::transport::smtp::authentication::Credentials;
use percent_encoding::percent_decode_str;
use url::Url;

/// `smtp://user:password@host:port`, or `smtps://…`. `Display` leaves out the credentials.
#[derive(Clone)]
pub struct SmtpUrl {
    pub(super) host: String,
    pub(super) port: u16,
    pub(super) security: Security,
    pub(super) credentials: Option<Credentials>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Security {
    None,
    StartTls,
    Tls,
}

impl FromStr for SmtpUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, &'static str> {
        const EXPECTED_FORMAT: &str =
            "expected smtp://user:password@host:port or smtps://…, with / ? # in a password %-encoded";
        let url = Url::parse(text).map_err(|_| EXPECTED_FORMAT)?;
        let host = url.host_str().ok_or(EXPECTED_FORMAT)?.trim_matches(['[', ']']).to_lowercase();
        if url.fragment().is_some() || url.path().len() > 1 {
            return Err(EXPECTED_FORMAT);
        }
        let is_local = host == "localhost" || host.parse::<std::net::IpAddr>().is_ok_and(|ip| ip.is_loopback());
        let (security, port) = match (url.scheme(), url.query()) {
            ("smtps", None) => (Security::Tls, 465),
            ("smtp", None) if is_local => (Security::None, 25),
            ("smtp", None | Some("tls=required")) => (Security::StartTls, 587),
            ("smtp", Some("tls=none")) => (Security::None, 25),
            ("smtp" | "smtps", _) => return Err("the only options are smtp://…?tls=required and smtp://…?tls=none"),
            _ => return Err(EXPECTED_FORMAT),
        };
        let decode = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let credentials = match (url.username(), url.password()) {
            ("", None) => None,
            ("", _) | (_, None) => return Err("give both a user and a password, or neither"),
            (user, Some(password)) => Some(Credentials::new(decode(user), decode(password))),
        };
        Ok(Self { host, port: url.port().unwrap_or(port), security, credentials })
    }
}

impl fmt::Display for SmtpUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let security = match self.security {
            Security::None => "unencrypted",
            Security::StartTls => "STARTTLS",
            Security::Tls => "TLS",
        };
        write!(f, "{}, port {} ({security})", self.host, self.port)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mail_leaves_the_machine_encrypted_unless_the_url_says_otherwise() {
        for (url, displayed) in [
            ("smtp://mail.example.com", "mail.example.com, port 587 (STARTTLS)"),
            ("smtp://ana:secret@mail.example.com:2525/", "mail.example.com, port 2525 (STARTTLS)"),
            ("smtps://mail.example.com", "mail.example.com, port 465 (TLS)"),
            ("smtp://relay:1025?tls=none", "relay, port 1025 (unencrypted)"),
            ("smtp://localhost", "localhost, port 25 (unencrypted)"),
            ("smtp://[::1]:1025", "::1, port 1025 (unencrypted)"),
            ("smtp://127.0.0.1?tls=required", "127.0.0.1, port 587 (STARTTLS)"),
        ] {
            assert_eq!(url.parse::<SmtpUrl>().unwrap().to_string(), displayed);
        }
    }

    #[test]
    fn a_misspelt_url_is_rejected() {
        for url in
            ["mail.example.com:587", "https://a.example", "smtp://a?tls=requird", "smtps://a?tls=none", "smtp://u@a"]
        {
            assert!(url.parse::<SmtpUrl>().is_err(), "{url}");
        }
    }

    #[test]
    fn credentials_are_percent_decoded() {
        let url: SmtpUrl = "smtp://ana%40example.com:p%2F%23@mail.example.com".parse().unwrap();
        assert_eq!(url.credentials, Some(Credentials::new("ana@example.com".into(), "p/#".into())));
    }
}
