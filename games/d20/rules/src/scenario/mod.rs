//! Reads a scenario file.

pub(crate) mod bounds;
mod cast;
mod house;
mod sketch;

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use gunbai_core::toml_file::{LONGEST_NAME, Number, Table, Value};
use gunbai_core::{BySide, Fault, Keyword, Name, Side, msg};

use crate::advantage::{Hardship, Strength};
use crate::army::{Army, read_units};
use crate::notation::Term;
use crate::setup::{Host, Rules, Task};
use crate::{Rule, Setup};
pub(crate) use cast::Cast;
use house::read_rules;

pub use crate::referee::MOST_HP;
pub use cast::{INTELLIGENCE, MOST_CHARACTERS, MOST_LEVEL, ROLES};
pub use house::{DICE, Heading, LEAD_HEADINGS, SIDES, SIZE_HEADINGS, VALOUR_FROM, VALOUR_GAINED};
pub use sketch::Sketch;

/// The largest bonus or penalty that a scenario may give.
pub const MOST_BONUS: i32 = 100;
pub(crate) const BONUS: RangeInclusive<i32> = -MOST_BONUS..=MOST_BONUS;
pub const MOST_GOAL: i32 = 30;
/// Of a task.
pub const MOST_STEPS: u32 = 20;

/// A number of §E2, which stands at the top of a file.
pub struct TopNumber<T> {
    pub key: &'static str,
    pub default: T,
    pub range: RangeInclusive<T>,
}

pub const GOAL: TopNumber<i32> = TopNumber { key: "position_to_win", default: 5, range: 1..=MOST_GOAL };
pub const LOYALTY_DC: TopNumber<i32> = TopNumber { key: "loyalty_dc", default: 15, range: 0..=MOST_BONUS };
pub const LAST_ROUND: TopNumber<u32> = TopNumber { key: "last_round", default: 30, range: 1..=100 };

impl<T: Number> TopNumber<T> {
    fn read(self, scenario: &Table<'_>) -> T {
        scenario.number(self.key, self.range).unwrap_or(self.default)
    }
}

pub(crate) fn read(scenario: &Table<'_>) -> Option<Setup> {
    let title = scenario.need("title").and_then(Value::name);
    let briefing = scenario.get("briefing").and_then(Value::prose);
    let coast = scenario.flag("coast").unwrap_or(false);
    let refereed = scenario.flag("referee").unwrap_or(true);
    let quick_fights = scenario.flag("quick_fights").unwrap_or(false) || !refereed;
    let goal = GOAL.read(scenario);
    let loyalty_dc = LOYALTY_DC.read(scenario);
    let last_round = LAST_ROUND.read(scenario);
    let rules = read_rules(scenario);

    let sides = scenario.need("sides")?;
    let Ok([first, second]) = <[Value<'_>; 2]>::try_from(sides.list()) else {
        return sides.refuse(Fault::unreadable(msg!("two-sides")));
    };
    let tables = BySide([first.table()?, second.table()?]);
    let mut cast = Cast::default();
    let names = BySide::from_fn(|side| cast.seat_general(side, &tables[side]));
    // A name or an id that is faulty or taken has been refused already.
    if cast.seats.iter().all(|seat| !seat.id.is_empty() && !seat.title.en.is_empty()) {
        tables[Side::Second].check_name_differs(&names[Side::Second], &names[Side::First]);
    }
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
    table.number(key, BONUS).unwrap_or(0)
}

fn read_host(table: &Table<'_>, side: Side, name: Name, goal: i32, rules: &Rules, cast: &mut Cast) -> Option<Host> {
    let hardships = read_hardships(table);
    let goal = table.number(GOAL.key, GOAL.range).unwrap_or(goal);
    let fortification = read_fortification(table);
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

fn read_fortification(side: &Table<'_>) -> i32 {
    side.number("fortification", 0..=MOST_BONUS).unwrap_or(0)
}

fn read_hardships(side: &Table<'_>) -> BTreeSet<Hardship> {
    side.list("penalties").into_iter().filter_map(|item| item.accept(Hardship::parse(item.text()?))).collect()
}

fn read_task(task: &Table<'_>) -> Option<Task> {
    let name = task.need("name").and_then(Value::name);
    let cr = task.need("cr").and_then(|cr| cr.number(0..=MOST_LEVEL));
    let steps = task.number("steps", 1..=MOST_STEPS).unwrap_or(1);
    Some(Task { name: name?, cr: cr?, steps })
}

/// A scenario that sets two armies against each other, to play as it is or to add generals and heroes to.
pub fn between(title: &str, coast: bool, armies: &BySide<Army>, hardships: &BySide<BTreeSet<Hardship>>) -> String {
    let names = armies[Side::First].name.as_ref().zip(armies[Side::Second].name.as_ref());
    let are_namesakes = names.is_some_and(|(first, second)| first.shared_with(second).is_some());
    let ids = ["first", "second"];
    let mut taken = ids.map(str::to_owned).to_vec();
    let side = |side: Side| {
        let id = ids[side as usize];
        let numbered =
            |name: &str| format!("{} {}", name.chars().take(LONGEST_NAME - 2).collect::<String>(), side as u8 + 1);
        let name = match armies[side].name.clone() {
            Some(name) if are_namesakes => Name::new(numbered(&name.en), numbered(&name.ru)),
            name => name.unwrap_or_else(|| Name::same(id)),
        };
        let mut army = Army { name: Some(name), ..armies[side].clone() };
        army.retinue = army.retinue.standing();
        army.retinue.tell_apart(&mut taken);
        let penalties: serde_json::Value = hardships[side].iter().map(|hardship| hardship.id()).collect();
        format!("\n[[sides]]\nid = \"{id}\"\npenalties = {penalties}\n{}", army.to_toml_for(id))
    };
    let title = gunbai_core::toml_file::write::quoted(title);
    let sides = Side::BOTH.map(side).concat();
    format!("ruleset = \"d20\"\ntitle = {title}\ncoast = {coast}\n{sides}")
}
