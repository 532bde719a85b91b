//! Reading a request's input, and writing its answer.

use base64::prelude::{BASE64_STANDARD, Engine};
use gunbai_core::seed::Bits;
use gunbai_core::{json, msg};
use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::link::short;
use crate::{Changed, Export, Kind, Refusal};

pub const JSON: &str = "application/json";
const JSON_LINES: &str = "application/jsonl";
/// Lists and objects inside one another.
const DEEPEST: usize = 32;

/// The answer of a route that has nothing to tell.
#[derive(Serialize, JsonSchema)]
pub struct Done {}

/// The input of a route that takes none.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Nothing {}

/// The bytes of a user's file, in Base64.
#[derive(Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Upload(String);

impl Upload {
    pub fn bytes(&self) -> Result<Vec<u8>, Refusal> {
        BASE64_STANDARD.decode(&self.0).map_err(Refusal::malformed)
    }
}

pub fn read_query<T: DeserializeOwned>(query: &[u8]) -> Result<T, Refusal> {
    serde_urlencoded::from_bytes(query).map_err(Refusal::malformed)
}

pub fn read_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Refusal> {
    Kind::Malformed.unless(!is_too_deep(json), msg!("app-too-deep", most = DEEPEST))?;
    serde_json::from_slice(json).map_err(Refusal::malformed)
}

fn is_too_deep(json: &[u8]) -> bool {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    json.iter().any(|&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > DEEPEST
    })
}

/// The status that the pages know a kind of refusal by, whichever host answers them.
pub fn status(kind: &Kind) -> u16 {
    match kind {
        Kind::Malformed => 400,
        Kind::NoLink => 401,
        Kind::Forbidden => 403,
        Kind::NotFound => 404,
        Kind::Stale => 409,
        Kind::Invalid => 422,
        Kind::TooMuch(_) => 429,
        Kind::Broken(_) => 500,
        Kind::Busy(_) => 503,
        Kind::StorageFull => 507,
    }
}

pub struct Body {
    pub content_type: &'static str,
    pub bytes: Vec<u8>,
    /// Of a live route.
    pub version: Option<String>,
}

fn body(content_type: &'static str, bytes: Vec<u8>) -> Changed<Body> {
    Changed { answer: Body { content_type, bytes, version: None }, change: None }
}

/// What a handler answers with.
pub trait Reply: Sized + 'static {
    const IS_COMMAND: bool = false;

    /// Its OpenAPI `content`.
    fn content(schemas: &mut SchemaGenerator) -> Value;

    fn into_body(self) -> Changed<Body>;
}

impl<T: Serialize + JsonSchema + 'static> Reply for T {
    fn content(schemas: &mut SchemaGenerator) -> Value {
        json!({ JSON: { "schema": schemas.subschema_for::<T>() } })
    }

    fn into_body(self) -> Changed<Body> {
        body(JSON, json::write(&self).into_bytes())
    }
}

impl<T: Reply> Reply for Changed<T> {
    const IS_COMMAND: bool = true;

    fn content(schemas: &mut SchemaGenerator) -> Value {
        T::content(schemas)
    }

    fn into_body(self) -> Changed<Body> {
        self.map(|answer| answer.into_body().answer)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct After {
    /// The last `version` seen. The answer then waits up to 25 seconds for a different one.
    after: Option<String>,
}

impl After {
    /// The version that a query names.
    pub fn read(query: &[u8]) -> Result<Option<String>, Refusal> {
        read_query(query).map(|After { after }| after)
    }
}

/// The answer of a live route.
pub struct Versioned<T>(Live<T>);

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Live{T}")]
struct Live<T> {
    /// Changes exactly when the rest of this answer does.
    version: String,
    #[serde(flatten)]
    seen: T,
}

/// The hash of what somebody is shown, and so of nothing more.
pub fn version(value: &impl Serialize) -> String {
    short(Bits::hash(json::write(value).as_bytes()))
}

impl<T: Serialize> Versioned<T> {
    pub fn new(seen: T) -> Versioned<T> {
        Versioned(Live { version: version(&seen), seen })
    }
}

impl<T: Serialize + JsonSchema + 'static> Reply for Versioned<T> {
    fn content(schemas: &mut SchemaGenerator) -> Value {
        Live::<T>::content(schemas)
    }

    fn into_body(self) -> Changed<Body> {
        let version = Some(self.0.version.clone());
        self.0.into_body().map(|body| Body { version, ..body })
    }
}

pub enum Picture {
    Png(Vec<u8>),
    Svg(String),
    Gif(Vec<u8>),
}

impl Reply for Picture {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({ "image/png": {}, "image/svg+xml": {}, "image/gif": {} })
    }

    fn into_body(self) -> Changed<Body> {
        match self {
            Picture::Png(bytes) => body("image/png", bytes),
            Picture::Gif(bytes) => body("image/gif", bytes),
            Picture::Svg(text) => body("image/svg+xml", text.into_bytes()),
        }
    }
}

impl Reply for Export {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({ JSON_LINES: {}, JSON: {} })
    }

    fn into_body(self) -> Changed<Body> {
        match self {
            Export::Whole(text) => body(JSON_LINES, text.into_bytes()),
            Export::Views(text) => body(JSON, text.into_bytes()),
        }
    }
}

pub struct Html(pub String);

impl Reply for Html {
    fn content(_: &mut SchemaGenerator) -> Value {
        json!({ "text/html": {} })
    }

    fn into_body(self) -> Changed<Body> {
        body("text/html; charset=utf-8", self.0.into_bytes())
    }
}
