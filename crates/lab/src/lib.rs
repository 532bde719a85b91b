//! Plays many battles between bots, by the same rule code that plays real ones, and tells what they show.
//!
//! A [`Question`] about a [`LabScenario`] is checked into an [`Inquiry`], whose battles give [`Findings`]. All that is
//! counted is a sum of integers, so neither the threads nor the order of the battles can change it.

pub mod census;
pub mod edit;
mod export;
pub mod handicap;
mod inquiry;
pub mod parameter;
mod runner;
mod scenario;
mod shares;
mod show;
mod spreadsheet;
pub mod statistics;
mod studied;
mod summary;

use gunbai_report::{Catalog, catalog};

pub use export::Export;
pub use inquiry::{Findings, Inquiry, Question};
pub use parameter::{Domain, Parameter};
pub use runner::{Experiment, Tally, Threads, Watcher, bot_for, simulate};
pub use scenario::{Change, LabScenario};
pub use shares::{Share, SharedInquiry};
pub use show::Medium;
pub use studied::{Axes, Backdrop, Lever, Measure, Studied, Traits};

/// The lab's words. They are used together with those of the scenario's game.
pub const CATALOG: Catalog = catalog!("lab");
