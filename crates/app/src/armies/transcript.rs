//! A character sheet from elsewhere, as an entry of an army or a scenario, with what was read and what was estimated.

use std::ops::RangeInclusive;

use gunbai_core::toml_file::LONGEST_NAME;
use gunbai_core::{Fault, Faults, Message, Side, msg, text};
use gunbai_report::{Block, Document, Table, Words, say};
use serde_json::Value;

use super::{Armies, Ids};
use crate::editor::{self, Node, ScenarioDocument};
use crate::{Game, Games};

/// In bytes. An actor's file holds the whole text of each of its spells and items.
pub const LARGEST_SHEET: usize = 16 * 1024 * 1024;
/// In bytes, for a pasted stat block.
const LONGEST_BLOCK: usize = 64 * 1024;

/// A sheet as it was given.
pub enum CharacterSource {
    /// An actor that Foundry exported.
    Actor(Value),
    /// A stat block.
    Text(String),
}

impl CharacterSource {
    pub fn read(source: &str) -> Result<CharacterSource, Fault> {
        text::check_length(source, LARGEST_SHEET)?;
        text::check_is_text(source)?;
        let source = source.trim_start_matches('\u{feff}').trim();
        if !source.starts_with('{') {
            text::check_length(source, LONGEST_BLOCK)?;
            return Ok(CharacterSource::Text(text::visible(source)));
        }
        let damaged = |error: serde_json::Error| Fault::unreadable(msg!("hero-not-json", line = error.line()));
        serde_json::from_str(source).map(CharacterSource::Actor).map_err(damaged)
    }
}

/// The game's own part of a Foundry actor or item, which old files call `data`.
pub fn system(document: &Value) -> &Value {
    document.get("system").unwrap_or(&document["data"])
}

/// A whole number of a Foundry file, which may stand alone, in quotes or under `value`.
pub fn whole(value: &Value) -> Option<i32> {
    let number = match value.get("value").unwrap_or(value) {
        Value::String(typed) => typed.trim().parse().ok(),
        other => other.as_f64(),
    };
    // Sums and products of such numbers cannot overflow.
    number.filter(|number| number.abs() <= 9_999.0).map(|number| number.floor() as i32)
}

/// A stat block as folded words, numbers with their signs, and other signs.
pub fn tokens(block: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    let mut last = ' ';
    for sign in text::fold(block).chars() {
        let goes_on = match sign {
            '0'..='9' => matches!(last, '0'..='9' | '+' | '-'),
            _ => sign.is_alphabetic() && last.is_alphabetic(),
        };
        match tokens.last_mut() {
            Some(token) if goes_on => token.push(sign),
            _ if " *_:=|".contains(sign) => {}
            _ => tokens.push(sign.to_string()),
        }
        last = sign;
    }
    tokens
}

/// What follows a label, if the tokens start with one of these, which stand between `|`.
pub fn after_label<'t>(tokens: &'t [String], labels: &str) -> Option<&'t [String]> {
    labels.split('|').find_map(|label| {
        let length = label.split(' ').count();
        tokens.get(..length).filter(|start| start.iter().eq(label.split(' '))).map(|_| &tokens[length..])
    })
}

/// A token's number, if it is small enough to be a character's.
pub fn small(token: &str) -> Option<i32> {
    token.parse::<i16>().ok().map(i32::from)
}

/// A value, and how it was come by.
#[derive(Clone)]
pub enum Found {
    Read(i32),
    /// The message says from what.
    Estimated(i32, Message),
}

impl Found {
    pub fn or(read: Option<i32>, estimate: i32, basis: Message) -> Found {
        read.map_or(Found::Estimated(estimate, basis), Found::Read)
    }

    pub fn value(&self) -> i32 {
        match *self {
            Found::Read(value) | Found::Estimated(value, _) => value,
        }
    }
}

pub struct Fact {
    pub title: Message,
    pub value: i32,
    /// From what it was estimated, unless it was read.
    pub estimate: Option<Message>,
}

/// A character in one of the parts that they could play.
pub struct Transcript {
    /// The key of a side that it goes under. Its title is the message `hero-role-KEY`.
    pub role: &'static str,
    /// Whether that key has a list of such entries.
    pub is_listed: bool,
    pub name: String,
    pub entry: editor::Table,
    pub facts: Vec<Fact>,
}

impl Transcript {
    /// With no name it is given `nameless`.
    pub fn new(role: &'static str, is_listed: bool, name: &str, nameless: &str) -> Transcript {
        let name = text::one_line(name);
        let name: String =
            name.trim_start_matches(|sign: char| !sign.is_alphabetic()).chars().take(LONGEST_NAME).collect();
        let name = name.trim_end_matches(|sign: char| !sign.is_alphanumeric() && sign != ')');
        let name = if name.is_empty() { nameless } else { name }.to_owned();
        let entry = editor::Table::default().with("name", Node::Text(name.clone()));
        Transcript { role, is_listed, name, entry, facts: Vec::new() }
    }

    /// Notes a fact, and gives its value for the entry. One that is out of range becomes an estimate.
    pub fn note<T: Copy + Into<i32>>(&mut self, title: Message, found: &Found, range: RangeInclusive<T>) -> Node {
        let value = found.value().clamp((*range.start()).into(), (*range.end()).into());
        let estimate = match found {
            _ if value != found.value() => Some(msg!("hero-out-of-range", found = found.value())),
            Found::Read(_) => None,
            Found::Estimated(_, basis) => Some(basis.clone()),
        };
        self.facts.push(Fact { title, value, estimate });
        Node::Number(value.into())
    }

    /// The same, for a key of the entry itself, whose title is the message `hero-key-KEY`.
    pub fn set<T: Copy + Into<i32>>(&mut self, key: &str, found: &Found, range: RangeInclusive<T>) {
        let value = self.note(Message::new(format!("hero-key-{key}")), found, range);
        self.entry.set(key, value);
    }

    pub fn role_title(&self, words: &Words) -> String {
        words.say(&Message::new(format!("hero-role-{}", self.role)))
    }

    /// What to confirm, without a title.
    pub fn document(&self, words: &Words) -> Document {
        let row = |fact: &Fact| {
            let source = match &fact.estimate {
                Some(basis) => say!(words, "hero-estimated", basis = basis.clone()),
                None => say!(words, "hero-read"),
            };
            vec![words.say(&fact.title), fact.value.to_string(), source]
        };
        let header = vec![String::new(), say!(words, "hero-value"), say!(words, "hero-source")];
        Block::Table(Table { header, rows: self.facts.iter().map(row).collect() }).into()
    }

    /// The entry under its key, as a side of a scenario or an army file has it.
    pub fn toml(&self) -> String {
        let mut side = editor::Table::default();
        self.put(&mut side);
        ScenarioDocument::from(side).write()
    }

    fn put(&self, side: &mut editor::Table) {
        let entry = Node::Table(self.entry.clone());
        match side.get_mut(self.role) {
            _ if !self.is_listed => side.set(self.role, entry),
            Some(Node::List(listed)) => listed.push(entry),
            Some(lone) => *lone = Node::List(vec![lone.clone(), entry]),
            None => side.set(self.role, Node::List(vec![entry])),
        }
    }

    /// An army file of TOML with this entry added.
    pub fn added_to(&self, armies: &dyn Armies, file: &str) -> Result<String, Faults> {
        let mut file = ScenarioDocument::read(file)?;
        let has_units = |table: &editor::Table| table.0.iter().any(|(key, _)| key == "units");
        let inner = file.document.0.iter_mut().find_map(|(_, value)| match value {
            Node::Table(table) if has_units(table) => Some(table),
            _ => None,
        });
        match inner {
            Some(side) => self.put(side),
            None => self.put(&mut file.document),
        }
        let text = file.write();
        armies.read(&text, &mut Ids::default()).map_err(super::army::unplaced)?;
        Ok(text)
    }
}

impl Games {
    /// The game that a sheet is for, and each part that its character could play on `side`. The first is the likeliest.
    pub fn transcribe(
        self,
        words: &Words,
        sheet: &str,
        side: Option<Side>,
    ) -> Result<(&'static dyn Game, Vec<Transcript>), Fault> {
        let source = CharacterSource::read(sheet)?;
        let read = |&game: &&'static dyn Game| {
            let parts = game.armies(game.rulebook()).ok()?.transcribe(words.lang(), &source, side);
            (!parts.is_empty()).then_some((game, parts))
        };
        let unknown = || Fault::unreadable(msg!("hero-unknown")).hint(msg!("hero-unknown-hint"));
        self.iter().find_map(read).ok_or_else(unknown)
    }
}
