//! Why a request was not carried out.

use std::fmt::Debug;

use gunbai_core::{Fault, Faults, Lang, Message, msg};
use schemars::JsonSchema;
use serde::Serialize;

use crate::App;
use crate::shapes::Problem;

/// A parser quotes what it was given, which may be long.
const LONGEST_CAUSE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It is not what its route takes.
    Malformed,
    /// It needs a link, and has none that works.
    NoLink,
    Forbidden,
    NotFound,
    /// It names a moment or a stage that has passed.
    Stale,
    /// The rules refuse it.
    Invalid,
    /// Its sender has asked for too much, and may ask again after so many seconds.
    TooMuch(u32),
    /// The host has no room for it until so many seconds have passed.
    Busy(u32),
    StorageFull,
    /// A failure of ours. Its cause may hold any seat's secrets, so it is for the host's log alone.
    Broken(String),
}

impl Kind {
    /// Refuses in this way, unless the condition `holds`.
    pub fn unless(self, holds: bool, message: Message) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(Refusal::new(self, message)) }
    }
}

/// Faults with their kind. Those of the rules convert into [`Kind::Invalid`].
#[derive(Debug)]
pub struct Refusal {
    pub kind: Kind,
    faults: Faults,
    /// The text that the faults point into.
    source: String,
    /// The game whose words they are in.
    ruleset: Option<&'static str>,
}

/// The body of every answer with a 4xx or 5xx status.
#[derive(Serialize, JsonSchema)]
pub struct Refused {
    pub(crate) errors: Vec<Problem>,
}

impl Refusal {
    pub fn new(kind: Kind, message: Message) -> Refusal {
        Refusal { kind, ..Fault::refused(message).into() }
    }

    /// Faults that point into `source`, and so get a line and a column.
    pub fn in_text(faults: impl Into<Faults>, source: &str) -> Refusal {
        Refusal { source: source.to_owned(), ..Refusal::from(faults.into()) }
    }

    pub fn malformed(error: impl ToString) -> Refusal {
        let cause: String = error.to_string().chars().take(LONGEST_CAUSE).collect();
        Refusal::new(Kind::Malformed, msg!("app-malformed", cause = cause))
    }

    /// A parser's own words help a programmer, and mean nothing to the reader of a page.
    pub(crate) fn for_a_page(self) -> Refusal {
        let quotes_parser = self.faults.iter().any(|fault| fault.message.key == "app-malformed");
        if quotes_parser { Refusal::new(Kind::Malformed, msg!("app-malformed-page")) } else { self }
    }

    pub fn no_link() -> Refusal {
        Refusal::new(Kind::NoLink, msg!("app-wrong-link"))
    }

    pub fn not_your_link() -> Refusal {
        Refusal::new(Kind::Forbidden, msg!("app-not-your-link"))
    }

    pub fn no_route() -> Refusal {
        Refusal::new(Kind::NotFound, msg!("app-no-route"))
    }

    pub(crate) fn stale() -> Refusal {
        Refusal::new(Kind::Stale, msg!("app-stale"))
    }

    pub fn broken(cause: impl Debug) -> Refusal {
        Refusal::new(Kind::Broken(format!("{cause:?}")), msg!("app-broken"))
    }

    pub(crate) fn of_game(self, ruleset: &'static str) -> Refusal {
        Refusal { ruleset: Some(ruleset), ..self }
    }

    /// For a front end with no use for its kind.
    pub fn into_faults(self) -> Faults {
        self.faults
    }

    pub fn in_words(&self, app: &App, lang: Lang) -> Refused {
        Refused { errors: Problem::list(app.words(lang, self.ruleset), &self.faults, &self.source) }
    }
}

impl From<Faults> for Refusal {
    fn from(faults: Faults) -> Refusal {
        Refusal { kind: Kind::Invalid, faults, source: String::new(), ruleset: None }
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Refusal {
        vec![fault].into()
    }
}
