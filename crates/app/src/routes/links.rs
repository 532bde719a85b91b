//! Handing out links, and replacing them.

use gunbai_core::msg;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{LinkHolder, Nothing};
use crate::{Change, Changed, Link, Refusal, is_token, link, require};

#[derive(Serialize, JsonSchema)]
pub struct SeatLink {
    /// Null for the onlookers' link.
    seat: Option<String>,
    /// The link is `/battle#` and this token.
    token: String,
    /// It shows no secrets until its holder replaces it, which takes the seat.
    invitation: bool,
    /// Whether the caller may replace it.
    replaceable: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Replacement {
    old: String,
    /// 32 random hexadecimal digits in lower case; by default the server picks them. Pick them yourself when you
    /// replace your own link, so that a lost answer cannot lock you out.
    new: Option<String>,
}

fn may_replace(holder: &LinkHolder, link: &Link) -> bool {
    let hosts = holder.hosts();
    match link.seat {
        None => hosts,
        Some(seat) => link.token == holder.link.token || holder.viewer().knows(seat) || (hosts && link.invitation),
    }
}

fn shown(holder: &LinkHolder, link: Link) -> SeatLink {
    let (seat, replaceable) =
        (link.seat.map(|seat| holder.battle().seat_id(seat).to_owned()), may_replace(holder, &link));
    SeatLink { seat, token: link.token, invitation: link.invitation, replaceable }
}

pub fn list(holder: &LinkHolder, _: Nothing) -> Result<Vec<SeatLink>, Refusal> {
    let links = holder.hosted.storage.links()?.into_iter().map(|link| shown(holder, link));
    Ok(links.filter(|link| link.replaceable || link.seat.is_none()).collect())
}

pub fn replace(holder: &LinkHolder, Replacement { old, new }: Replacement) -> Result<Changed<SeatLink>, Refusal> {
    let found = holder.hosted.storage.links()?.into_iter().find(|link| link.token == old);
    let link = found.filter(|link| may_replace(holder, link)).ok_or_else(Refusal::not_your_link)?;
    let token = new.unwrap_or_else(|| link::token(holder.request.environment.entropy, 0));
    require(is_token(&token) && token != old, || msg!("app-not-a-token"))?;
    let link = Link { token, invitation: link.invitation && old != holder.link.token, ..link };
    let answer = SeatLink { replaceable: true, ..shown(holder, link.clone()) };
    Ok(Changed { answer, change: Some(Change::LinkReplaced { old_token: old, link }) })
}
