//! Plays many battles between bots, by the same rule code that plays real ones, and tells what they show.
//!
//! A [`Question`] about a [`Specimen`] is checked into an [`Inquiry`], whose battles give [`Findings`]. All that is
//! counted is a sum of integers, so neither the threads nor the order of the battles can change it.

pub mod census;
pub mod edit;
mod games;
pub mod handicap;
mod inquiry;
pub mod knob;
mod runner;
mod show;
mod specimen;
mod spreadsheet;
pub mod statistics;
mod summary;

use gunbai_report::{Catalog, catalog};

pub use games::{Lever, Studied};
pub use inquiry::{Export, Findings, Inquiry, Question};
pub use knob::{Domain, Knob};
pub use runner::{Experiment, Tally, Watcher, bot_for, simulate};
pub use show::Medium;
pub use specimen::{Change, Specimen};

/// The lab's words. They are used together with those of the scenario's game.
pub const CATALOG: Catalog = catalog!("lab");
