//! A refusal as HTTP gives it.

use axum::http::header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use gunbai_app::api::{JSON, status};
use gunbai_app::{App, Kind, Refusal};
use gunbai_core::{Lang, Message, json};

use crate::log::log_if_broken;

pub struct Rejection(StatusCode, Refusal);

impl Rejection {
    /// For a request that is wrong as HTTP, and never reaches the application.
    pub fn new(status: StatusCode, message: Message) -> Rejection {
        Rejection(status, Refusal::new(Kind::Malformed, message))
    }

    pub fn respond(self, app: &App, lang: Lang) -> Response {
        let Rejection(status, refusal) = self;
        let body = json::write(&refusal.in_words(app, lang));
        let mut response = (status, [(CONTENT_TYPE, JSON)], body).into_response();
        response.headers_mut().extend(match refusal.kind {
            Kind::NoLink => Some((WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            Kind::TooMuch(seconds) | Kind::Busy(seconds) => Some((RETRY_AFTER, seconds.into())),
            _ => None,
        });
        log_if_broken(refusal);
        response
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Rejection {
        Rejection(StatusCode::from_u16(status(&refusal.kind)).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR), refusal)
    }
}
