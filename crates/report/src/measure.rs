//! What a game reads off a played turn, for the sandbox to add up over many.

use gunbai_core::{Message, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    Number(i32),
    Happened(bool),
    /// One of several things, such as the cell where a unit ends.
    Which(Message),
}

/// How a turn went for one side, unit or character: a row of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The title of the table. Rows of one table follow each other, and have the same columns.
    pub table: Message,
    pub subject: Message,
    /// Each column's heading is the message `measure-ID`.
    pub readings: Vec<(&'static str, Reading)>,
}

/// A name, where a message is wanted.
pub fn named(name: &Name) -> Message {
    gunbai_core::msg!("as-named", name = name)
}
