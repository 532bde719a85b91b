//! Reads a scenario.

use gunbai_core::sheet::{Table, Value};
use gunbai_core::{BySide, Ruleset, Side};

use super::army::{MOST_UNITS, read_army, tags};
use crate::{Army, Numbers, Options, Ring, Setup, side_id};

/// §Q2
const ROUNDS: u8 = 5;
pub const MOST_ROUNDS: u8 = 30;

pub(crate) fn read_setup(scenario: &Table<'_>) -> Option<Setup> {
    let title = scenario.need("title").and_then(Value::name);
    let story = scenario.get("story").and_then(Value::prose);
    let field = tags(scenario, "field");
    let rounds = scenario.number("rounds", 1..=MOST_ROUNDS).unwrap_or(ROUNDS);
    let pick = scenario.get("pick").map_or(Some(BySide([MOST_UNITS; 2])), read_pick);

    let mut options = Options::default();
    if let Some(table) = scenario.table("options") {
        options.opening_dice_on_every_check = table.flag("opening_dice_on_every_check").unwrap_or_default();
    }
    let mut numbers = Numbers::default();
    if let Some(house_rules) = scenario.table("house_rules") {
        numbers.change(&house_rules);
    }
    let [light, dark] = Side::BOTH.map(|side| read_army(&scenario.need(side_id(side))?.table()?, side, &numbers));
    Some(Setup { title: title?, story, field, rounds, pick: pick?, options, numbers, armies: BySide([light?, dark?]) })
}

/// Whether a stored setup keeps within what a scenario file can say.
pub(crate) fn is_in_bounds(setup: &Setup) -> bool {
    let bears_its_own = |army: &Army| {
        let mut borne = army.units.iter().flat_map(|unit| &unit.abilities).chain(&army.leader.abilities);
        borne.all(|&place| usize::from(place) < army.abilities.len())
    };
    setup.armies.0.iter().all(bears_its_own) && Ring::read_scenario(&super::write_scenario(setup)).is_ok()
}

/// `4`, or `{ light = 4, dark = 6 }`.
fn read_pick(pick: Value<'_>) -> Option<BySide<u8>> {
    let count = |value: Value<'_>| value.number(1..=MOST_UNITS);
    if !pick.is_table() {
        return count(pick).map(|count| BySide([count; 2]));
    }
    let table = pick.table()?;
    let [light, dark] = Side::BOTH.map(|side| table.need(side_id(side)).and_then(count));
    Some(BySide([light?, dark?]))
}
