//! Turns messages into Russian or English sentences, with Fluent.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use gunbai_core::{Arg, Keyword, Lang, Message, Name};
use unic_langid::LanguageIdentifier;

use crate::Table;

/// Stands in a sentence whose message or argument is missing. The tests look for it.
pub const MISSING: char = '⟦';

/// The same messages in both languages, as Fluent source.
#[derive(Clone, Copy, Debug)]
pub struct Catalog {
    pub en: &'static str,
    pub ru: &'static str,
}

/// Embeds `words/NAME.en.ftl` and `words/NAME.ru.ftl` of the calling crate, for each name.
#[macro_export]
macro_rules! catalog {
    ($($name:literal),+) => {
        $crate::Catalog {
            en: concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $name, ".en.ftl")), "\n"),+),
            ru: concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/words/", $name, ".ru.ftl")), "\n"),+),
        }
    };
}

/// The messages that belong to no one game. Every [`Words`] has them.
pub const COMMON: Catalog = catalog!("common", "rulings", "story");

/// Says a message: `say!(words, "too-far", cells = 4)`.
#[macro_export]
macro_rules! say {
    ($words:expr, $($message:tt)+) => {
        $words.say(&gunbai_core::msg!($($message)+))
    };
}

/// `AGREE($many, "holds", "hold")` is the verb for a [`Noun`](crate::Noun).
fn agree<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::String(many), one, several] => if many == "yes" { several } else { one }.clone(),
        _ => FluentValue::from(MISSING.to_string()),
    }
}

/// `PICK($variant, "attacked", "fell on")` is the wording for a [`variant`](crate::story::variant).
fn pick<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs<'_>) -> FluentValue<'a> {
    match arguments {
        [FluentValue::Number(variant), wordings @ ..] if !wordings.is_empty() => {
            wordings[variant.value as usize % wordings.len()].clone()
        }
        _ => FluentValue::from(MISSING.to_string()),
    }
}

pub struct Words {
    lang: Lang,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    pub fn new<'a>(lang: Lang, catalogs: impl IntoIterator<Item = &'a Catalog>) -> Words {
        let locale: LanguageIdentifier = lang.id().parse().unwrap_or_default();
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        bundle.set_use_isolating(false);
        // Neither name can be taken yet.
        let _ = bundle.add_function("AGREE", agree);
        let _ = bundle.add_function("PICK", pick);
        for catalog in [&COMMON].into_iter().chain(catalogs) {
            // The tests prove that every catalog parses whole.
            let source = lang.pick(catalog.en, catalog.ru).to_owned();
            bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(parsed, _)| parsed));
        }
        Words { lang, bundle }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// The sentence, on one line. A key `a.b` is attribute `b` of message `a`.
    pub fn say(&self, message: &Message) -> String {
        self.try_say(message).unwrap_or_else(|| format!("{MISSING}{}⟧", message.key))
    }

    /// As [`Words::say`], for a message that need not exist.
    pub fn try_say(&self, message: &Message) -> Option<String> {
        let pattern = match message.key.split_once('.') {
            Some((key, attribute)) => self.bundle.get_message(key)?.get_attribute(attribute)?.value(),
            None => self.bundle.get_message(&message.key)?.value()?,
        };
        let args: FluentArgs<'_> = message.args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let mut errors = Vec::new();
        let sentence = self.bundle.format_pattern(pattern, Some(&args), &mut errors).replace('\n', " ");
        Some(if errors.is_empty() { sentence } else { format!("{MISSING}{sentence}⟧") })
    }

    /// The message `{family}-{id}`, such as `season-winter`.
    pub fn term(&self, family: &str, keyword: impl Keyword) -> String {
        self.say(&Message::of(family, keyword))
    }

    /// Several such, with commas between them.
    pub fn terms(&self, family: &str, keywords: &[impl Keyword]) -> String {
        keywords.iter().map(|&keyword| self.term(family, keyword)).collect::<Vec<_>>().join(", ")
    }

    /// A table whose header is the messages `{family}-{column}`. An empty name makes a column with no heading.
    pub fn table(&self, family: &str, columns: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Table {
        let heading = |column: &&str| {
            if column.is_empty() { String::new() } else { self.say(&Message::new(format!("{family}-{column}"))) }
        };
        Table { header: columns.iter().map(heading).collect(), rows: rows.into_iter().collect() }
    }

    pub fn name<'a>(&self, name: &'a Name) -> &'a str {
        name.get(self.lang)
    }

    /// `a`, `a and b`, `a, b and c`.
    pub fn and(&self, items: impl IntoIterator<Item = String>) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        match items.pop() {
            Some(last) if !items.is_empty() => say!(self, "list-and", first = items.join(", "), last = last),
            last => last.unwrap_or_default(),
        }
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Number(number) => FluentValue::from(*number),
            Arg::Text(text) => FluentValue::from(text.as_str()),
            Arg::Name(name) => FluentValue::from(name.get(self.lang)),
            Arg::Message(message) => FluentValue::from(self.say(message)),
        }
    }
}
