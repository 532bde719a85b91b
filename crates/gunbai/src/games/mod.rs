//! Commands that belong to one rule set.

mod ring;

use std::fmt::Display;

use clap::Subcommand;
use gunbai_core::Distribution;
use gunbai_report::{Catalog, catalog};
use serde_json::Value;

use crate::console::{Console, Done};

/// The help of these commands, which is needed before any game is known.
pub const HELP: &[Catalog] = &[catalog!("ring")];

#[derive(Subcommand)]
pub enum GameCommand {
    #[command(subcommand)]
    Odds(Odds),
    Survivors(ring::Survivors),
    Enlist(ring::Enlist),
}

#[derive(Subcommand)]
pub enum Odds {
    Check(ring::CheckOdds),
}

pub fn run(console: &mut Console, command: GameCommand) -> Done {
    match command {
        GameCommand::Odds(Odds::Check(check)) => ring::odds(console, &check),
        GameCommand::Survivors(survivors) => ring::survivors(console, &survivors),
        GameCommand::Enlist(enlist) => ring::enlist(console, &enlist),
    }
}

/// A distribution as JSON: each value, as a string, with its exact fraction.
fn distribution<T: Ord + Display>(odds: &Distribution<T>) -> Value {
    odds.iter().map(|(value, chance)| (value.to_string(), chance.to_string())).collect()
}
