//! Answers that a crowd may ask for at once. Each is made once, and a crowd waits in a line of its own.
//!
//! A *crowd* is all who hold one link. It has one answer of each [`Weight`] in the making at a time, so battles take
//! turns, and the threads that players need stay free.

use std::sync::Arc;

use axum::http::HeaderValue;
use axum::http::header::{ACCEPT_ENCODING, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use gunbai_app::Refusal;
use gunbai_app::api::{Call, Weight};

use super::body;
use crate::answers::{Answer, Key, Representation};
use crate::caller::{Admission, Caller};
use crate::limits::{Pass, on_worker};

pub fn respond(answer: &Answer, pass: &Pass) -> Result<Response, Refusal> {
    let room = pass.share_room(answer.bytes.len(), &answer.holders)?;
    let head = [(CONTENT_TYPE, answer.content_type), (VARY, ACCEPT_ENCODING.as_str())].into_response();
    let mut response = body::with_room(head.into_parts().0, answer.bytes.clone(), room);
    response.headers_mut().extend(answer.is_gzipped.then(|| (CONTENT_ENCODING, HeaderValue::from_static("gzip"))));
    Ok(response)
}

/// The answer, and how the caller was let in. `call` may look only at what its link is shown of the battle.
pub async fn fetch(
    caller: Caller,
    weight: Weight,
    wanted: Representation,
    call: Call,
) -> Result<(Admission, Arc<Answer>), Refusal> {
    let server = caller.server.clone();
    let follower = caller.clone();
    let (battle, link) = on_worker(move || follower.follow_link()).await?;
    let place = server.shared.crowds.wait((battle, link.seat, weight)).await;
    let admit = move || {
        let admission = caller.admit()?;
        let key = Key::of(admission.open.id, &admission.link, &*admission.hosted.battle, caller.lang, wanted);
        Ok((caller, admission, key, place))
    };
    let (caller, admission, key, place) = on_worker(admit).await?;
    if let Some(answer) = server.shared.find(&key, server.now()) {
        return Ok((admission, answer));
    }
    let make = move || {
        // The head of a crowd's line keeps its place until the answer is made, even if its client hangs up.
        let _place = place;
        let answer = Answer::new(caller.answer_as_admitted(Some(&admission), call)?);
        let answer = Arc::new(if key.wanted.takes_gzip { answer.gzipped()? } else { answer });
        // A light one is worth keeping only for onlookers, who may be many.
        if weight != Weight::Light || key.seat.is_none() {
            caller.server.shared.keep(key, answer.clone(), caller.server.now());
        }
        Ok((admission, answer))
    };
    match weight {
        Weight::Light => on_worker(make).await,
        Weight::Picture => server.shared.pictures.run(make).await,
        Weight::Whole => server.shared.wholes.run(make).await,
    }
}
