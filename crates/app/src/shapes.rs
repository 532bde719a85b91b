//! JSON that every game's pages have use for. `web/src/ui` has a component for each.

use std::fmt::Display;

use gunbai_core::exact::approximate;
use gunbai_core::{Chance, Distribution, Fault};
use gunbai_report::{Document, Words, faults};
use schemars::JsonSchema;
use serde::Serialize;

/// Faults past this many are left out.
const MOST_PROBLEMS: usize = 50;

/// A fault, in the language that was asked for.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Problem {
    pub message: String,
    /// The likely fix.
    pub hint: Option<String>,
    /// Where in the text that was sent, counted from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
    /// The ways to settle it.
    pub answers: Vec<faults::Answer>,
}

impl Problem {
    /// `source` is the text that the faults point into.
    pub fn new(words: &Words, fault: &Fault, source: &str) -> Problem {
        let span = fault.span.filter(|_| !source.is_empty());
        let (line, column) = span.map(|span| faults::position(source, span)).unzip();
        let answers = faults::answers(words, fault, source);
        Problem { message: faults::cause(words, fault), hint: faults::hint(words, fault), line, column, answers }
    }

    pub fn list(words: &Words, found: &[Fault], source: &str) -> Vec<Problem> {
        found.iter().take(MOST_PROBLEMS).map(|fault| Problem::new(words, fault, source)).collect()
    }
}

/// A chance, ready to show.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Odds {
    /// From 0 to 1, for the length of a bar.
    pub share: f64,
    pub percent: String,
    pub fraction: String,
}

impl Odds {
    pub fn new(words: &Words, chance: Chance) -> Odds {
        Odds { share: approximate(chance), percent: words.percent(chance), fraction: chance.to_string() }
    }
}

/// One value of a distribution.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Bar {
    pub label: String,
    pub odds: Odds,
}

impl Bar {
    pub fn list<T: Ord + Display>(words: &Words, distribution: &Distribution<T>) -> Vec<Bar> {
        let label = |value: &T| value.to_string().replace('-', "−");
        distribution.iter().map(|(value, chance)| Bar { label: label(value), odds: Odds::new(words, chance) }).collect()
    }
}

/// A piece of a document. All its strings are plain text.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schemars(extend("x-internal" = true))]
pub enum Block {
    Title { text: String },
    Heading { text: String },
    Paragraph { text: String },
    Verdict { text: String },
    Entry { number: Option<u32>, story: String, working: Vec<String> },
    Table { header: Vec<String>, rows: Vec<Vec<String>> },
    Code { lines: Vec<String> },
    Picture { svg: String },
}

impl Block {
    pub fn list(document: Document) -> Vec<Block> {
        document.blocks.into_iter().map(Block::from).collect()
    }
}

impl From<gunbai_report::Block> for Block {
    fn from(block: gunbai_report::Block) -> Block {
        use gunbai_report::{Block as Source, Entry, Table};
        match block {
            Source::Title(text) => Block::Title { text },
            Source::Heading(text) => Block::Heading { text },
            Source::Paragraph(text) => Block::Paragraph { text },
            Source::Verdict(text) => Block::Verdict { text },
            Source::Entry(Entry { number, story, working }) => Block::Entry { number, story, working },
            Source::Table(Table { header, rows }) => Block::Table { header, rows },
            Source::Code(lines) => Block::Code { lines },
            Source::Picture(svg) => Block::Picture { svg },
        }
    }
}
