//! Scenario and army files. An army file is the `[light]` or `[dark]` table of a scenario, on its own.

mod army;
mod scenario;
mod write;

pub use army::{MOST_UNITS, MOST_WEAPONS, RATING, read_army_file};
pub(crate) use scenario::read_setup;
pub use write::{write_army, write_scenario};
