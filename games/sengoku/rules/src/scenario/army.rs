//! Reads a side's units and characters.

use gunbai_core::toml_file::{Table, Value};
use gunbai_core::{Fault, msg};

use super::Stat;
use super::house::{MOST_VALUE, read_values};
use crate::Rule;
use crate::budget::{BUDGETS, Budget, USUAL_BUDGET};
use crate::campaign::MOST_EXPERIENCE;
use crate::character::Character;
use crate::setup::{Army, Listed};
use crate::tables::{Tables, UnitType};

/// Both armies' labels fit in a byte.
pub const MOST_UNITS: u8 = 125;
pub const MOST_CHARACTERS: usize = 12;
/// In place of a list of units (§Y6).
pub const CHOSEN: &str = "chosen";

pub fn read(side: &Table<'_>, tables: &Tables) -> Option<Army> {
    let mut characters: Vec<Character> = Vec::new();
    for value in side.list("characters") {
        let Some(character) = read_character(value) else { continue };
        let is_namesake = |other: &Character| other.is_namesake(&character);
        let fault = match () {
            () if characters.len() == MOST_CHARACTERS => {
                Fault::unreadable(msg!("scenario-too-many", most = MOST_CHARACTERS))
            }
            () if characters.iter().any(is_namesake) || !character.name.spellings().into_iter().all(is_typeable) => {
                Fault::unreadable(msg!("scenario-character-name", name = &character.name))
            }
            () if character.commander
                && (character.deputy.is_some() || characters.iter().any(|other| other.commander)) =>
            {
                Fault::illegal(Rule::C1, msg!("scenario-one-commander"))
            }
            () => {
                characters.push(character);
                continue;
            }
        };
        value.refuse::<()>(fault);
    }
    let unpaid = side.flag("unpaid").unwrap_or(false);
    let list = side.need("units")?;
    if list.is_text() && list.text().is_some_and(|word| word.eq_ignore_ascii_case(CHOSEN)) {
        let units = (0..tables.types.len() as u8).map(|kind| Listed::usual(tables, kind)).collect();
        return Some(Army { units, characters, unpaid, chosen: true });
    }
    let lines: Vec<Option<(Listed, usize)>> = list.list().into_iter().map(|value| read_units(value, tables)).collect();
    let lines: Vec<(Listed, usize)> = lines.into_iter().collect::<Option<_>>()?;
    if !(1..=usize::from(MOST_UNITS)).contains(&lines.iter().map(|(_, count)| count).sum()) {
        return list.refuse(Fault::unreadable(msg!("scenario-army-size", most = MOST_UNITS)));
    }
    let units = lines.into_iter().flat_map(|(unit, count)| vec![unit; count]).collect();
    Some(Army { units, characters, unpaid, chosen: false })
}

/// §Y4. A side that chooses has the usual budget unless it is given another, and a listed one only what it is given.
pub fn read_budget(side: &Table<'_>, tables: &Tables, chooses: bool) -> Option<Budget> {
    let total = side.number("budget", BUDGETS);
    let limits = side.table("limits").map(|limits| {
        let limit = |(kind, place): (&UnitType, u8)| Some((place, limits.number(&kind.id, 0..=MOST_UNITS)?));
        tables.types.iter().zip(0..).filter_map(limit).collect::<Vec<_>>()
    });
    let total = total.or(chooses.then_some(USUAL_BUDGET)).or(limits.as_ref().map(|_| *BUDGETS.end()))?;
    Some(Budget { total, limits: limits.unwrap_or_default() })
}

/// Orders name a character by words, so the name must be nothing else.
pub fn is_typeable(name: &str) -> bool {
    let lines = gunbai_core::notation::lines(name).unwrap_or_default();
    let mut tokens = lines.iter().flat_map(|line| &line.tokens).peekable();
    let starts_well = tokens.peek().is_some_and(|first| first.text.starts_with(char::is_alphabetic));
    starts_well && tokens.all(|token| token.is_word() || matches!(token.text.as_str(), "-" | "." | "," | "(" | ")"))
}

/// A type's id alone, or a table with the type and whatever differs. It gives the unit, and how many there are of it.
fn read_units(value: Value<'_>, tables: &Tables) -> Option<(Listed, usize)> {
    let ids: Vec<&str> = tables.types.iter().map(|kind| kind.id.as_str()).collect();
    let listed = |index: usize| Listed::usual(tables, index as u8);
    if value.is_text() {
        return Some((listed(value.choice(&ids)?), 1));
    }
    let table = value.table()?;
    let kind = table.need("type").and_then(|kind| kind.choice(&ids));
    let mut unit = listed(kind.unwrap_or(0));
    unit.name = table.get("name").and_then(Value::name);
    read_values(&table, &Stat::OF_UNIT, &mut unit.figures, &mut unit.stats);
    table.change("fatigue", 0..=MOST_VALUE, &mut unit.fatigue);
    table.change("experience", 0..=MOST_EXPERIENCE, &mut unit.experience);
    unit.unhorsed = table.flag("unhorsed").unwrap_or(false) && unit.stats.gallop > 0;
    let count = table.number("count", 1..=MOST_UNITS).unwrap_or(1);
    kind.map(|_| (unit, count.into()))
}

fn read_character(value: Value<'_>) -> Option<Character> {
    let table = value.table()?;
    let number = |key| table.number(key, 0..=MOST_VALUE).unwrap_or(0);
    let flag = |key| table.flag(key).unwrap_or(false);
    let commander = flag("commander");
    let deputy = flag("deputy");
    let penalty = table.number("penalty", 0..=MOST_VALUE);
    let character = Character {
        war: number("war"),
        calm: number("calm"),
        passion: number("passion"),
        management: number("management"),
        charisma: number("charisma"),
        commander,
        player: table.flag("player").unwrap_or(commander),
        adviser: flag("adviser"),
        deputy: penalty.or(deputy.then_some(0)),
        standard_bearer: flag("standard_bearer"),
        name: table.need("name")?.name()?,
    };
    Some(character)
}
