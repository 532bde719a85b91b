//! Standing instructions: what units may do unordered, and whom they pick (§I6).

use gunbai_core::{keywords, with_rules};
use serde::{Deserialize, Serialize};

use crate::character::CharacterId;
use crate::set::{Set, members};
use crate::unit::{Special, Status, Unit, UnitId};

/// In one decision. Each unit of a group counts with each of its changes, so a short text could ask for thousands.
pub(crate) const MOST_INSTRUCTIONS: usize = 500;

with_rules! {
    /// Something that a unit does without an order.
    Habit {
        I1 FlankAttack "flank-attack",
        I2 Shooting "shooting",
        I3 FrontAttack "front-attack",
        I4 Turning "turning",
        H1 DefensiveFire "defensive-fire",
    }
}
members!(Habit as u8);

keywords! {
    /// A kind of target.
    pub enum Quarry {
        Cavalry = "cavalry",
        Infantry = "infantry",
        Shooters = "shooters",
        Spears = "spears",
        Smallest = "smallest",
        Largest = "largest",
    }
}

/// The target to take before any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Preference {
    Kind(Quarry),
    Unit(UnitId),
}

impl Preference {
    /// Lower is wanted more.
    pub(crate) fn rank(self, target: &Unit) -> i32 {
        let unless = |wanted: bool| i32::from(!wanted);
        match self {
            Preference::Unit(id) => unless(target.id == id),
            Preference::Kind(Quarry::Cavalry) => unless(target.is(Status::Mounted)),
            Preference::Kind(Quarry::Infantry) => unless(!target.is(Status::Mounted)),
            Preference::Kind(Quarry::Shooters) => unless(target.has(Special::Bows)),
            Preference::Kind(Quarry::Spears) => unless(target.has(Special::Spears)),
            Preference::Kind(Quarry::Smallest) => target.figures.into(),
            Preference::Kind(Quarry::Largest) => -i32::from(target.figures),
        }
    }
}

/// The instructions of a unit or an army. A unit's own come before its army's, and those before the defaults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    #[serde(skip_serializing_if = "Set::is_empty")]
    pub allowed: Set<Habit>,
    #[serde(skip_serializing_if = "Set::is_empty")]
    pub forbidden: Set<Habit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preference: Option<Preference>,
}

impl Standing {
    /// Whether the habit is allowed, if the instructions say.
    pub fn says(&self, habit: Habit) -> Option<bool> {
        if self.forbidden.has(habit) { Some(false) } else { self.allowed.has(habit).then_some(true) }
    }

    pub(crate) fn change(&mut self, change: Change) {
        match change {
            Change::Allow(habit) | Change::Forbid(habit) => {
                self.allowed.put(habit, matches!(change, Change::Allow(_)));
                self.forbidden.put(habit, matches!(change, Change::Forbid(_)));
            }
            Change::Prefer(preference) => self.preference = Some(preference),
            Change::Reset => *self = Standing::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Allow(Habit),
    Forbid(Habit),
    Prefer(Preference),
    Reset,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instruction {
    Army(Change),
    Unit(UnitId, Change),
    /// Whether a character in the HQ joins the unit in its cell when that is attacked (§C7).
    Join(CharacterId, bool),
}
