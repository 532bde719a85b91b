//! A scenario's changes to the tables.

use std::collections::BTreeMap;

use gunbai_core::sheet::{Table, Value};
use gunbai_core::{Fault, Keyword, msg, text};

use crate::character::Place;
use crate::tables::{Fortune, Gear, LeadRow, SizeRow, Stakes, Tables, Tactics, ValourRow};

pub fn amend(tables: &mut Tables, house: &Table<'_>) {
    tables.numbers.amend(house);
    amend_each(house, "modifiers", &mut tables.gear, Gear::amend);
    amend_each(house, "strategies", &mut tables.strategies, Tactics::amend);
    amend_each(house, "opportunities", &mut tables.opportunities, Stakes::amend);
    replace_rows(house, "valour", &mut tables.valour, read_valour, |row| row.from);
    replace_rows(house, "size", &mut tables.size, read_size, |row| row.percent as i32);
    replace_rows(house, "leads", &mut tables.leads, read_lead, |row| row.lead);
    if let Some(leads) = house.get("leads").filter(|_| tables.leads[0].lead != 0) {
        leads.refuse::<()>(Fault::unreadable(msg!("leads-start-at-zero")));
    }
}

fn amend_each<K: Keyword + Ord, T: Default>(
    house: &Table<'_>,
    key: &str,
    all: &mut BTreeMap<K, T>,
    amend: fn(&mut T, &Table<'_>),
) {
    let Some(changes) = house.table(key) else { return };
    for &kind in K::ALL {
        if let Some(change) = changes.table(kind.id()) {
            amend(all.entry(kind).or_default(), &change);
        }
    }
}

/// A table of rows is replaced whole.
fn replace_rows<T>(
    house: &Table<'_>,
    key: &str,
    rows: &mut Vec<T>,
    read: fn(&Table<'_>) -> Option<T>,
    order: fn(&T) -> i32,
) {
    let Some(list) = house.get(key) else { return };
    let read: Vec<Option<T>> = list.list().into_iter().map(|row| read(&row.table()?)).collect();
    match read.into_iter().collect::<Option<Vec<T>>>() {
        Some(new) if !new.is_empty() && new.is_sorted_by(|one, next| order(one) < order(next)) => *rows = new,
        Some(_) => drop(list.refuse::<()>(Fault::unreadable(msg!("rows-must-rise")))),
        None => {}
    }
}

fn need(row: &Table<'_>, key: &str, least: i32, most: i32) -> Option<i32> {
    row.need(key)?.number(least..=most)
}

fn read_size(row: &Table<'_>) -> Option<SizeRow> {
    let (percent, bonus) = (need(row, "percent", 101, 100_000), need(row, "bonus", 0, 100));
    Some(SizeRow { percent: percent?.unsigned_abs(), bonus: bonus? })
}

fn read_lead(row: &Table<'_>) -> Option<LeadRow> {
    let [lead, winner, loser, position] =
        ["lead", "winner_losses", "loser_losses", "position"].map(|key| need(row, key, 0, 100));
    Some(LeadRow { lead: lead?, winner_losses: winner?, loser_losses: loser?, position: position? })
}

fn read_valour(row: &Table<'_>) -> Option<ValourRow> {
    let from = need(row, "from", -100, 100);
    let [vanguard, front, rear] =
        [Place::Vanguard, Place::Front, Place::Rear].map(|place| read_fortune(&row.need(place.id())?.table()?));
    Some(ValourRow { from: from?, places: [vanguard?, front?, rear?] })
}

fn read_fortune(cell: &Table<'_>) -> Option<Fortune> {
    let valour = cell.number("valour", 0..=100).unwrap_or(0);
    let (dice, sides) = cell.get("damage").map_or(Some((0, 1)), read_dice)?;
    Some(Fortune { dice, sides, valour })
}

fn read_dice(value: Value<'_>) -> Option<(u8, u8)> {
    let typed = text::fold(value.text()?);
    let dice = typed.split_once(['d', 'д', 'к']).and_then(|(count, sides)| count.parse().ok().zip(sides.parse().ok()));
    value.accept(
        dice.filter(|dice| matches!(dice, (1..=20, 2..=100))).ok_or_else(|| Fault::unreadable(msg!("want-dice"))),
    )
}
