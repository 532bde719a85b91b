//! One thing that a scenario may change.

use std::ops::RangeInclusive;

use gunbai_core::{Keyword, Message};
use serde_json::Value;

use crate::figures::capital;
use crate::{Words, say};

#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    /// Its keys, from the top of a scenario file. A table of flags on the way may be written there as a list of those
    /// that are true, as Sengoku's `options` may.
    pub path: Vec<String>,
    pub rule: &'static str,
    /// Other rules whose text gives its default.
    pub echoes: Vec<&'static str>,
    /// The line of a table that it stands in, such as a unit type.
    pub line: Option<Message>,
    pub title: Message,
    pub kind: Kind,
    /// Values are as a file writes them.
    pub value: Value,
    /// None, in a line that the scenario added.
    pub default: Option<Value>,
    /// A file may set it, but no rule reads it.
    pub idle: bool,
}

/// The values that a setting may take.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Whole(RangeInclusive<i64>),
    /// In steps of 0.5.
    Halves(RangeInclusive<f64>),
    Flag,
    /// Text, or a table of `en` and `ru`.
    Name,
    /// Text such as `2d6`.
    Dice,
    /// A list of any of these.
    Set(Vec<Word>),
    /// A list with one of these for each face of a die.
    Faces(u8, Vec<Word>),
    /// A table that is replaced whole. Its first column must rise.
    Rows(Vec<Column>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    pub id: &'static str,
    pub title: Message,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    /// A row must have the first of these keys, and may leave out a second.
    pub path: Vec<&'static str>,
    pub title: Message,
    pub kind: Kind,
}

impl Kind {
    pub fn whole<T: Copy + Into<i64>>(range: RangeInclusive<T>) -> Kind {
        Kind::Whole((*range.start()).into()..=(*range.end()).into())
    }
}

impl Word {
    /// Every `K`, titled by the message `{family}-{id}`.
    pub fn all<K: Keyword>(family: &str) -> Vec<Word> {
        K::ALL.iter().map(|&word| Word { id: word.id(), title: Message::of(family, word) }).collect()
    }
}

impl Setting {
    pub fn new(path: &[&str], rule: impl Keyword, title: Message, kind: Kind, value: impl Into<Value>) -> Setting {
        let (path, rule, value) = (path.iter().map(|&key| key.to_owned()).collect(), rule.id(), value.into());
        Setting { path, rule, echoes: Vec::new(), line: None, title, kind, value, default: None, idle: false }
    }

    #[must_use]
    pub fn in_line(self, line: Message) -> Setting {
        Setting { line: Some(line), ..self }
    }

    #[must_use]
    pub fn echoed(self, rules: &[impl Keyword]) -> Setting {
        Setting { echoes: rules.iter().map(|rule| rule.id()).collect(), ..self }
    }

    /// `house.movement.step`
    pub fn key(&self) -> String {
        self.path.join(".")
    }

    pub fn is_changed(&self) -> bool {
        self.default.as_ref() != Some(&self.value)
    }

    /// Whether it switches a ruling to its other reading.
    pub fn is_option(&self) -> bool {
        self.kind == Kind::Flag && self.line.is_none()
    }

    /// Its title, after its line's: `Ashigaru spears: Figures`.
    pub fn label(&self, words: &Words) -> String {
        let title = capital(&words.say(&self.title));
        match &self.line {
            Some(line) => format!("{}: {title}", capital(&words.say(line))),
            None => title,
        }
    }

    /// One of its values, as people read it.
    pub fn spell(&self, words: &Words, value: &Value) -> String {
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        match &self.kind {
            Kind::Whole(_) | Kind::Halves(_) => words.decimal(value.as_f64().unwrap_or_default(), 1),
            Kind::Flag => say!(words, "house-flag", flag = *value == true),
            Kind::Name => value[words.lang().id()].as_str().unwrap_or_default().to_owned(),
            Kind::Dice => value.as_str().unwrap_or_default().to_owned(),
            Kind::Set(_) if items.is_empty() => say!(words, "house-none"),
            Kind::Set(known) | Kind::Faces(_, known) => {
                let titles = items.iter().filter_map(|id| known.iter().find(|word| id == word.id));
                titles.map(|word| words.say(&word.title)).collect::<Vec<_>>().join(", ")
            }
            Kind::Rows(_) => say!(words, "house-rows", rows = items.len()),
        }
    }
}
