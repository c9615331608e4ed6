//! The pages behind the links in mails. Mail scanners open links, so showing a page changes nothing.

use super::Mail;
use super::actions::{Means, Outcome};
use super::resolve::TokenSubject;
use crate::present::mail::wording::account;
use crate::present::mail::{Answer, Remark, Token};
use crate::service::{Result, ServiceError};

pub struct LinkPage {
    pub html: String,
    pub verdict: Verdict,
}

pub enum Verdict {
    Fine,
    /// An answer came at the wrong moment.
    TooLate,
    /// An answer was not one that can be given.
    Wrong,
}

impl Mail {
    /// Nothing, if the link leads nowhere. `chosen` is the answer that it stood for in its mail.
    pub async fn open_link(&self, token: &str, chosen: Option<Answer>) -> Result<Option<LinkPage>> {
        let Some(token) = self.signer.verify(token) else { return Ok(None) };
        self.link_page(token, chosen, None, Verdict::Fine).await
    }

    /// `text` is what was typed into the page's field.
    pub async fn follow_link(&self, token: &str, answer: Option<Answer>, text: String) -> Result<Option<LinkPage>> {
        let Some(token) = self.signer.verify(token) else { return Ok(None) };
        let Some(reader) = self.reader(token).await? else { return Ok(None) };
        let outcome = match &reader.matter {
            TokenSubject::Request(request) => match self.approve(&reader.account, request, text).await? {
                Some(refusal) => Outcome::Refused(refusal),
                None => {
                    let html = account::approved(reader.account.language, &request.purpose).page("", None);
                    return Ok(Some(LinkPage { html, verdict: Verdict::Fine }));
                }
            },
            _ => self.obey(&reader, token, answer, Means::Link).await?,
        };
        let (next, remark, verdict) = match outcome {
            Outcome::Done(remark, next) => (next, remark, Verdict::Fine),
            Outcome::Refused(remark @ (Remark::Stale | Remark::Impossible | Remark::AddressTaken)) => {
                (None, remark, Verdict::TooLate)
            }
            Outcome::Refused(remark) => (None, remark, Verdict::Wrong),
        };
        self.link_page(next.unwrap_or(token), None, Some(remark), verdict).await
    }

    async fn link_page(
        &self,
        token: Token,
        chosen: Option<Answer>,
        remark: Option<Remark>,
        verdict: Verdict,
    ) -> Result<Option<LinkPage>> {
        let Some(reader) = self.reader(token).await? else { return Ok(None) };
        let view = self.look(&reader, token).await?;
        let mut sheet = view.sheet.remark(remark.or((!view.is_current).then_some(Remark::Stale)));
        if matches!(reader.matter, TokenSubject::Seat(..))
            && reader.mailbox.is_some_and(|mailbox| mailbox.is_undeliverable)
        {
            sheet = sheet.warn_undeliverable(self.mail_link(Token::Unsubscribe(reader.account.id)));
        }
        let link = self.mail_link(token);
        if sheet.has_board() {
            let (whole, link) = (sheet.clone(), link.clone());
            match self.cpu_pool.run(move || whole.page(&link, chosen)).await {
                Ok(html) => return Ok(Some(LinkPage { html, verdict })),
                // An answer has been acted on, so its page is not refused.
                Err(ServiceError::TooMany { .. } | ServiceError::Unavailable(_)) if remark.is_some() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Some(LinkPage { html: sheet.without_board().page(&link, chosen), verdict }))
    }
}
