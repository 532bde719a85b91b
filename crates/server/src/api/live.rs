//! Live updates, by long polling. A client that lost its connection only has to ask again.
//!
//! A version is the hash of what the guest is shown, so it holds nothing more. A secret change wakes the request
//! inside the server, finds the same version, and is neither answered nor allowed to move the deadline.

use std::time::Duration;

use axum::response::Response;
use gunbai_core::json;
use gunbai_core::seed::Bits;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Reply, on_worker};
use crate::Refusal;
use crate::caller::{Caller, Guest, Visitor};
use crate::link::short;

/// Shorter than the time after which proxies commonly drop a silent connection.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct After {
    /// The last `version` seen. The answer then waits up to 25 seconds for a different one.
    after: Option<String>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Live{T}")]
pub struct Versioned<T> {
    /// Changes exactly when the rest of this answer does.
    version: String,
    #[serde(flatten)]
    seen: T,
}

pub fn version(value: &impl Serialize) -> String {
    short(Bits::hash(json::write(value).as_bytes()))
}

pub async fn wait<T: Serialize + JsonSchema + 'static>(
    visitor: Visitor,
    After { after }: After,
    look: fn(&Guest) -> Result<T, Refusal>,
) -> Result<Response, Refusal> {
    let deadline = tokio::time::Instant::now() + LONGEST_WAIT;
    let mut place = None;
    loop {
        let again = visitor.clone();
        // The link is checked anew each time, since it may have been replaced meanwhile.
        let (mut guest, version, answer) = on_worker(move || {
            let guest = Guest::admit(again)?;
            let seen = look(&guest).map_err(|refusal| guest.explain(refusal))?;
            let version = version(&seen);
            Ok((guest, version.clone(), Versioned { version, seen }.reply()))
        })
        .await?;
        if after.as_ref() != Some(&version) {
            return Ok(answer);
        }
        if place.is_none() {
            place = Some(visitor.pass.poll()?);
        }
        tokio::select! {
            Ok(()) = guest.changes.changed() => {}
            () = tokio::time::sleep_until(deadline) => return Ok(answer),
            () = visitor.app.closed() => return Ok(answer),
        }
    }
}
