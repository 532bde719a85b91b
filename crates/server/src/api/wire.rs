//! Reading requests and writing answers.

use std::time::Duration;

use axum::extract::Request;
use axum::http::header::CONTENT_TYPE;
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use gunbai_core::record::to_json;
use gunbai_core::{msg, sheet};
use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::Refusal;

const JSON: &str = "application/json";
/// The largest body, in bytes: that of a scenario file.
const LARGEST: usize = sheet::LONGEST;
/// How long a body may take to arrive.
const SLOWEST: Duration = Duration::from_secs(30);
/// A parser quotes what it was given, which may be long.
const LONGEST_CAUSE: usize = 200;

/// The input of a route that takes none.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

pub fn query<T: DeserializeOwned>(uri: &Uri) -> Result<T, Refusal> {
    serde_urlencoded::from_str(uri.query().unwrap_or_default()).map_err(malformed)
}

pub async fn body<T: DeserializeOwned>(request: Request) -> Result<T, Refusal> {
    // Another site's page cannot send this type without a permission that we never give.
    if !request.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(JSON.as_bytes())) {
        return Err(Refusal::new(StatusCode::UNSUPPORTED_MEDIA_TYPE, msg!("server-not-json")));
    }
    let bytes = tokio::time::timeout(SLOWEST, axum::body::to_bytes(request.into_body(), LARGEST))
        .await
        .map_err(|_| Refusal::new(StatusCode::REQUEST_TIMEOUT, msg!("server-too-slow")))?
        .map_err(|_| Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, msg!("server-too-large", limit = LARGEST / 1024)))?;
    serde_json::from_slice(&bytes).map_err(malformed)
}

fn malformed(error: impl ToString) -> Refusal {
    let cause: String = error.to_string().chars().take(LONGEST_CAUSE).collect();
    Refusal::new(StatusCode::BAD_REQUEST, msg!("server-malformed", cause = cause))
}

/// What a handler answers with.
pub trait Reply: 'static {
    /// Its OpenAPI `content`.
    fn content(schemas: &mut SchemaGenerator) -> Value;

    fn reply(self) -> Response;
}

impl<T: Serialize + JsonSchema + 'static> Reply for T {
    fn content(schemas: &mut SchemaGenerator) -> Value {
        json!({ JSON: { "schema": schemas.subschema_for::<T>() } })
    }

    fn reply(self) -> Response {
        ([(CONTENT_TYPE, JSON)], String::from(Box::<str>::from(to_json(&self)))).into_response()
    }
}

pub enum Picture {
    Png(Vec<u8>),
    Svg(String),
}

impl Reply for Picture {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({ "image/png": {}, "image/svg+xml": {} })
    }

    fn reply(self) -> Response {
        match self {
            Picture::Png(bytes) => ([(CONTENT_TYPE, "image/png")], bytes).into_response(),
            Picture::Svg(text) => ([(CONTENT_TYPE, "image/svg+xml")], text).into_response(),
        }
    }
}
