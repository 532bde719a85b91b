//! Taking a battle out of the server, bringing one in, and deleting one.

use std::collections::BTreeMap;

use gunbai_core::{Seat, msg};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::library::Named;
use super::start::{self, Started};
use crate::api::{Done, Html, LinkHolder, Nothing, Request, Work};
use crate::{AnyBattle, Change, Changed, Export, Refusal, Seating, growth, pause_deadline, require};

pub fn export(holder: &LinkHolder, _: Nothing) -> Result<Export, Refusal> {
    Ok(crate::export(holder.words(), holder.battle(), holder.viewer())?)
}

pub fn chronicle(holder: &LinkHolder, _: Nothing) -> Result<Html, Refusal> {
    Ok(Html(crate::chronicle(holder.words(), holder.battle(), holder.viewer())?))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Import {
    /// The text of a battle file.
    file: String,
    /// The caller's seat, by default `referee`. The file holds every secret, so a player's seat can be taken only
    /// against bots.
    seat: Option<String>,
    /// The bot, such as `script`, of each player's seat that has one.
    bots: Option<BTreeMap<String, String>>,
    /// Needed if the server was started with one.
    host_key: Option<String>,
}

impl Import {
    fn open(&mut self, request: &Request) -> Result<Box<dyn AnyBattle>, Refusal> {
        start::check_host_key(request, self.host_key.as_deref())?;
        let _permit = request.host.permit(Work::Import)?;
        let file = std::mem::take(&mut self.file);
        let largest = request.environment.largest_battle;
        // A record is less than its file by the first and last lines, and by any carriage returns.
        if file.len() > largest + largest / 16 {
            return Err(growth::too_large(largest));
        }
        Ok(request.app.games.import(&file)?)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Inspected {
    title: String,
    turn_title: String,
    finished: bool,
    seats: Vec<Named>,
    has_deadline: bool,
}

pub fn inspect(request: &Request, mut import: Import) -> Result<Inspected, Refusal> {
    let battle = import.open(request)?;
    let (words, progress) = (request.words(battle.ruleset()), battle.progress());
    Ok(Inspected {
        title: words.name(battle.title()).to_owned(),
        turn_title: battle.turn_title(words, progress.turn),
        finished: progress.outcome.is_some(),
        seats: Named::seats(words, battle.seats()),
        has_deadline: battle.timekeeper().deadline().is_some(),
    })
}

pub fn import(request: &Request, mut import: Import) -> Result<Changed<Started>, Refusal> {
    let mut battle = import.open(request)?.duplicate(request.environment.entropy);
    let seating = Seating::read(&*battle, import.seat.as_deref(), &import.bots.unwrap_or_default())?;
    require(seating.host == Seat::REFEREE || seating.guests(&*battle).next().is_none(), || {
        msg!("app-import-knows-all")
    })?;
    pause_deadline(&mut *battle, request.environment.now)?;
    start::seat_everyone(request, battle, seating)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Deletion {
    /// Must be true. Nothing brings the battle back but its exported file.
    confirm: bool,
}

pub fn delete(holder: &LinkHolder, Deletion { confirm }: Deletion) -> Result<Changed<Done>, Refusal> {
    holder.host()?;
    require(confirm, || msg!("app-not-confirmed"))?;
    Ok(Changed { answer: Done {}, change: Some(Change::Deleted) })
}
