//! The language that a request asks for.

use std::future::{Ready, ready};

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest, HttpResponse, HttpResponseBuilder};
use utoipa::IntoParams;
use utoipa::openapi::path::{Parameter, ParameterBuilder, ParameterIn};
use utoipa::openapi::{Object, Ref, Required, Type};

use super::query::{LANG, parameter};
use crate::present::Language;
use crate::service::ServiceError;

/// `?lang=`, or else the best match for `Accept-Language`.
impl FromRequest for Language {
    type Error = ServiceError;
    type Future = Ready<Result<Self, ServiceError>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let accepted = request.headers().get_all(header::ACCEPT_LANGUAGE).filter_map(|value| value.to_str().ok());
        ready(match parameter(request, LANG) {
            Some(tag) => Self::from_tag(&tag).ok_or_else(|| ServiceError::invalid("/lang", "`lang` is `en` or `es`")),
            None => Ok(Self::negotiate(&accepted.collect::<Vec<_>>().join(","))),
        })
    }
}

impl IntoParams for Language {
    fn into_params(_: impl Fn() -> Option<ParameterIn>) -> Vec<Parameter> {
        let optional = |name, place, description| {
            let parameter = ParameterBuilder::new().name(name).parameter_in(place).required(Required::False);
            parameter.description(Some(description))
        };
        let lang = optional(LANG, ParameterIn::Query, "The language to answer in. It overrides `Accept-Language`");
        let accept = optional("Accept-Language", ParameterIn::Header, "English, unless Spanish is preferred");
        vec![
            lang.schema(Some(Ref::from_schema_name("Language"))).build(),
            accept.schema(Some(Object::with_type(Type::String))).build(),
        ]
    }
}

/// A 200 that tells caches which language it is in.
pub fn answer_in(language: Language) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response
        .insert_header((header::CONTENT_LANGUAGE, language.as_str()))
        .append_header((header::VARY, "Accept-Language"));
    response
}
