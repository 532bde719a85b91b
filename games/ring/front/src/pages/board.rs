//! Both armies as their rosters give them and as they stand.

use std::collections::BTreeMap;

use gunbai_core::{Keyword, Side};
use gunbai_ring::{Presence, Reach, UnitId, Units, side_id};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Teller;

#[derive(Serialize, JsonSchema)]
pub struct Board {
    phase: &'static str,
    /// The side that the viewer commands.
    you: Option<&'static str>,
    /// What that side is to decide.
    task: String,
    story: Option<String>,
    features: String,
    /// The numbers of the rules as this battle has them, by their keys in a scenario.
    numbers: BTreeMap<&'static str, u8>,
    armies: Vec<ArmyCard>,
    hosts: Vec<HostState>,
    troops: Vec<TroopState>,
}

#[derive(Serialize, JsonSchema)]
struct ArmyCard {
    side: &'static str,
    name: String,
    leader: String,
    battle: u8,
    tn: u8,
    hope: u8,
    /// The Leader's own.
    abilities: Vec<AbilityCard>,
    pick: u8,
    units: Vec<UnitCard>,
}

#[derive(Serialize, JsonSchema)]
struct UnitCard {
    id: u8,
    side: &'static str,
    name: String,
    /// As the scenario spells them, to choose an emblem by.
    kinds: Vec<String>,
    kinds_text: String,
    tn: u8,
    parry: u8,
    endurance: u8,
    weary_at: u8,
    armour: u8,
    might: u8,
    tasks: u8,
    weapons: Vec<WeaponCard>,
    abilities: Vec<AbilityCard>,
}

#[derive(Serialize, JsonSchema)]
struct WeaponCard {
    name: String,
    ranged: bool,
    rating: u8,
    damage: u8,
    injury: u8,
}

#[derive(Serialize, JsonSchema)]
struct AbilityCard {
    text: String,
    advantage: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct HostState {
    side: &'static str,
    hope: u8,
    pool: u8,
    /// The degree of the opening check.
    opening: u8,
    miserable: bool,
    rallied: bool,
}

#[derive(Clone, PartialEq, Serialize, JsonSchema)]
pub struct TroopState {
    id: u8,
    presence: &'static str,
    /// What has become of it, if it is not on the field.
    fate: Option<String>,
    stance: Option<&'static str>,
    endurance: u8,
    wounds: u8,
    weary: bool,
    engaged: Vec<u8>,
    conditions: Vec<String>,
}

impl Board {
    pub fn new(teller: Teller<'_>) -> Board {
        let (view, setup) = (teller.view, teller.view.setup);
        Board {
            phase: view.state.phase.id(),
            you: view.commands().map(side_id),
            task: teller.task_line(view.side()),
            story: setup.story.as_ref().map(|story| teller.words.name(story).to_owned()),
            features: teller.tags(&setup.field),
            numbers: setup.numbers.entries().into_iter().map(|entry| (entry.key, entry.value as u8)).collect(),
            armies: Side::BOTH.map(|side| army(teller, side)).into(),
            hosts: hosts(teller),
            troops: troops(teller),
        }
    }
}

pub fn ids(units: Units) -> Vec<u8> {
    units.iter().map(|unit| unit.0).collect()
}

pub fn hosts(teller: Teller<'_>) -> Vec<HostState> {
    let state = |side| {
        let host = teller.view.host(side);
        HostState {
            side: side_id(side),
            hope: host.hope,
            pool: host.pool,
            opening: host.opening,
            miserable: host.is_miserable(),
            rallied: host.rallied.max(host.rallying) > 0,
        }
    };
    Side::BOTH.map(state).into()
}

pub fn troops(teller: Teller<'_>) -> Vec<TroopState> {
    let view = teller.view;
    let state = |unit: UnitId| {
        let troop = view.troop(unit);
        let fighting = troop.presence == Presence::Fighting;
        TroopState {
            id: unit.0,
            presence: troop.presence.id(),
            fate: (!fighting).then(|| teller.fate(unit)),
            stance: troop.stance.map(Keyword::id),
            endurance: troop.endurance,
            wounds: troop.wounds.min(view.setup.unit(unit).might),
            weary: view.is_weary(unit),
            engaged: ids(troop.engaged),
            conditions: if fighting { teller.conditions(unit) } else { Vec::new() },
        }
    };
    view.setup.everyone().iter().map(state).collect()
}

fn army(teller: Teller<'_>, side: Side) -> ArmyCard {
    let setup = teller.view.setup;
    let leader = &setup.armies[side].leader;
    ArmyCard {
        side: side_id(side),
        name: teller.army(side),
        leader: teller.leader(side),
        battle: leader.battle,
        tn: setup.leader_tn(side),
        hope: leader.hope,
        abilities: abilities(teller, side, &leader.abilities),
        pick: setup.muster_size(side),
        units: setup.roster(side).iter().map(|id| unit(teller, side, id)).collect(),
    }
}

fn unit(teller: Teller<'_>, side: Side, id: UnitId) -> UnitCard {
    let (words, stats) = (teller.words, teller.view.setup.unit(id));
    let weapons = stats.weapons.iter().map(|weapon| WeaponCard {
        name: words.name(&weapon.name).to_owned(),
        ranged: weapon.reach == Reach::Ranged,
        rating: weapon.rating,
        damage: weapon.damage,
        injury: weapon.injury,
    });
    UnitCard {
        id: id.0,
        side: side_id(side),
        name: words.name(&stats.name).to_owned(),
        kinds: stats.kinds.clone(),
        kinds_text: teller.tags(&stats.kinds),
        tn: stats.tn,
        parry: stats.parry,
        endurance: stats.endurance,
        weary_at: stats.weary_at,
        armour: stats.armour,
        might: stats.might,
        tasks: stats.tasks,
        weapons: weapons.collect(),
        abilities: abilities(teller, side, &stats.abilities),
    }
}

fn abilities(teller: Teller<'_>, side: Side, places: &[u8]) -> Vec<AbilityCard> {
    let abilities = places.iter().map(|&place| teller.view.setup.ability(side, place));
    abilities.map(|ability| AbilityCard { text: teller.describe(ability), advantage: ability.advantage }).collect()
}
