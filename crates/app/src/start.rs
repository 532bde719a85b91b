//! Starting a battle, and taking up an old one.

use std::collections::BTreeMap;

use gunbai_core::deadline::Time;
use gunbai_core::{Adviser, Fault, Faults, Seat, Seed, keyword};
use gunbai_referee::deadline::Adjustment;
use gunbai_report::Scenario;

use crate::{AnyBattle, Game, Seating};

/// The least time that the players of a restored battle are given.
const DAY: Time = 24 * 60 * 60;

pub struct NewBattle<'a> {
    /// The text of a scenario file.
    pub scenario: &'a str,
    pub seed: Seed,
    /// As [`Seating::read`] takes them.
    pub host: Option<&'a str>,
    pub bots: &'a BTreeMap<String, String>,
    pub adviser: Adviser,
    pub deadline: &'a [Adjustment],
}

/// Faults point into the scenario.
pub fn start(game: &dyn Game, new: &NewBattle<'_>, now: Time) -> Result<(Box<dyn AnyBattle>, Seating), Faults> {
    let mut battle = game.start(new.scenario, new.seed)?;
    let seating = Seating::read(&*battle, new.host, new.bots)?;
    if seating.host != Seat::REFEREE {
        battle = game.start_without_referee(new.scenario, new.seed)?;
    }
    battle.allow_advice(new.adviser)?;
    battle.timekeeper_mut().adjust(Seat::REFEREE, new.deadline, now)?;
    Ok((battle, seating))
}

/// For a battle that was imported or recovered, whose players do not yet know that it goes on.
pub fn pause_deadline(battle: &mut dyn AnyBattle, now: Time) -> Result<(), Fault> {
    match battle.timekeeper().deadline() {
        Some(_) => battle.timekeeper_mut().adjust(Seat::REFEREE, &[Adjustment::Pause], now),
        None => Ok(()),
    }
}

/// For a restored battle, whose players may well have decided in time after the backup was made.
pub(crate) fn renew_deadline(battle: &mut dyn AnyBattle, now: Time) -> Result<(), Fault> {
    let allowance = battle.timekeeper().deadline().and_then(|deadline| deadline.allowance);
    let due = now + allowance.map_or(0, Time::from).max(DAY);
    battle.timekeeper_mut().adjust(Seat::REFEREE, &[Adjustment::Due(due)], now)
}

/// The text of the built-in scenario or campaign with this id.
pub(crate) fn built_in_text(all: impl Iterator<Item = Scenario>, id: &str) -> Result<&'static str, Fault> {
    let (ids, texts): (Vec<_>, Vec<_>) = all.map(|scenario| (scenario.id, scenario.text)).unzip();
    Ok(texts[ids.iter().position(|known| *known == id).ok_or_else(|| keyword::unknown_word(id, &ids))?])
}
