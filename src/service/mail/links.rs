//! The pages behind the links in mails. Showing a page changes nothing, because mail scanners open links.

use super::Mail;
use super::actions::{AnswerOutcome, Channel};
use super::resolve::TokenSubject;
use crate::present::mail::wording::account;
use crate::present::mail::{Answer, StatusMessage, Token};
use crate::service::{Result, ServiceError};

pub struct LinkPage {
    pub html: String,
    pub status: PageStatus,
}

pub enum PageStatus {
    Ok,
    /// The answer came too late, or is not possible now.
    TooLate,
    /// The answer is not one of those offered.
    Invalid,
}

impl Mail {
    /// The page for a GET, or `None` if the link is invalid. `chosen` is the answer that the link stood for in its
    /// mail.
    pub async fn open_link(&self, token: &str, chosen: Option<Answer>) -> Result<Option<LinkPage>> {
        let Some(token) = self.signer.verify(token) else { return Ok(None) };
        self.link_page(token, chosen, None, PageStatus::Ok).await
    }

    /// Applies a POST from the page. `text` is what was typed into its field.
    pub async fn follow_link(&self, token: &str, answer: Option<Answer>, text: String) -> Result<Option<LinkPage>> {
        let Some(token) = self.signer.verify(token) else { return Ok(None) };
        let Some(resolved) = self.resolve(token).await? else { return Ok(None) };
        let outcome = match &resolved.subject {
            TokenSubject::Request(request) => match self.approve(&resolved.account, request, text).await? {
                Some(refusal) => AnswerOutcome::Refused(refusal),
                None => {
                    let html = account::approved(resolved.account.language, &request.purpose).page("", None);
                    return Ok(Some(LinkPage { html, status: PageStatus::Ok }));
                }
            },
            _ => self.apply_answer(&resolved, token, answer, Channel::Link).await?,
        };
        let (next, status_message, status) = match outcome {
            AnswerOutcome::Done(status_message, next) => (next, status_message, PageStatus::Ok),
            AnswerOutcome::Refused(
                status_message @ (StatusMessage::Stale | StatusMessage::Impossible | StatusMessage::AddressTaken),
            ) => (None, status_message, PageStatus::TooLate),
            AnswerOutcome::Refused(status_message) => (None, status_message, PageStatus::Invalid),
        };
        self.link_page(next.unwrap_or(token), None, Some(status_message), status).await
    }

    async fn link_page(
        &self,
        token: Token,
        chosen: Option<Answer>,
        status_message: Option<StatusMessage>,
        status: PageStatus,
    ) -> Result<Option<LinkPage>> {
        let Some(resolved) = self.resolve(token).await? else { return Ok(None) };
        let view = self.content_for(&resolved, token).await?;
        let mut content =
            view.content.status_message(status_message.or((!view.is_current).then_some(StatusMessage::Stale)));
        if matches!(resolved.subject, TokenSubject::Seat(..))
            && resolved.mailbox.is_some_and(|mailbox| mailbox.is_undeliverable)
        {
            content = content.warn_undeliverable(self.mail_link(Token::Unsubscribe(resolved.account.id)));
        }
        let link = self.mail_link(token);
        if content.has_board() {
            let (whole, link) = (content.clone(), link.clone());
            match self.cpu_pool.run(move || whole.page(&link, chosen)).await {
                Ok(html) => return Ok(Some(LinkPage { html, status })),
                // The answer has been applied, so the page is shown without its board instead of failing.
                Err(ServiceError::TooManyRequests { .. } | ServiceError::Unavailable(_))
                    if status_message.is_some() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Some(LinkPage { html: content.without_board().page(&link, chosen), status }))
    }
}
