//! What a referee may override, described so that one form and one command serve every game.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::{Fault, Keyword, Message, Name, Side, msg, text};

/// A unit, a character, or the totals of a side or of the battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Subject {
    /// What `gunbai override` takes. It is stored, so it never changes.
    pub id: String,
    pub name: Name,
    pub side: Option<Side>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub id: &'static str,
    pub title: Message,
    pub value: Value,
    pub range: Range,
}

/// What a field may be set to.
#[derive(Clone, Debug, PartialEq)]
pub enum Range {
    Numbers(RangeInclusive<i32>),
    Flag,
    /// Shared, since every unit may be offered every cell.
    Choices(Rc<[Choice]>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub id: String,
    pub title: Message,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Value {
    Number(i32),
    Flag(bool),
    Choice(String),
}

/// The new values of some fields of one subject. Each is in its field's range, and differs from the old one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Changes(pub BTreeMap<String, Value>);

impl Subject {
    pub fn field(&self, id: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.id == id)
    }
}

impl Choice {
    /// A choice that is called `{family}-{id}`.
    pub fn of(family: &str, keyword: impl Keyword) -> Choice {
        Choice { id: keyword.id().to_owned(), title: Message::of(family, keyword) }
    }

    /// A choice that is called by a name from the scenario.
    pub fn named(id: impl ToString, name: &Name) -> Choice {
        Choice { id: id.to_string(), title: msg!("override-name", name = name) }
    }
}

/// A field is called `override-field-ID` in its game's words.
impl Field {
    fn new(key: impl Keyword, value: Value, range: Range) -> Field {
        Field { id: key.id(), title: Message::of("override-field", key), value, range }
    }

    pub fn number(key: impl Keyword, value: impl Into<i32>, range: RangeInclusive<i32>) -> Field {
        Field::new(key, Value::Number(value.into()), Range::Numbers(range))
    }

    pub fn flag(key: impl Keyword, value: bool) -> Field {
        Field::new(key, Value::Flag(value), Range::Flag)
    }

    pub fn choice(key: impl Keyword, value: impl ToString, choices: impl Into<Rc<[Choice]>>) -> Field {
        Field::new(key, Value::Choice(value.to_string()), Range::Choices(choices.into()))
    }

    /// A choice among all the variants of a keyword.
    pub fn keyword<K: Keyword>(key: impl Keyword, family: &str, value: K) -> Field {
        Field::choice(key, value.id(), K::ALL.iter().map(|&one| Choice::of(family, one)).collect::<Vec<_>>())
    }

    /// Reads a value that this field may take.
    pub fn read(&self, typed: &str) -> Result<Value, Fault> {
        let spelling = |word: &str| -> String {
            let word = text::fold(word.trim().trim_start_matches(['#', '№'])).replace('−', "-");
            word.chars().map(|letter| text::latin_twin(letter).unwrap_or(letter)).collect()
        };
        let is = |known: &str| spelling(known) == spelling(typed);
        let (value, hint) = match &self.range {
            Range::Numbers(range) => (
                spelling(typed).parse().ok().filter(|number| range.contains(number)).map(Value::Number),
                Some(msg!("override-want-number", least = *range.start(), most = *range.end())),
            ),
            Range::Flag => {
                let spellings = [(true, ["yes", "да", "true"]), (false, ["no", "нет", "false"])];
                let found = spellings.into_iter().find(|(_, words)| words.iter().copied().any(is));
                (found.map(|(flag, _)| Value::Flag(flag)), Some(msg!("one-of", words = "yes, no")))
            }
            Range::Choices(choices) => (
                choices.iter().find(|choice| is(&choice.id)).map(|choice| Value::Choice(choice.id.clone())),
                Some(msg!("one-of", words = self.range.to_string())),
            ),
        };
        let typed: String = typed.chars().take(40).collect();
        let fault = msg!("override-bad-value", field = self.title.clone(), value = typed);
        value.ok_or_else(|| Fault::refused(fault).hint(hint))
    }
}

/// As it is typed.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Flag(flag) => f.write_str(if *flag { "yes" } else { "no" }),
            Value::Choice(id) => f.write_str(id),
        }
    }
}

/// What may be typed, with the middle of a long list left out.
impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Range::Numbers(range) => write!(f, "{}…{}", range.start(), range.end()),
            Range::Flag => f.write_str("yes, no"),
            Range::Choices(choices) => match choices.iter().map(|choice| choice.id.as_str()).collect::<Vec<_>>() {
                ids if ids.len() > 16 => write!(f, "{}…{}", ids[..5].join(", "), ids[ids.len() - 1]),
                ids => f.write_str(&ids.join(", ")),
            },
        }
    }
}

impl Changes {
    pub fn has(&self, key: impl Keyword) -> bool {
        self.0.contains_key(key.id())
    }

    pub fn number<T: TryFrom<i32>>(&self, key: impl Keyword) -> Option<T> {
        match self.0.get(key.id())? {
            Value::Number(number) => T::try_from(*number).ok(),
            _ => None,
        }
    }

    /// Sets `place` to the field's new number, if it has one.
    pub fn set<T: TryFrom<i32>>(&self, key: impl Keyword, place: &mut T) {
        if let Some(number) = self.number(key) {
            *place = number;
        }
    }

    pub fn flag(&self, key: impl Keyword) -> Option<bool> {
        match self.0.get(key.id())? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn choice(&self, key: impl Keyword) -> Option<&str> {
        match self.0.get(key.id())? {
            Value::Choice(id) => Some(id),
            _ => None,
        }
    }

    pub fn keyword<K: Keyword>(&self, key: impl Keyword) -> Option<K> {
        K::from_id(self.choice(key)?)
    }
}
