//! Things to say, as data. The report crate turns them into sentences.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::keywords;

keywords! {
    pub enum Lang { En = "en", Ru = "ru" }
}

impl Lang {
    pub fn pick<T>(self, en: T, ru: T) -> T {
        match self {
            Lang::En => en,
            Lang::Ru => ru,
        }
    }
}

/// A name from a scenario, in one language or both.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    pub en: String,
    pub ru: String,
}

impl Name {
    pub fn new(en: impl Into<String>, ru: impl Into<String>) -> Name {
        Name { en: en.into(), ru: ru.into() }
    }

    pub fn same(name: &str) -> Name {
        Name::new(name, name)
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.ru)
    }

    pub fn spellings(&self) -> [&str; 2] {
        [&self.en, &self.ru]
    }

    /// The spelling that two names have in common, if a reader of either language could not tell them apart.
    pub fn shared_with(&self, other: &Name) -> Option<&str> {
        let is_others =
            |own: &&str| other.spellings().into_iter().any(|name| crate::text::fold(name) == crate::text::fold(own));
        self.spellings().into_iter().find(is_others)
    }
}

/// The key of a sentence and the values that go into it. Make one with [`msg!`](crate::msg).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub args: Vec<(&'static str, Arg)>,
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Message {
        Message { key: key.into(), args: Vec::new() }
    }

    /// The message `{family}-{id}`, such as `season-winter`.
    pub fn of(family: &str, keyword: impl crate::Keyword) -> Message {
        Message::new(format!("{family}-{}", keyword.id()))
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Message {
        self.args.push((name, value.into()));
        self
    }
}

/// A value inside a [`Message`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arg {
    Number(i64),
    Text(String),
    Name(Name),
    Message(Message),
}

macro_rules! arg_from {
    ($variant:ident: $($from:ty),+ => $convert:expr) => {
        $(impl From<$from> for Arg {
            fn from(value: $from) -> Arg {
                Arg::$variant($convert(value))
            }
        })+
    };
}

arg_from!(Number: u8, u16, u32, i8, i16, i32, i64 => i64::from);
arg_from!(Number: u64, usize => |number| i64::try_from(number).unwrap_or(i64::MAX));
arg_from!(Text: &str, &String, String => String::from);
arg_from!(Text: bool => |flag| String::from(if flag { "yes" } else { "no" }));
arg_from!(Name: &Name => Name::clone);
arg_from!(Message: Message => std::convert::identity);

/// Makes a [`Message`]: `msg!("too-far", unit = "#3", cells = 4)`. As in a struct, `cells` is short for `cells = cells`.
#[macro_export]
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
}
