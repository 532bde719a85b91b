//! Words, documents and pictures: what a rule set's [`Narrator`] writes with, and the formats it comes out in.

pub mod animation;
pub mod chart;
mod document;
pub mod faults;
pub mod figures;
mod format;
pub mod house;
pub mod measure;
mod narrator;
mod noun;
pub mod rulebook;
mod sanitize;
pub mod story;
pub mod svg;
mod words;

pub use document::{Block, Document, Entry, Table};
pub use format::{Book, Format};
pub use narrator::{Narrator, Prompt, Scenario, of_game};
pub use noun::Noun;
pub use words::{COMMON, Catalog, MISSING, Words};
