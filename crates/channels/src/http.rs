//! Outgoing HTTP. It follows no redirect, and its failures name no secret.

use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::typestate::WithBody;
use ureq::unversioned::multipart::Part;
use ureq::{Agent, Body, Proxy, RequestBuilder};

use crate::Failure;

/// The seconds for which a service is asked to hold a poll.
const POLL_SECONDS: u64 = 25;
const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_CAUSE: usize = 200;
/// In bytes. A full batch of updates fits.
const LONGEST_ANSWER: u64 = 8 * 1024 * 1024;

pub struct Http {
    agent: Agent,
    secret: Option<String>,
}

pub struct Answer {
    pub status: u16,
    /// In seconds, from the header.
    pub retry_after: Option<f64>,
    /// Null if the body is not JSON.
    pub json: Value,
}

impl Answer {
    /// By the usual meaning of the status.
    pub fn outcome(&self) -> Result<(), Failure> {
        let cause = format!("HTTP {}", self.status);
        match self.status {
            200..300 => Ok(()),
            401 | 403 | 404 | 410 => Err(Failure::Gone(cause)),
            429 => Err(Failure::busy(self.json["retry_after"].as_f64().or(self.retry_after))),
            408 | 500.. => Err(Failure::Down(cause)),
            _ => Err(Failure::Rejected(cause)),
        }
    }
}

impl Http {
    /// Nothing if `proxy` is no proxy's address.
    pub fn new(proxy: Option<&str>, secret: Option<&str>) -> Option<Http> {
        #[allow(deprecated, reason = "it lacks only post-quantum keys, and the other provider takes minutes to build")]
        let crypto = Arc::new(rustls::crypto::ring::default_provider());
        let config = Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(crypto).build())
            .proxy(proxy.map(Proxy::new).transpose().ok()?)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE))
            .user_agent(concat!("Gunbai/", env!("CARGO_PKG_VERSION")))
            .build();
        Some(Http { agent: config.new_agent(), secret: secret.map(str::to_owned) })
    }

    pub fn post(&self, url: &str) -> RequestBuilder<WithBody> {
        self.agent.post(url)
    }

    pub fn post_json(&self, url: &str, body: &Value) -> Result<Answer, Failure> {
        self.read(self.post(url).content_type("application/json").send(body.to_string()))
    }

    /// For a request that the service holds until it has news.
    pub fn patiently<B>(request: RequestBuilder<B>) -> RequestBuilder<B> {
        request.config().timeout_global(Some(PATIENCE + Duration::from_secs(POLL_SECONDS))).build()
    }

    pub fn poll(&self, url: &str, query: &[(&str, &str)]) -> Result<Answer, Failure> {
        self.read(Http::patiently(self.agent.get(url)).query_pairs(query.iter().copied()).call())
    }

    pub fn read(&self, response: Result<Response<Body>, ureq::Error>) -> Result<Answer, Failure> {
        let down = |error| match error {
            ureq::Error::BadUri(_) => Failure::Down("a bad address".to_owned()),
            error => Failure::Down(self.cause(&error.to_string())),
        };
        let mut response = response.map_err(down)?;
        let retry_after = response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.body_mut().with_config().limit(LONGEST_ANSWER).read_to_vec().map_err(down)?;
        let json = serde_json::from_slice(&body).unwrap_or_default();
        Ok(Answer { status: response.status().as_u16(), retry_after, json })
    }

    /// What a library or a service said, fit for the log.
    pub fn cause(&self, said: &str) -> String {
        let said = self.secret.as_ref().map_or_else(|| said.to_owned(), |secret| said.replace(secret, "TOKEN"));
        gunbai_core::text::one_line(&said).chars().take(LONGEST_CAUSE).collect()
    }
}

pub fn poll_seconds(is_probe: bool) -> u64 {
    if is_probe { 1 } else { POLL_SECONDS }
}

pub fn picture(png: &[u8]) -> Part<'_> {
    Part::bytes(png).file_name("map.png").mime_str("image/png").expect("it is a media type")
}
