//! Reads an army. Every key of a table is asked for before giving up, so that all faults are found at once.

use std::ops::RangeInclusive;

use gunbai_core::toml_file::{self, Table, Value};
use gunbai_core::{Fault, Faults, Keyword, Name, Ruleset, Side, msg, text};

use super::range::{DAMAGE, ENDURANCE, HOPE, MIGHT, PARRY, RATING, TN};
use crate::{Ability, Army, IconUse, LIGHT, Leader, Numbers, Reach, Rule, Trial, Unit, Weapon, side_id};

pub const MOST_UNITS: u8 = 24;
const MOST_ABILITIES: usize = 64;
/// Of kinds, features, checks or abilities. In play each is looked for in other lists.
const LONGEST_LIST: usize = 64;
pub const MOST_WEAPONS: usize = 4;

/// Reads an army file for a battle with these numbers, and tells whose army it is.
pub fn read_army_file(text: &str, numbers: &Numbers) -> Result<(Side, Army), Faults> {
    toml_file::read(text, |file| match Side::BOTH.map(|side| Some((side, file.get(side_id(side))?))) {
        [Some((side, army)), None] | [None, Some((side, army))] => {
            file.get("ruleset").map(|ruleset| ruleset.choice(&[crate::Ring::ID]));
            Some((side, read_army(&army.table()?, side, numbers)?))
        }
        _ => {
            file.skip_rest();
            file.refuse(Fault::unreadable(msg!("army-file-form")))
        }
    })
}

pub(super) fn read_army(army: &Table<'_>, side: Side, numbers: &Numbers) -> Option<Army> {
    let name = army.need("name").and_then(Value::name);
    let listed = army.table("abilities").map(|table| table.entries()).unwrap_or_default();
    if listed.len() > MOST_ABILITIES {
        army.skip_rest();
        return army.refuse(Fault::unreadable(msg!("too-many-abilities", most = MOST_ABILITIES)));
    }
    let ids: Vec<&str> = listed.iter().map(|&(id, _)| id).collect();
    let folded: Vec<String> = ids.iter().map(|id| text::fold(&text::one_line(id))).collect();
    for (at, (id, ability)) in listed.iter().enumerate() {
        if folded[at].is_empty() || folded[..at].contains(&folded[at]) {
            ability.refuse::<()>(Fault::unreadable(msg!("ability-id", id = *id)));
        }
    }
    let abilities = all(listed.iter().map(|&(id, ability)| read_ability(id, &ability.table()?)));
    let known = abilities.as_deref().unwrap_or_default();
    let leader = army.need("leader").and_then(|leader| read_leader(&leader.table()?, side, &ids, known));
    let units = army.list("units");
    let count = units.len();
    let units = all(units.into_iter().map(|unit| read_unit(&unit.table()?, &ids, numbers)));
    if !(1..=MOST_UNITS.into()).contains(&count) {
        return army.refuse(Fault::illegal(Rule::N1, msg!("army-size", count, most = MOST_UNITS)));
    }
    Some(Army { name: name?, leader: leader?, abilities: abilities?, units: units? })
}

/// Reads every item, even after one has failed.
fn all<T>(items: impl Iterator<Item = Option<T>>) -> Option<Vec<T>> {
    items.collect::<Vec<_>>().into_iter().collect()
}

fn needed(table: &Table<'_>, key: &str, range: RangeInclusive<u8>) -> Option<u8> {
    table.need(key)?.number(range)
}

fn short_list<'a>(table: &Table<'a>, key: &str) -> Vec<Value<'a>> {
    let items = table.list(key);
    let too_long = || Fault::unreadable(msg!("list-too-long", most = LONGEST_LIST));
    items.get(LONGEST_LIST).copied().map_or(Some(items), |extra| extra.refuse(too_long())).unwrap_or_default()
}

/// Kinds or features of the field, which are the Loremaster's own words and match in any letter case.
pub(super) fn tags(table: &Table<'_>, key: &str) -> Vec<String> {
    short_list(table, key).into_iter().filter_map(Value::text).map(|tag| text::fold(tag).trim().to_owned()).collect()
}

fn read_ability(id: &str, table: &Table<'_>) -> Option<Ability> {
    let trials = |key| short_list(table, key).into_iter().filter_map(Value::keyword).collect::<Vec<Trial>>();
    let id = &text::one_line(id);
    let ability = Ability {
        id: id.clone(),
        name: table.get("name").and_then(Value::name).unwrap_or_else(|| Name::same(id)),
        field: tags(table, "field"),
        against: tags(table, "against"),
        advantage: table.flag("advantage").unwrap_or_default(),
        favoured: trials("favoured"),
        ill_favoured: trials("ill_favoured"),
        inspired: trials("inspired"),
    };
    if !ability.advantage && ["favoured", "ill_favoured", "inspired"].iter().all(|key| table.list(key).is_empty()) {
        return table.refuse(Fault::unreadable(msg!("ability-idle", id)).hint(msg!("ability-idle-fix")));
    }
    Some(ability)
}

fn borne(table: &Table<'_>, ids: &[&str]) -> Vec<u8> {
    short_list(table, "abilities").into_iter().filter_map(|id| id.choice(ids)).map(|place| place as u8).collect()
}

fn read_leader(table: &Table<'_>, side: Side, ids: &[&str], known: &[Ability]) -> Option<Leader> {
    let name = table.need("name").and_then(Value::name);
    let battle = needed(table, "battle", RATING);
    let heart = needed(table, "heart", RATING);
    let hope = needed(table, if side == LIGHT { "hope" } else { "hate" }, HOPE);
    let abilities = borne(table, ids);
    if let Some(ability) = abilities.iter().filter_map(|&at| known.get(usize::from(at))).find(|one| one.advantage) {
        return table.refuse(Fault::illegal(Rule::N2, msg!("leader-advantage", id = &ability.id)));
    }
    Some(Leader { name: name?, battle: battle?, heart: heart?, hope: hope?, abilities })
}

fn read_unit(table: &Table<'_>, ids: &[&str], numbers: &Numbers) -> Option<Unit> {
    let name = table.need("name").and_then(Value::name);
    let tn = needed(table, "tn", TN);
    let endurance = needed(table, "endurance", ENDURANCE);
    let weary_at = table.number("weary_at", 0..=endurance.unwrap_or(*ENDURANCE.end())).unwrap_or(0);
    let might = table.number("might", MIGHT).unwrap_or(numbers.might);
    let wounds = table.number("wounds", 0..=might - 1).unwrap_or(0);
    let parry = table.number("parry", PARRY).unwrap_or(0);
    let [armour, tasks] = ["armour", "tasks"].map(|key| table.number(key, RATING).unwrap_or(0));
    let icons = table.keyword("icons").unwrap_or(IconUse::HeavyBlow);
    let kinds = tags(table, "kinds");
    let abilities = borne(table, ids);
    let listed = Reach::ALL.iter().flat_map(|&reach| table.list(reach.id()).into_iter().map(move |one| (reach, one)));
    let weapons = all(listed.map(|(reach, weapon)| read_weapon(&weapon.table()?, reach)))?;
    if !(1..=MOST_WEAPONS).contains(&weapons.len()) {
        let fault = Fault::illegal(Rule::N1, msg!("weapon-count", count = weapons.len(), most = MOST_WEAPONS));
        return table.refuse(fault.hint(msg!("weapon-count-fix")));
    }
    let name = name?;
    let tn = tn?;
    let endurance = endurance?;
    Some(Unit { name, kinds, tn, parry, endurance, weary_at, armour, might, wounds, tasks, icons, abilities, weapons })
}

fn read_weapon(table: &Table<'_>, reach: Reach) -> Option<Weapon> {
    let name = table.need("name").and_then(Value::name);
    let rating = needed(table, "rating", RATING);
    let damage = needed(table, "damage", DAMAGE);
    let injury = needed(table, "injury", TN);
    Some(Weapon { name: name?, reach, rating: rating?, damage: damage?, injury: injury? })
}
