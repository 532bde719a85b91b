//! Deadlines as the record keeps them. Times are seconds since 1970 in UTC, and are always passed in.

use serde::{Deserialize, Serialize};

use crate::{Seat, Seats, keywords};

pub type Time = i64;

keywords! {
    /// What a seat gets when it is late.
    #[derive(Default)]
    pub enum Fallback {
        #[default]
        Wait = "wait",
        Draft = "draft",
        NoOrders = "no-orders",
        Bot = "bot",
    }
}

/// What the table is waiting for. Everyone may know all of it, so a deadline that follows it betrays nobody.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// Grows whenever the battle moves on for everyone.
    pub number: u32,
    pub deciding: Seats,
    /// The seats whose dice a stopped turn waits for.
    pub throwing: Seats,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deadline {
    /// The stage that `due` was set for.
    pub stage: Stage,
    pub due: Option<Time>,
    /// The seconds that each new stage is given.
    pub allowance: Option<u32>,
    pub fallback: Fallback,
    pub paused_at: Option<Time>,
    /// It has passed, and those who are waited for are already noted as late.
    pub noted: bool,
}

keywords! {
    /// What a late seat got.
    pub enum Got {
        Waited = "waited",
        NoOrders = "no-orders",
        Bot = "bot",
        Draft = "draft",
        /// The draft without its faulty lines.
        PartOfDraft = "part-of-draft",
        /// No orders, since none of the draft could be played.
        BadDraft = "bad-draft",
        /// No orders, since nothing was saved.
        NoDraft = "no-draft",
        /// The dice that a stopped turn waited for, from the seed.
        Dice = "dice",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lateness {
    pub seat: Seat,
    pub turn: u32,
    pub got: Got,
}

/// An entry of the record. No rule and no die depends on one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timing {
    /// Replaces the deadline before it.
    Set {
        at: Time,
        deadline: Deadline,
    },
    Late(Lateness),
}
