//! What differs from the defaults, in words.

use super::{Kind, Setting};
use crate::figures::capital;
use crate::{Table, Words, say};

/// Stands by whatever a house rule has changed.
pub const MARK: char = '★';

/// A changed setting, or all the changes to one line of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub rule: &'static str,
    pub text: String,
}

pub fn changes<'a>(words: &Words, settings: impl IntoIterator<Item = &'a Setting>) -> Vec<Change> {
    let changed: Vec<&Setting> = settings.into_iter().filter(|setting| setting.is_changed()).collect();
    let share_a_line = |one: &&Setting, next: &&Setting| one.line.is_some() && table_of(one) == table_of(next);
    changed.chunk_by(share_a_line).map(|line| Change { rule: line[0].rule, text: tell_line(words, line) }).collect()
}

fn table_of(setting: &Setting) -> &[String] {
    setting.path.split_last().map_or(&[], |(_, table)| table)
}

fn tell_line(words: &Words, settings: &[&Setting]) -> String {
    let is_added = settings[0].default.is_none();
    let told = settings.iter().filter(|setting| !is_added || setting.kind != Kind::Name);
    let values = told.map(|setting| tell(words, setting)).collect::<Vec<_>>().join("; ");
    match settings[0].line.as_ref().map(|line| capital(&words.say(line))) {
        Some(line) if is_added => say!(words, "house-added-line", line = line, values = values),
        Some(line) => say!(words, "house-line", line = line, values = values),
        None => capital(&values),
    }
}

fn tell(words: &Words, setting: &Setting) -> String {
    let (title, value) = (words.say(&setting.title), setting.spell(words, &setting.value));
    match (&setting.kind, &setting.default) {
        _ if setting.is_option() => title,
        (Kind::Rows(_), _) => say!(words, "house-own-table", title = title),
        (_, None) => say!(words, "house-added", title = title, value = value),
        (_, Some(usual)) => {
            say!(words, "house-changed", title = title, value = value, usual = setting.spell(words, usual))
        }
    }
}

/// The table with a mark in each cell that is not as in `usual`. A row is known by its first cell.
pub fn marked(mut table: Table, usual: &Table) -> Table {
    for row in &mut table.rows {
        let twin = usual.rows.iter().find(|twin| twin.first() == row.first());
        for (column, cell) in row.iter_mut().enumerate() {
            if twin.map_or(column == 0, |twin| twin.get(column) != Some(cell)) {
                *cell = format!("{cell}\u{a0}{MARK}");
            }
        }
    }
    table
}
