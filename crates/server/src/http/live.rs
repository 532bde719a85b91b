//! Live updates, by long polling. A client that lost its connection only has to ask again.
//!
//! A version is the hash of what the caller is shown, so it holds nothing more. A secret change wakes the request
//! inside the server, finds the same version, and is neither answered nor allowed to move the deadline.

use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use gunbai_app::Refusal;
use gunbai_app::api::{Call, Route, Weight};

use super::shared::{self, respond};
use crate::answers::{Answer, Representation};
use crate::caller::{Admission, Caller};

/// Shorter than the time after which proxies commonly drop a silent connection.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

pub async fn wait(
    caller: Caller,
    route: &Route,
    after: Option<String>,
    wanted: Representation,
) -> Result<Response, Refusal> {
    let deadline = tokio::time::Instant::now() + LONGEST_WAIT;
    let mut place = None;
    loop {
        // The link is checked anew each time, since it may have been replaced meanwhile.
        let (mut admission, answer) = look_once(caller.clone(), wanted.clone(), route.read(b"")?).await?;
        if after != answer.version {
            return respond(&answer, &caller.pass);
        }
        if place.is_none() {
            place = Some(caller.pass.poll()?);
        }
        tokio::select! {
            Ok(()) = admission.changes.changed() => {}
            () = tokio::time::sleep_until(deadline) => return respond(&answer, &caller.pass),
            () = caller.server.closed() => return respond(&answer, &caller.pass),
        }
    }
}

async fn look_once(caller: Caller, wanted: Representation, call: Call) -> Result<(Admission, Arc<Answer>), Refusal> {
    // Every change wakes all the onlookers at once.
    if !caller.pass.is_a_seats() {
        return shared::fetch(caller, Weight::Light, wanted, call).await;
    }
    let pass = caller.pass.clone();
    pass.work(move || {
        let admission = caller.admit()?;
        let answer = Answer::new(caller.answer_as_admitted(Some(&admission), call)?);
        Ok((admission, Arc::new(answer)))
    })
    .await
}
