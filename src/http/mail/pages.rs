//! The pages behind the links in mails. They are for people, so even their errors are pages.

use actix_web::http::StatusCode;
use actix_web::http::header::{self, ContentType};
use actix_web::web::{self, Data, Path, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse, ResponseError};
use url::form_urlencoded;

use crate::http::shared::extract::read_bytes;
use crate::present::Language;
use crate::present::mail::Answer;
use crate::present::mail::wording::account;
use crate::service::mail::{LinkPage, PageStatus};
use crate::service::{Result, Service};

const FORM_LIMIT: usize = 8 * 1024;
const POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'none'";

pub fn routes(config: &mut ServiceConfig) {
    config.service(web::resource("/mail/{token}").get(show).head(show).post(follow));
}

async fn show(service: Data<Service>, token: Path<String>, language: Language, request: HttpRequest) -> HttpResponse {
    respond(service.mail.open_link(&token, answer_in(request.query_string().as_bytes())).await, language)
}

async fn follow(
    service: Data<Service>,
    token: Path<String>,
    language: Language,
    request: HttpRequest,
    payload: Payload,
) -> actix_web::Result<HttpResponse> {
    let form = read_bytes(&request, payload.into_inner(), FORM_LIMIT).await?;
    let answer = answer_in(&form).or_else(|| answer_in(request.query_string().as_bytes()));
    Ok(respond(service.mail.follow_link(&token, answer, field(&form, "text").unwrap_or_default()).await, language))
}

/// `language` is the browser's, for when there is no player to go by.
fn respond(page: Result<Option<LinkPage>>, language: Language) -> HttpResponse {
    let mut retry_after = None;
    let (status, html) = match page {
        Ok(Some(LinkPage { html, status: PageStatus::Ok })) => (StatusCode::OK, html),
        Ok(Some(LinkPage { html, status: PageStatus::TooLate })) => (StatusCode::CONFLICT, html),
        Ok(Some(LinkPage { html, status: PageStatus::Invalid })) => (StatusCode::UNPROCESSABLE_ENTITY, html),
        Ok(None) => (StatusCode::NOT_FOUND, account::dead_link(language).page("", None)),
        Err(error) => {
            let problem = error.error_response();
            retry_after = problem.headers().get(header::RETRY_AFTER).cloned();
            (problem.status(), account::try_again(language).page("", None))
        }
    };
    let mut response = HttpResponse::build(status);
    if let Some(seconds) = retry_after {
        response.insert_header((header::RETRY_AFTER, seconds));
    }
    response
        .content_type(ContentType::html())
        .insert_header((header::CACHE_CONTROL, "no-store"))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .body(html)
}

fn answer_in(form: &[u8]) -> Option<Answer> {
    Answer::from_word(&field(form, "answer")?)
}

fn field(form: &[u8], wanted: &str) -> Option<String> {
    form_urlencoded::parse(form).find(|(name, _)| name == wanted).map(|(_, value)| value.into_owned())
}
