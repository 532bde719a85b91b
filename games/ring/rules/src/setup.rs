//! A scenario with every number resolved.

use gunbai_core::{BySide, Name, Side};
use serde::{Deserialize, Serialize};

use crate::{Ability, Army, Numbers, Unit, UnitId, Units};

pub const LIGHT: Side = Side::First;
pub const DARK: Side = Side::Second;

/// What a side is called in files and on the command line.
pub fn side_id(side: Side) -> &'static str {
    if side == LIGHT { "light" } else { "dark" }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub title: Name,
    pub story: Option<Name>,
    /// The features of the field, such as `dark` and `underground`.
    pub field: Vec<String>,
    pub rounds: u8,
    /// How many units each side picks, if its roster has as many.
    pub pick: BySide<u8>,
    pub options: Options,
    pub numbers: Numbers,
    pub armies: BySide<Army>,
}

/// The other readings of disputed rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// §N4
    pub opening_dice_on_every_check: bool,
}

impl Setup {
    fn light_count(&self) -> u8 {
        self.armies[LIGHT].units.len() as u8
    }

    pub fn roster(&self, side: Side) -> Units {
        let before = if side == LIGHT { 0 } else { self.light_count() };
        (1..=self.armies[side].units.len() as u8).map(|place| UnitId(before + place)).collect()
    }

    /// The units of both rosters.
    pub fn everyone(&self) -> Units {
        self.roster(LIGHT) | self.roster(DARK)
    }

    pub fn side_of(&self, unit: UnitId) -> Side {
        if unit.0 <= self.light_count() { LIGHT } else { DARK }
    }

    pub fn unit(&self, unit: UnitId) -> &Unit {
        let light = &self.armies[LIGHT].units;
        light.get(unit.index()).unwrap_or_else(|| &self.armies[DARK].units[unit.index() - light.len()])
    }

    pub fn ability(&self, side: Side, index: u8) -> &Ability {
        &self.armies[side].abilities[usize::from(index)]
    }

    /// How many units the side must pick (§N3).
    pub fn muster_size(&self, side: Side) -> u8 {
        self.pick[side].min(self.roster(side).len())
    }

    /// §N1
    pub fn leader_tn(&self, side: Side) -> u8 {
        self.numbers.leader_tn.saturating_sub(self.armies[side].leader.heart)
    }

    /// Whether an ability works on this field against these enemies (§N3).
    pub fn holds(&self, ability: &Ability, enemies: Units) -> bool {
        let is_named = |enemy| self.unit(enemy).kinds.iter().any(|kind| ability.against.contains(kind));
        (ability.field.is_empty() && ability.against.is_empty())
            || ability.field.iter().any(|feature| self.field.contains(feature))
            || (!ability.against.is_empty() && enemies.iter().any(is_named))
    }
}
