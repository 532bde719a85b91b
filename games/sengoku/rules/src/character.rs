//! Characters, and what they give the unit that they are with (§C6 to §C9).

use gunbai_core::notation::words;
use gunbai_core::{Name, Side, matched};
use serde::{Deserialize, Serialize};

use crate::tables::{Number, Tables};
use crate::unit::{Leadership, UnitId};

/// A character's place in its side's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct CharacterId {
    pub side: Side,
    pub index: u8,
}

/// A character as the scenario gives them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Character {
    pub name: Name,
    /// Art of War.
    pub war: u8,
    pub calm: u8,
    pub passion: u8,
    pub management: u8,
    pub charisma: u8,
    pub commander: bool,
    /// A player's own character (§C8, §C9).
    pub player: bool,
    pub adviser: bool,
    /// For a deputy, the penalty to the command roll (§C3).
    pub deputy: Option<u8>,
    pub standard_bearer: bool,
}

impl Character {
    /// Whether orders could not tell the two apart.
    pub fn is_namesake(&self, other: &Character) -> bool {
        let own = self.name.spellings().map(words);
        other.name.spellings().into_iter().any(|name| own.contains(&words(name)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    Hq,
    Unit(UnitId),
    Reserve,
    /// With a unit that was destroyed or left the battle.
    Lost,
    /// In a view: wherever it is, the viewer does not know (§X2).
    Unknown,
}

impl Post {
    /// What the pages and the overrides call it.
    pub fn id(self) -> &'static str {
        match self {
            Post::Hq => "hq",
            Post::Unit(_) => "unit",
            Post::Reserve => "reserve",
            Post::Lost => "lost",
            Post::Unknown => "unknown",
        }
    }

    pub fn unit(self) -> Option<UnitId> {
        matched!(self, Post::Unit(id) => id)
    }
}

/// Where a character is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posting {
    pub post: Post,
    /// In the rear rank of a unit, rather than in front (§C8).
    pub rear: bool,
    /// Leaves the HQ for the unit in its cell when that is attacked (§C7).
    pub joins: bool,
}

impl Posting {
    pub const fn at(post: Post) -> Posting {
        Posting { post, rear: false, joins: false }
    }
}

/// §C1: every half of a character's value rounds down.
pub fn half(value: u8) -> i32 {
    i32::from(value / 2)
}

/// What the characters in one unit give it, each with whether they are in the rear rank. Where only one may
/// give a bonus it is the one who gives most, since no player would choose otherwise (§C8).
pub(crate) fn leadership<'a>(
    tables: &Tables,
    present: impl Iterator<Item = (&'a Character, bool)> + Clone,
) -> Leadership {
    let if_player = |character: &Character, value: u8| if character.player { half(value) } else { 0 };
    let rank =
        |rear: bool| present.clone().filter(move |&(_, in_rear)| in_rear == rear).map(|(character, _)| character);
    let everyone = present.clone().map(|(character, _)| character);

    // §C9: the standard lifts the cap for the others, never for its bearer.
    let inspiration = |character: &Character| i32::from(character.charisma) + if_player(character, character.passion);
    let all: i32 = rank(false).map(inspiration).sum();
    let others: i32 = rank(false).filter(|character| !character.standard_bearer).map(inspiration).sum();
    let with_commander = everyone.clone().any(|character| character.commander);
    let bearers = everyone.clone().filter(|character| character.standard_bearer && with_commander);
    let lift = bearers.map(|bearer| half(bearer.charisma.max(bearer.war))).max().unwrap_or(0);
    let cap = tables[Number::FrontMoraleCap];

    Leadership {
        led: everyone.count() > 0,
        front: all.min(cap).max(others.min(cap + lift)) as u8,
        rear: rank(true).next().is_some().into(),
        calm: rank(true).map(|character| if_player(character, character.calm)).max().unwrap_or(0) as u8,
    }
}
