//! Reads a scenario.

use gunbai_core::toml_file::{self, Table, Value};
use gunbai_core::{BySide, Side};

use super::army::{MOST_UNITS, read_army, tags};
use crate::{Army, DARK, LIGHT, Numbers, Options, Rule, Setup, side_id};

/// §Q2
const ROUNDS: u8 = 5;
pub const MOST_ROUNDS: u8 = 30;

pub(crate) fn read_setup(scenario: &Table<'_>) -> Option<Setup> {
    let setup = read_parts(scenario)?;
    let Numbers { clear_margin, crushing_margin, .. } = setup.numbers;
    // The keys of these tables have been read already.
    let again = |key: &str| scenario.table(key).inspect(Table::skip_rest);
    if let Some(house_rules) = again("house_rules") {
        house_rules.check_order(
            Rule::Q3,
            ("clear_margin", clear_margin.into()),
            ("crushing_margin", crushing_margin.into()),
        );
    }
    again(side_id(DARK))?.check_name_differs(&setup.armies[DARK].name, &setup.armies[LIGHT].name);
    Some(setup)
}

/// All that the rules count on. A stored battle is held to no more, since it may be older than the other checks.
fn read_parts(scenario: &Table<'_>) -> Option<Setup> {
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
        numbers.amend(&house_rules);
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
    let read = |scenario: &Table<'_>| scenario.get("ruleset").and_then(|_| read_parts(scenario));
    setup.armies.0.iter().all(bears_its_own) && toml_file::read(&super::write_scenario(setup), read).is_ok()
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
