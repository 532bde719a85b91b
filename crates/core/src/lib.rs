//! What every rule set stands on: dice, exact odds, seats, faults and the [`Ruleset`] trait.
//!
//! Nothing here does I/O, reads a clock, starts a thread or holds a sentence.

pub mod bot;
pub mod deadline;
pub mod dice;
pub mod exact;
pub mod fault;
pub mod json;
pub mod keyword;
pub mod log;
pub mod mend;
pub mod message;
pub mod notation;
pub mod numbers;
pub mod playout;
pub mod prose;
pub mod record;
pub mod ruleset;
pub mod ruling;
pub mod seat;
pub mod seed;
pub mod subject;
pub mod text;
pub mod toml_file;

pub use bot::{Adviser, Bot, Level};
pub use dice::{Dice, Keep, Rng, Roll, RollFact, Thrown};
pub use exact::{Chance, Distribution};
pub use fault::{Answer, Fault, FaultKind, Faults, Span};
pub use json::Json;
pub use keyword::Keyword;
pub use log::{Log, Logged, Silent};
pub use message::{Arg, Lang, Message, Name};
pub use ruleset::{Chapter, Limits, Outcome, Progress, Ruleset};
pub use seat::{Audience, BySide, Seat, SeatCard, Seats, Side, Viewer};
pub use seed::Seed;

/// As `matches!`, but gives a value made of what the pattern binds: `matched!(event, Event::Fell(who) => who)`.
#[macro_export]
macro_rules! matched {
    ($value:expr, $pattern:pat $(if $guard:expr)? => $result:expr) => {
        match $value {
            $pattern $(if $guard)? => Some($result),
            _ => None,
        }
    };
}
