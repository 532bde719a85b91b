//! Why a request was not carried out.

use std::fmt::Debug;

use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::Response;
use gunbai_core::{Fault, Faults, Lang, Message, msg};
use schemars::JsonSchema;
use serde::Serialize;

use crate::api::Reply;
use crate::app::App;
use crate::database::is_disk_full;
use crate::middleware::log;
use crate::shapes::Problem;

/// Faults with a status. Those of the rules convert into a 422.
#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    faults: Faults,
    /// The text that the faults point into.
    source: String,
    /// The game whose words they are in.
    ruleset: Option<&'static str>,
    /// In seconds, if waiting will help.
    retry_after: Option<u32>,
}

/// The body of every answer with a 4xx or 5xx status.
#[derive(Serialize, JsonSchema)]
pub struct Refused {
    errors: Vec<Problem>,
}

impl Refusal {
    /// Faults that point into `source`, and so get a line and a column.
    pub fn in_text(faults: impl Into<Faults>, source: &str) -> Refusal {
        Refusal { source: source.to_owned(), ..Refusal::from(faults.into()) }
    }

    pub(crate) fn new(status: StatusCode, message: Message) -> Refusal {
        Refusal { status, ..Fault::refused(message).into() }
    }

    /// The request names a moment or a stage that has passed.
    pub(crate) fn stale() -> Refusal {
        Refusal::new(StatusCode::CONFLICT, msg!("server-stale"))
    }

    /// A failure of ours. Its cause may hold any seat's secrets, so it goes to the log alone.
    pub(crate) fn broken(cause: impl Debug) -> Refusal {
        log(format_args!("error: {cause:?}"));
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, msg!("server-broken"))
    }

    pub(crate) fn of_game(self, ruleset: &'static str) -> Refusal {
        Refusal { ruleset: Some(ruleset), ..self }
    }

    pub(crate) fn retry_after(self, seconds: u32) -> Refusal {
        Refusal { retry_after: Some(seconds), ..self }
    }

    pub(crate) fn answer(self, app: &App, lang: Lang) -> Response {
        let errors = Problem::list(app.words(lang, self.ruleset), &self.faults, &self.source);
        let mut response = Refused { errors }.reply();
        *response.status_mut() = self.status;
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.headers_mut().extend(self.retry_after.map(|seconds| (RETRY_AFTER, seconds.into())));
        response
    }
}

impl From<Faults> for Refusal {
    fn from(faults: Faults) -> Refusal {
        Refusal {
            status: StatusCode::UNPROCESSABLE_ENTITY,
            faults,
            source: String::new(),
            ruleset: None,
            retry_after: None,
        }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        vec![fault].into()
    }
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Refusal {
        match is_disk_full(&error) {
            true => Refusal::new(StatusCode::INSUFFICIENT_STORAGE, msg!("disk-full")),
            false => Refusal::broken(error),
        }
    }
}
