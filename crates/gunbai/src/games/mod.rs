//! Commands that belong to one rule set.

use std::fmt::Display;

use clap::Subcommand;
use gunbai_core::Distribution;
use gunbai_report::Catalog;
use serde_json::Value;

use crate::console::{Console, Done};

/// The help of these commands, which is needed before any game is known.
pub const HELP: &[Catalog] = &[];

#[derive(Subcommand)]
pub enum GameCommand {
    #[command(subcommand)]
    Odds(Odds),
}

#[derive(Subcommand)]
pub enum Odds {}

pub fn run(console: &mut Console, command: GameCommand) -> Done {
    match command {}
}

/// A distribution as JSON: each value, as a string, with its exact fraction.
fn distribution<T: Ord + Display>(odds: &Distribution<T>) -> Value {
    odds.iter().map(|(value, chance)| (value.to_string(), chance.to_string())).collect()
}
