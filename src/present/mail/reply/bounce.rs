//! Recognising hard bounces, which say that an address does not exist: delivery status reports (RFC 3464), and the
//! plain text that older servers send.

use super::bodies::Bodies;
use super::{MAX_TOKENS, tokens};
use crate::present::mail::{Address, FailureCause};

const MAX_ADDRESSES: usize = 32;

#[derive(Debug, PartialEq, Eq)]
pub struct Bounce {
    /// The token-shaped strings in its recipients or in the returned mail. Anyone can forge a bounce, so only a valid
    /// token proves that it is about one of our mails.
    pub tokens: Vec<String>,
    /// The addresses that it names as having failed.
    pub addresses: Vec<Address>,
}

impl Bounce {
    /// `None` for any other failure, such as a delay, a full mailbox or a rejection by policy.
    pub(super) fn parse(bodies: &Bodies, recipient_tokens: Vec<String>) -> Option<Self> {
        let addresses = if bodies.status.is_empty() {
            failed_addresses_in_text(&bodies.plain)?
        } else {
            failed_addresses_in_report(&bodies.status)?
        };
        let returned = [&bodies.returned, &bodies.plain].into_iter().flat_map(|text| tokens(text));
        Some(Self { tokens: recipient_tokens.into_iter().chain(returned).take(MAX_TOKENS).collect(), addresses })
    }
}

/// Each of our mails has one recipient, so the report's fields are all about it.
fn failed_addresses_in_report(report: &str) -> Option<Vec<Address>> {
    let unfolded = report.replace("\n ", " ").replace("\n\t", " ");
    let field = |name: &str| {
        let mut fields = unfolded.lines().filter_map(|line| line.split_once(':'));
        fields.find(|(found, _)| found.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value.trim())
    };
    let cause = FailureCause::from_status_code(field("Status"))
        .or_else(|| FailureCause::from_status_code(field("Diagnostic-Code")));
    let is_hard_bounce = field("Action").eq_ignore_ascii_case("failed") && cause == Some(FailureCause::Address);
    is_hard_bounce.then(|| addresses(&[field("Original-Recipient"), field("Final-Recipient")].join(" ")))
}

/// Stops at the returned mail, because that contains players' names, and a name can look like a status code.
fn failed_addresses_in_text(text: &str) -> Option<Vec<Address>> {
    let headers = ["\nReturn-Path:", "\nReturn-path:", "\nReceived:", "\nFrom:", "\nTo:"];
    let text = &text[..headers.iter().filter_map(|header| text.find(header)).min().unwrap_or(text.len())];
    (FailureCause::from_status_code(text)? == FailureCause::Address).then(|| addresses(text))
}

fn addresses(text: &str) -> Vec<Address> {
    let words = text.split(|c: char| c.is_whitespace() || "<>()[];:,\"".contains(c)).filter(|word| word.contains('@'));
    words.take(MAX_ADDRESSES).filter_map(|word| word.trim_end_matches('.').parse().ok()).collect()
}
