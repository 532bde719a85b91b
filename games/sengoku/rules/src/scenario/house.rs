//! Reads house rules: changed numbers, options, unit types and weather.

use std::ops::RangeInclusive;

use gunbai_core::toml_file::{Table, Value};
use gunbai_core::{Fault, Keyword, Name, msg};

use super::Stat;
use crate::Rule;
use crate::price::MOST_PRICE;
use crate::set::Set;
use crate::tables::{Cost, Halves, MOST_HALVES, Number, Reading, Tables, UnitType};
use crate::unit::Stats;
use crate::weather::{Season, Weather};

pub const MOST_FIGURES: u8 = 99;
/// The most that skill, equipment, morale, discipline or a character's value can be.
pub const MOST_VALUE: u8 = 20;
/// What a weather may add to a shot.
pub const SKY_MODIFIERS: RangeInclusive<i8> = -4..=4;
pub const MOST_TYPES: usize = 100;

pub fn read(scenario: &Table<'_>) -> Tables {
    let mut tables = Tables::default();
    tables.options = scenario.get("options").and_then(read_options).unwrap_or_default();
    read_types(&mut tables, scenario);
    let Some(house) = scenario.table("house") else { return tables };
    for &number in Number::ALL {
        house.change(number.id(), number.range(), &mut tables[number]);
    }
    let [tired, exhausted] = [Number::TiredAt, Number::ExhaustedAt].map(|number| (number.id(), tables[number]));
    house.check_order(Rule::T3, tired, exhausted);
    if let Some(costs) = house.table("movement") {
        for &cost in Cost::ALL {
            tables[cost] =
                costs.get(cost.id()).and_then(|value| points(value, *cost.range().start())).unwrap_or(tables[cost]);
        }
    }
    if let Some(weathers) = house.table("weather") {
        for (&weather, table) in
            Weather::ALL.iter().filter_map(|weather| Some((weather, weathers.table(weather.id())?)))
        {
            let sky = &mut tables[weather];
            table.change("efficiency", SKY_MODIFIERS, &mut sky.efficiency);
            table.change("damage", SKY_MODIFIERS, &mut sky.damage);
            sky.murky = table.flag("murky").unwrap_or(sky.murky);
            sky.drenching = table.flag("drenching").unwrap_or(sky.drenching);
        }
    }
    if let Some(climates) = house.table("climate") {
        for (&season, value) in Season::ALL.iter().filter_map(|season| Some((season, climates.get(season.id())?))) {
            let rows: Option<Vec<Weather>> = value.list().into_iter().map(Value::keyword).collect();
            let six = |rows: Vec<Weather>| {
                value.accept(rows.try_into().map_err(|_| Fault::unreadable(msg!("scenario-climate-form"))))
            };
            tables.climates[season as usize] = rows.and_then(six).unwrap_or(tables.climate(season));
        }
    }
    tables
}

pub fn read_types(tables: &mut Tables, scenario: &Table<'_>) {
    let types = scenario.table("types").map(|types| types.entries()).unwrap_or_default();
    let read: Vec<_> = types.into_iter().filter_map(|(id, value)| read_type(tables, id, value)).collect();
    // Only now, since two may exchange their names.
    for (at, (index, table)) in read.iter().enumerate() {
        let is_checked = |other: usize| read[at..].iter().all(|&(later, _)| later != other);
        for other in (0..tables.types.len()).filter(|&other| is_checked(other)) {
            table.check_name_differs(&tables.types[*index].name, &tables.types[other].name);
        }
    }
}

/// A list of those in force, or a table of flags as the other games have.
fn read_options(options: Value<'_>) -> Option<Set<Reading>> {
    if !options.is_table() {
        return Some(Set::of(options.list().into_iter().filter_map(Value::keyword)));
    }
    let flags = options.table()?;
    Some(Set::of(Reading::ALL.iter().copied().filter(|option| flags.flag(option.id()) == Some(true))))
}

/// Changes a type, or adds one, which may start `like` another (§U5). It gives the type's place, and its table.
fn read_type<'a>(tables: &mut Tables, id: &str, value: Value<'a>) -> Option<(usize, Table<'a>)> {
    let table = value.table()?;
    let id = &*gunbai_core::text::one_line(id);
    let known = tables.types.iter().position(|kind| kind.id.eq_ignore_ascii_case(id));
    let ids: Vec<&str> = tables.types.iter().map(|kind| kind.id.as_str()).collect();
    let mut kind = match table.get("like").and_then(|like| like.choice(&ids)).or(known) {
        Some(index) => tables.types[index].clone(),
        None => {
            for stat in Stat::ALL.iter().filter(|stat| stat.is_needed()) {
                table.need(stat.id());
            }
            UnitType { id: String::new(), name: Name::default(), figures: 1, stats: Stats::default(), price: None }
        }
    };
    kind.id = known.map_or(id, |index| ids[index]).to_owned();
    let usual_name = || known.map_or_else(|| Name::same(id), |index| tables.types[index].name.clone());
    kind.name = table.get("name").and_then(Value::name).unwrap_or_else(usual_name);
    read_values(&table, Stat::ALL, &mut kind.figures, &mut kind.stats);
    kind.price = table.number("price", 1..=MOST_PRICE).or(kind.price);
    if let Some(rules) = table.get("rules") {
        kind.stats.specials = Set::of(rules.list().into_iter().filter_map(Value::keyword));
    }
    match known {
        Some(index) => tables.types[index] = kind,
        None if tables.types.len() < MOST_TYPES => tables.types.push(kind),
        None => value.refuse(Fault::unreadable(msg!("scenario-too-many", most = MOST_TYPES)))?,
    }
    Some((known.unwrap_or(tables.types.len() - 1), table))
}

pub fn read_values(table: &Table<'_>, which: &[Stat], figures: &mut u8, stats: &mut Stats) {
    for &stat in which {
        let Some(value) = table.get(stat.id()) else { continue };
        let read = if stat.is_movement() { points(value, *stat.range().start()) } else { value.number(stat.range()) };
        let slot = stat.slot(figures, stats);
        *slot = read.unwrap_or(*slot);
    }
}

/// Movement points, which come in halves.
fn points(value: Value<'_>, least: Halves) -> Option<Halves> {
    let typed = value.typed().trim_matches(['"', '\'']).replace(',', ".").parse::<f32>().ok();
    let halves = typed.and_then(|points| (least..=MOST_HALVES).find(|&halves| f32::from(halves) == 2.0 * points));
    let range = msg!(
        "scenario-points-form",
        least = crate::notation::points(least),
        most = crate::notation::points(MOST_HALVES)
    );
    halves.or_else(|| value.refuse(Fault::unreadable(range)))
}
