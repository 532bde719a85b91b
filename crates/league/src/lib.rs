//! Tournaments and campaigns, together called leagues: append-only records over ordinary battles.
//!
//! A league is only ever changed by an event, which is checked in the same way whether it is new or read from a file.
//! Nothing here knows a game or opens a battle. Its sentences are in the application, and so is the [`League`] of
//! campaigns, which holds armies.

mod journal;
pub mod tournament;

use gunbai_core::seed::Bits;
use gunbai_core::{Fault, Message, msg, text, toml_file};
pub use journal::{Journal, Kind, League};
use serde::{Deserialize, Serialize};

/// In characters.
const LONGEST_REASON: usize = 500;

/// Pins a battle's record as far as it had got, since each of its lines is chained to the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    pub entries: usize,
    /// Of the last of those lines.
    pub hash: Bits,
}

/// A name as it is kept: on one line, with nothing invisible in it.
pub fn name(typed: &str) -> Result<String, Fault> {
    tidy(typed, toml_file::LONGEST_NAME, msg!("league-bad-name"))
}

pub fn reason(typed: &str) -> Result<String, Fault> {
    tidy(typed, LONGEST_REASON, msg!("league-bad-reason"))
}

/// Text on one line. If that is empty or too long, the refusal is told the `most` characters.
pub fn tidy(typed: &str, most: usize, refusal: Message) -> Result<String, Fault> {
    let tidy = text::one_line(typed);
    require((1..=most).contains(&tidy.chars().count()), || refusal.with("most", most)).map(|()| tidy)
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> Message) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(Fault::refused(otherwise())) }
}

/// For what no request can ask, and only a forged record can hold.
pub fn impossible() -> Message {
    msg!("league-impossible")
}
