//! Runs a battle of any rule set: takes decisions, throws the dice, and keeps the record.

mod battle;
mod history;
mod ledger;
pub mod store;
mod table_dice;
mod verify;

pub use battle::{Battle, Submitted};
pub use verify::Verified;
