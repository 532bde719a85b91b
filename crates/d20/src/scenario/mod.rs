//! Reads a scenario file.

mod cast;
mod house;

use std::collections::BTreeSet;

use gunbai_core::sheet::{Table, Value};
use gunbai_core::{BySide, Fault, Keyword, Name, Side, msg};

use crate::advantage::{Hardship, Strength};
use crate::army::{Army, read_units};
use crate::notation::Term;
use crate::setup::{Host, Reading, Rules, Task};
use crate::{Rule, Setup};
use cast::Cast;

/// The largest bonus or penalty that a scenario may give.
const MOST_BONUS: i32 = 100;
const MOST_GOAL: i32 = 30;

pub(crate) fn read(scenario: &Table<'_>) -> Option<Setup> {
    let title = scenario.need("title").and_then(Value::name);
    let briefing = scenario.get("briefing").and_then(Value::prose);
    let coast = scenario.flag("coast").unwrap_or(false);
    let refereed = scenario.flag("referee").unwrap_or(true);
    let quick_fights = scenario.flag("quick_fights").unwrap_or(false) || !refereed;
    // §E2
    let goal = scenario.number("position_to_win", 1..=MOST_GOAL).unwrap_or(5);
    let loyalty_dc = scenario.number("loyalty_dc", 0..=MOST_BONUS).unwrap_or(15);
    let last_round = scenario.number("last_round", 1..=100).unwrap_or(30);
    let mut rules = Rules::default();
    if let Some(options) = scenario.table("options") {
        rules.options.extend(Reading::ALL.iter().filter(|reading| options.flag(reading.id()) == Some(true)));
    }
    if let Some(house) = scenario.table("house_rules") {
        house::amend(&mut rules.tables, &house);
    }

    let sides = scenario.need("sides")?;
    let Ok([first, second]) = <[Value<'_>; 2]>::try_from(sides.list()) else {
        return sides.refuse(Fault::unreadable(msg!("two-sides")));
    };
    let tables = BySide([first.table()?, second.table()?]);
    let mut cast = Cast::default();
    let names = BySide::from_fn(|side| cast.seat_general(side, &tables[side]));
    let [first, second] =
        Side::BOTH.map(|side| read_host(&tables[side], side, names[side].clone(), goal, &rules, &mut cast));
    let Cast { characters, seats, .. } = cast;
    let hosts = BySide([first?, second?]);
    Some(Setup {
        title: title?,
        briefing,
        rules,
        coast,
        refereed,
        quick_fights,
        loyalty_dc,
        last_round,
        hosts,
        characters,
        seats,
    })
}

fn bonus(table: &Table<'_>, key: &str) -> i32 {
    table.number(key, -MOST_BONUS..=MOST_BONUS).unwrap_or(0)
}

fn read_host(table: &Table<'_>, side: Side, name: Name, goal: i32, rules: &Rules, cast: &mut Cast) -> Option<Host> {
    let hardship = |item: Value<'_>| item.accept(Hardship::parse(item.text()?));
    let hardships = table.list("penalties").into_iter().filter_map(hardship).collect();
    let goal = table.number("position_to_win", 1..=MOST_GOAL).unwrap_or(goal);
    let fortification = table.number("fortification", 0..=MOST_BONUS).unwrap_or(0);
    let [loyalty, perception, stealth] = ["loyalty", "perception", "stealth"].map(|key| bonus(table, key));
    let task = table.table("task").and_then(|task| read_task(&task));
    let command = cast.read_side(side, table);
    let units = read_units(table)?;
    let strength = Strength::of(&units, &rules.tables);
    if strength.size == 0 {
        return table.refuse(Fault::illegal(Rule::B4, msg!("army-cannot-fight")));
    }
    Some(Host { name, units, strength, command, loyalty, goal, fortification, hardships, perception, stealth, task })
}

fn read_task(task: &Table<'_>) -> Option<Task> {
    let name = task.need("name").and_then(Value::name);
    let cr = task.need("cr").and_then(|cr| cr.number(0..=cast::MOST_LEVEL));
    let steps = task.number("steps", 1..=20).unwrap_or(1);
    Some(Task { name: name?, cr: cr?, steps })
}

/// The same scenario with `referee = false`, whatever it said before.
pub fn without_referee(scenario: &str) -> String {
    let sets_it = |line: &&str| {
        let pair = line.split('#').next().and_then(|said| said.split_once('='));
        pair.is_some_and(|(key, value)| {
            key.trim().trim_matches(['"', '\'']) == "referee" && matches!(value.trim(), "true" | "false")
        })
    };
    let rest = scenario.trim_start_matches('\u{feff}').lines().filter(|line| !sets_it(line));
    ["referee = false"].into_iter().chain(rest).map(|line| format!("{line}\n")).collect()
}

/// A scenario that sets two armies against each other, to play as it is or to add generals and heroes to.
pub fn between(title: &str, coast: bool, armies: &BySide<Army>, hardships: &BySide<BTreeSet<Hardship>>) -> String {
    let side = |side: Side| {
        let id = ["first", "second"][side as usize];
        let army = Army { name: armies[side].name.clone().or_else(|| Some(Name::same(id))), ..armies[side].clone() };
        let penalties: serde_json::Value = hardships[side].iter().map(|hardship| hardship.id()).collect();
        format!("\n[[sides]]\nid = \"{id}\"\npenalties = {penalties}\n{}", army.to_toml())
    };
    let (title, sides) = (serde_json::Value::from(title), Side::BOTH.map(side).concat());
    format!("ruleset = \"d20\"\ntitle = {title}\ncoast = {coast}\n{sides}")
}
