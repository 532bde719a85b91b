//! What a turn opens with, and what a battle closes with.

use gunbai_core::{BySide, Chance, Message, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Noun;
use crate::chart::Scoreboard;
use crate::figures::capital;

/// How many wordings a message may choose among by its `$variant`.
const VARIANTS: usize = 3;

/// The opening of a report, as plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Lead {
    pub headline: String,
    /// A few sentences: what decided it, the losses, the score and what is at stake.
    pub summary: String,
}

impl Lead {
    pub fn new(headline: &str, summary: impl IntoIterator<Item = String>) -> Lead {
        Lead { headline: capital(headline), summary: sentences(summary) }
    }
}

/// The story of a whole battle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Epilogue {
    pub lead: Lead,
    pub turning_point: Option<String>,
    /// The unit or hero that did most.
    pub best: Option<String>,
    pub losses: String,
    /// The least likely thing that happened, if it was unlikely.
    pub upset: Option<String>,
    pub scoreboard: Scoreboard,
}

/// Makes a sentence of each phrase that is not empty.
pub fn sentences(phrases: impl IntoIterator<Item = String>) -> String {
    let sentence = |phrase: String| capital(&phrase) + if phrase.ends_with(['.', '!', '?']) { "" } else { "." };
    phrases.into_iter().filter(|phrase| !phrase.is_empty()).map(sentence).collect::<Vec<_>>().join(" ")
}

/// Which wording to use for the `nth` thing of its kind in a turn. They take turns, so that neighbours differ and a
/// report is the same each time.
pub fn variant(turn: u32, nth: usize) -> usize {
    (turn as usize + nth) % VARIANTS
}

/// Whether something that had this chance is worth calling luck.
pub fn is_long_odds(chance: Chance) -> bool {
    chance <= Chance::new(1, 5)
}

/// Gives a message the army with more as `$who` with `$count`, and the other as `$other` with `$fewer`.
pub fn of_both<T: Copy + Ord + Into<i64>>(message: Message, counts: BySide<T>, army: impl Fn(Side) -> Noun) -> Message {
    let side = counts.leader().unwrap_or(Side::First);
    let other = army(side.enemy());
    let [count, fewer]: [i64; 2] = [side, side.enemy()].map(|side| counts[side].into());
    let message = army(side).does(message).with("other", other.subject).with("others", other.is_plural);
    message.with("count", count).with("fewer", fewer).with("gap", count - fewer).with("even", count == fewer)
}

/// The turn that went best for the winner or, in a draw, for either side, if any went well. Of equals it is the first.
pub fn turning_point<T>(turns: &[T], winner: Option<Side>, swing: impl Fn(&T, Side) -> i32) -> Option<(&T, Side)> {
    let sides = Side::BOTH.into_iter().filter(|&side| winner.is_none_or(|winner| winner == side));
    let candidates = sides.flat_map(|side| turns.iter().map(move |turn| (turn, side)));
    candidates.filter(|&(turn, side)| swing(turn, side) > 0).min_by_key(|&(turn, side)| -swing(turn, side))
}
