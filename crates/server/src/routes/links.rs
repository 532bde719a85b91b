//! Handing out links, and replacing them.

use axum::http::StatusCode;
use gunbai_core::{Fault, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Refusal;
use crate::api::Nothing;
use crate::caller::Guest;
use crate::link::{Link, is_token, random_token};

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

fn may_replace(guest: &Guest, link: &Link) -> bool {
    let hosts = guest.hosts();
    match link.seat {
        None => hosts,
        Some(seat) => link.token == guest.link.token || guest.viewer().knows(seat) || (hosts && link.invitation),
    }
}

fn shown(guest: &Guest, link: Link) -> SeatLink {
    let (seat, replaceable) = (link.seat.map(|seat| guest.battle.seat_id(seat).to_owned()), may_replace(guest, &link));
    SeatLink { seat, token: link.token, invitation: link.invitation, replaceable }
}

pub fn list(guest: &Guest, _: Nothing) -> Result<Vec<SeatLink>, Refusal> {
    let links = guest.visitor.app.database.links(guest.table.id)?.into_iter().map(|link| shown(guest, link));
    Ok(links.filter(|link| link.replaceable || link.seat.is_none()).collect())
}

pub fn replace(guest: &Guest, Replacement { old, new }: Replacement) -> Result<SeatLink, Refusal> {
    let database = &guest.visitor.app.database;
    let not_yours = || Refusal::new(StatusCode::FORBIDDEN, msg!("server-not-your-link"));
    let found = database.links(guest.table.id)?.into_iter().find(|link| link.token == old);
    let link = found.filter(|link| may_replace(guest, link)).ok_or_else(not_yours)?;
    let token = new.map_or_else(random_token, Ok)?;
    if !is_token(&token) || token == old {
        return Err(Fault::refused(msg!("server-not-a-token")).into());
    }
    let link = Link { token, invitation: link.invitation && old != guest.link.token, ..link };
    if !database.replace_link(&old, &link)? {
        return Err(not_yours());
    }
    guest.visitor.app.limiter.follow_link(&old, &link.token);
    guest.table.stir();
    Ok(SeatLink { replaceable: true, ..shown(guest, link) })
}
