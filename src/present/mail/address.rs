//! A mail address that is safe to store, compare and put in a header.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A plain `name@domain` in lower case, with an international domain in its ASCII form.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(as = MailAddress, value_type = String, format = Email, max_length = 254, example = "ana@example.com")]
pub struct Address(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvalidAddress {
    #[error("a mail address looks like ana@example.com")]
    MissingAtSign,
    #[error("before its @, a mail address has unaccented letters, digits and signs such as . _ + -, and no spaces")]
    LocalPart,
    #[error("after its @, a mail address has a domain such as example.com")]
    Domain,
    #[error("a mail address has at most 64 characters before its @, and 254 in all")]
    TooLong,
}

impl Address {
    pub const MAX_LOCAL_PART: usize = 64;

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn local_part(&self) -> &str {
        self.0.split_once('@').map_or("", |(local, _)| local)
    }

    pub fn domain(&self) -> &str {
        self.0.split_once('@').map_or("", |(_, domain)| domain)
    }

    /// The address without its `+tag`. Addresses that differ only in the tag usually reach the same inbox.
    pub fn inbox(&self) -> String {
        let name = self.local_part().split('+').next().unwrap_or_default();
        format!("{name}@{}", self.domain())
    }
}

impl FromStr for Address {
    type Err = InvalidAddress;

    fn from_str(text: &str) -> Result<Self, InvalidAddress> {
        let (local, domain) = text.trim().split_once('@').ok_or(InvalidAddress::MissingAtSign)?;
        if local.len() > Self::MAX_LOCAL_PART || domain.len() > 253 {
            return Err(InvalidAddress::TooLong);
        }
        // RFC 5322 allows more. But % and ! can route the mail elsewhere, and ? can form an RFC 2047 encoded word.
        if !is_dot_atom(local, "#$&'*+-/=^_{|}~") {
            return Err(InvalidAddress::LocalPart);
        }
        let address = format!("{}@{}", local.to_ascii_lowercase(), ascii_domain(domain).ok_or(InvalidAddress::Domain)?);
        if address.len() > 254 {
            return Err(InvalidAddress::TooLong);
        }
        Ok(Self(address))
    }
}

fn ascii_domain(text: &str) -> Option<String> {
    let url::Host::Domain(domain) = url::Host::parse(text).ok()? else { return None };
    let is_label = |label: &str| label.len() <= 63 && !label.starts_with('-') && !label.ends_with('-');
    let is_qualified = domain.contains('.') || domain == "localhost";
    (!text.contains('%') && is_qualified && is_dot_atom(&domain, "-") && domain.split('.').all(is_label))
        .then_some(domain)
}

/// Whether the text is runs of letters, digits and `symbols`, joined by single dots.
fn is_dot_atom(text: &str, symbols: &str) -> bool {
    text.split('.').all(|run| !run.is_empty() && run.chars().all(|c| c.is_ascii_alphanumeric() || symbols.contains(c)))
}

impl TryFrom<String> for Address {
    type Error = InvalidAddress;

    fn try_from(text: String) -> Result<Self, InvalidAddress> {
        text.parse()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{Address, InvalidAddress::*};

    #[test]
    fn an_address_is_normalized() {
        for (typed, stored) in [
            (" Ana.Ruiz@Example.COM\n", "ana.ruiz@example.com"),
            ("o'neil+games@example.com", "o'neil+games@example.com"),
            ("ana@parchís.example", "ana@xn--parchs-7va.example"),
            ("root@localhost", "root@localhost"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().as_str(), stored);
        }
    }

    #[test]
    fn anything_but_one_plain_address_is_rejected_with_the_reason() {
        for (typed, reason) in [
            ("", MissingAtSign),
            ("ana.example.com", MissingAtSign),
            ("@example.com", LocalPart),
            ("ana..ruiz@example.com", LocalPart),
            ("Ana <ana@example.com>", LocalPart),
            ("íñigo@example.com", LocalPart),
            ("ana%other.example@example.com", LocalPart),
            ("=?utf-8?q?x?=@example.com", LocalPart),
            ("ana@gmail", Domain),
            ("ana@example.com.", Domain),
            ("ana@-example.com", Domain),
            ("ana@ex%61mple.com", Domain),
            ("ana@192.0.2.1", Domain),
            ("ana@example.com,luis@example.com", Domain),
            ("ana@example.com\r\nBcc: luis@example.com", Domain),
            (&format!("{}@example.com", "a".repeat(65)), TooLong),
        ] {
            assert_eq!(typed.parse::<Address>(), Err(reason), "{typed:?}");
        }
    }

    #[test]
    fn tags_reach_the_same_inbox() {
        assert_eq!("ana+1+2@example.com".parse::<Address>().unwrap().inbox(), "ana@example.com");
    }
}
