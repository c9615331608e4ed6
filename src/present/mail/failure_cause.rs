//! Classifying a failed delivery by its enhanced status code (RFC 3463), such as the `5.1.1` of `550 5.1.1`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureCause {
    /// The mailbox or its domain does not exist, or the mailbox is disabled.
    Address,
    /// This message is too large or malformed. Others may get through.
    Message,
    /// A retry may succeed: the cause is a full mailbox, a quota, a policy, or our own settings.
    Temporary,
}

impl FailureCause {
    /// Classifies the first status code in a text. `None` if there is no code, or only a generic one such as `5.0.0`.
    pub fn from_status_code(text: &str) -> Option<Self> {
        let code = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '.').find_map(parse_code)?;
        match code {
            // Gmail also gives this code for a mailbox that "is receiving mail at a rate" that is too high.
            (5, 2, 1) if text.contains(" rate ") => Some(Self::Temporary),
            // Postfix uses this code, in its response to `RCPT TO`, to reject our own sender address.
            (5, 1, 0) if text.contains("Sender address rejected") => Some(Self::Temporary),
            (5, 1, 1 | 2 | 3 | 6 | 10) | (5, 2, 1) => Some(Self::Address),
            (5, 2, 3) | (5, 3, 4) | (5, 6, _) => Some(Self::Message),
            (5, 0..=2, 0) => None,
            _ => Some(Self::Temporary),
        }
    }
}

fn parse_code(word: &str) -> Option<(u16, u16, u16)> {
    let mut numbers = word.trim_end_matches('.').split('.').map(|number| number.parse().ok());
    let code = (numbers.next()??, numbers.next()??, numbers.next()??);
    (numbers.next().is_none() && matches!(code, (4 | 5, 0..=7, _))).then_some(code)
}

#[cfg(test)]
mod tests {
    use super::FailureCause::{self, *};

    #[test]
    fn the_first_code_names_the_cause() {
        for (text, cause) in [
            ("5.1.1 <ana@example.com>: Recipient address rejected: User unknown", Some(Address)),
            ("550-5.2.1 This account is disabled", Some(Address)),
            ("5.1.10 Recipient not found", Some(Address)),
            ("Sorry, no mailbox here by that name. (#5.1.1)", Some(Address)),
            ("5.3.4 Message too big", Some(Message)),
            ("5.7.1 Sender address rejected: not owned by user", Some(Temporary)),
            ("5.4.5 Daily user sending limit exceeded", Some(Temporary)),
            ("5.1.8 Sender domain not found", Some(Temporary)),
            ("5.2.2 Mailbox full", Some(Temporary)),
            ("4.1.1 Unverified address, and not yet 5.1.1", Some(Temporary)),
            ("5.2.1 The user is receiving mail at a rate that prevents more", Some(Temporary)),
            ("5.1.0 <play@example.org>: Sender address rejected: User unknown", Some(Temporary)),
            ("5.0.0 Refused", None),
            ("5.1.0 Address rejected", None),
            ("Host 5.1.1.9 running v5.1.1 said no", None),
        ] {
            assert_eq!(FailureCause::from_status_code(text), cause, "{text}");
        }
    }
}
