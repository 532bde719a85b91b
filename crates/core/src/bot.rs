//! The bots that every rule set offers.

use crate::keywords;

keywords! {
    /// `random` makes any legal choice, `script` follows rules of thumb, and `general` searches.
    pub enum Bot {
        Random = "random",
        Script = "script",
        GeneralEasy = "general-easy",
        General = "general",
        GeneralHard = "general-hard",
    }
}

/// How long `general` thinks. Each game counts that in simulations, so that a seed repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

impl Bot {
    /// The level of a bot that searches. The others answer at once.
    pub fn level(self) -> Option<Level> {
        match self {
            Bot::Random | Bot::Script => None,
            Bot::GeneralEasy => Some(Level::Easy),
            Bot::General => Some(Level::Normal),
            Bot::GeneralHard => Some(Level::Hard),
        }
    }
}
