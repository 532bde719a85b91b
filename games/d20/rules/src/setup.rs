//! A scenario, with every table resolved.

use std::collections::BTreeSet;
use std::ops::Index;

use gunbai_core::{BySide, Name, SeatCard, Side, with_rules};
use serde::{Deserialize, Serialize};

use crate::advantage::{Hardship, Strength};
use crate::army::Unit;
use crate::character::{Character, Who};
use crate::tables::Tables;

with_rules! {
    /// The other reading of a ruling, which a scenario may switch on.
    Reading {
        B4 LossesReduceStrength "losses_reduce_strength",
        B5 TokenTroopsDoNotCount "token_troops_do_not_count",
        B8 PositionIsOnlyATrack "position_is_only_a_track",
        S5 AllOutDefenceDoublesBoth "all_out_defence_doubles_both",
        S11 SkirmishNeedsMissiles "skirmish_needs_missiles",
        V0 ValourIsSpent "valour_is_spent",
    }
}

/// The rules as one scenario plays them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub tables: Tables,
    pub options: BTreeSet<Reading>,
}

impl Rules {
    pub fn reads(&self, reading: Reading) -> bool {
        self.options.contains(&reading)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub title: Name,
    /// §B1: the referee's description of the field.
    pub briefing: Option<Name>,
    pub rules: Rules,
    /// §B5: only on a coast is there naval superiority.
    pub coast: bool,
    /// With no referee, fights are quick and terms need both generals' consent.
    pub refereed: bool,
    /// §V0: personal fights are settled by the quick roll, without a pause.
    pub quick_fights: bool,
    /// §E2
    pub loyalty_dc: i32,
    pub last_round: u32,
    pub hosts: BySide<Host>,
    pub characters: Vec<Character>,
    /// The two generals' seats, then the heroes'.
    pub seats: Vec<SeatCard>,
}

/// One side's army and circumstances.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Host {
    pub name: Name,
    pub units: Vec<Unit>,
    pub strength: Strength,
    /// §E2: the general, then each successor.
    pub command: Vec<Who>,
    pub loyalty: i32,
    /// §E1: the Position that wins the battle.
    pub goal: i32,
    pub fortification: i32,
    pub hardships: BTreeSet<Hardship>,
    /// §V6: its sentries' Perception.
    pub perception: i32,
    /// §V7: its spies' Stealth.
    pub stealth: i32,
    pub task: Option<Task>,
}

/// §V1: an objective that heroes can win the battle by.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Task {
    pub name: Name,
    pub cr: i32,
    /// How many successes complete it.
    pub steps: u32,
}

impl Setup {
    pub fn everyone(&self) -> impl Iterator<Item = Who> + use<> {
        (0..self.characters.len() as u8).map(Who)
    }

    pub fn people_of(&self, side: Side) -> impl Iterator<Item = Who> {
        self.everyone().filter(move |&who| self[who].side == side)
    }

    pub fn tables(&self) -> &Tables {
        &self.rules.tables
    }

    /// What `--as` takes for the side's general.
    pub fn side_id(&self, side: Side) -> &str {
        &self.seats[side as usize].id
    }
}

impl Index<Who> for Setup {
    type Output = Character;

    fn index(&self, who: Who) -> &Character {
        &self.characters[usize::from(who.0)]
    }
}
