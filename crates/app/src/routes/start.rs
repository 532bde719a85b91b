//! Starting a battle.

use std::collections::BTreeMap;

use gunbai_core::deadline::{Deadline, Fallback};
use gunbai_core::{Adviser, Fault, Keyword, Seat, Seed, Side, msg};
use gunbai_referee::deadline::Adjustment;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::api::{LinkHolder, Request};
use crate::start::built_in_text;
use crate::{AnyBattle, Change, Changed, Kind, Link, Refusal, Seating, Update, link, require};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewBattle {
    /// The id of a built-in scenario. Give either this or `scenario_text`.
    scenario: Option<String>,
    /// A scenario file.
    scenario_text: Option<String>,
    /// The caller's seat. If it is not `referee`, the battle has no referee and nobody sees everything.
    seat: String,
    /// The bot, such as `script`, of each player's seat that has one.
    bots: Option<BTreeMap<String, String>>,
    /// Makes it a practice battle, whose dice come from this number.
    seed: Option<u32>,
    /// The seconds that each decision is given, from a minute to a year.
    allowance: Option<u32>,
    /// What a late seat gets: `wait` (the default), `draft`, `no-orders` or `bot`.
    late: Option<String>,
    /// The strongest adviser that players may ask: `none`, `script` (the default) or `general`.
    adviser: Option<String>,
    /// Needed if the server was started with one.
    host_key: Option<String>,
}

impl NewBattle {
    /// If no person has anything to decide, the whole battle is fought before the answer is given.
    pub fn may_be_left_to_bots(&self) -> bool {
        self.seat == Seat::REFEREE_NAME && self.bots.as_ref().is_some_and(|bots| bots.len() >= Side::BOTH.len())
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Started {
    /// The caller's own link is `/battle#` and this token.
    token: String,
}

pub fn start(request: &Request, new: NewBattle) -> Result<Changed<Started>, Refusal> {
    check_host_key(request, new.host_key.as_deref())?;
    let scenario = scenario_text(request, new.scenario.as_deref(), new.scenario_text.as_deref())?;
    let allowance = new.allowance.map(|seconds| Adjustment::Allowance(Some(seconds.into())));
    let fallback = new.late.as_deref().map(Fallback::read).transpose()?.map(Adjustment::Fallback);
    let new = crate::NewBattle {
        scenario,
        seed: new.seed.map_or(Seed::Secret(request.environment.entropy), |number| Seed::Practice(number.into())),
        host: Some(&new.seat),
        bots: &new.bots.unwrap_or_default(),
        adviser: new.adviser.as_deref().map_or(Ok(Adviser::default()), Adviser::read)?,
        deadline: &Vec::from_iter(allowance.into_iter().chain(fallback)),
    };
    let (battle, seating) = request.with_game_of(scenario, |game| crate::start(game, &new, request.environment.now))?;
    seat_everyone(request, battle, seating)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rematch {
    host_key: Option<String>,
}

/// The same scenario on the same terms. The caller hosts it and, if a commander, takes the other side.
pub fn rematch(holder: &LinkHolder, Rematch { host_key }: Rematch) -> Result<Changed<Started>, Refusal> {
    let LinkHolder { request, .. } = holder;
    let old = holder.battle();
    check_host_key(request, host_key.as_deref())?;
    let seating = holder.seating().of_rematch(holder.seat()?);
    require(old.is_over(), || msg!("app-rematch-too-soon"))?;
    let mut battle = old.restart(Seed::Secret(request.environment.entropy))?;
    battle.allow_advice(old.adviser())?;
    if let Some(Deadline { allowance: Some(seconds), fallback, .. }) = old.timekeeper().last_deadline() {
        let terms = [Adjustment::Allowance(Some(seconds.into())), Adjustment::Fallback(fallback)];
        battle.timekeeper_mut().adjust(Seat::REFEREE, &terms, request.environment.now)?;
    }
    seat_everyone(request, battle, seating)
}

pub fn check_host_key(request: &Request, key: Option<&str>) -> Result<(), Refusal> {
    Kind::Forbidden.unless(request.host.accepts_key(key), msg!("app-wrong-host-key"))
}

/// Makes a new link for each person, and one for onlookers.
pub fn seat_everyone(
    request: &Request,
    battle: Box<dyn AnyBattle>,
    seating: Seating,
) -> Result<Changed<Started>, Refusal> {
    request.host.admit_battle()?;
    let guests = seating.guests(&*battle).map(|seat| (Some(seat), seating.host != Seat::REFEREE));
    let holders = [(Some(seating.host), false), (None, false)].into_iter().chain(guests);
    let token = |number| link::token(request.environment.entropy, number);
    let link = |(number, (seat, invitation))| Link { token: token(number), seat, invitation };
    let links: Vec<Link> = holders.enumerate().map(link).collect();
    let words = request.words(battle.ruleset());
    let update = Update::new(None, battle, &seating, words, request.environment)?;
    let answer = Started { token: links[0].token.clone() };
    Ok(Changed { answer, change: Some(Change::Started { seating, links, update }) })
}

pub fn scenario_text<'a>(request: &Request, id: Option<&str>, text: Option<&'a str>) -> Result<&'a str, Fault> {
    match (id, text) {
        (Some(id), None) => built_in_text(request.app.games.scenarios().map(|(_, scenario)| scenario), id),
        (None, Some(text)) => Ok(text),
        _ => Err(Fault::refused(msg!("app-which-scenario"))),
    }
}
