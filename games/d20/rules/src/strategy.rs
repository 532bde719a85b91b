//! Chapter S: the thirteen strategies.

use gunbai_core::{keywords, with_rules};

use crate::army::Arm;

with_rules! {
    Strategy {
        S1 AllOutAttack "all-out-attack",
        S2 Attack "attack",
        S3 DeliberateAttack "deliberate-attack",
        S4 IndirectAttack "indirect-attack",
        S5 AllOutDefence "all-out-defence",
        S6 Defence "defence",
        S7 DeliberateDefence "deliberate-defence",
        S8 MobileDefence "mobile-defence",
        S9 Parley "parley",
        S10 Raid "raid",
        S11 Skirmish "skirmish",
        S12 Retreat "retreat",
        S13 FullRetreat "full-retreat",
    }
}

keywords! {
    /// §S14
    pub enum Doctrine { Attack = "attack", Defence = "defence", Raid = "raid", Retreat = "retreat" }
}

impl Strategy {
    pub fn doctrine(self) -> Doctrine {
        use Strategy::*;
        match self {
            AllOutAttack | Attack | DeliberateAttack | IndirectAttack => Doctrine::Attack,
            AllOutDefence | Defence | DeliberateDefence | MobileDefence | Parley => Doctrine::Defence,
            Raid | Skirmish => Doctrine::Raid,
            Retreat | FullRetreat => Doctrine::Retreat,
        }
    }

    /// §S15
    pub fn is_slow(self) -> bool {
        matches!(self, Strategy::DeliberateAttack | Strategy::DeliberateDefence | Strategy::Parley | Strategy::Skirmish)
    }

    /// The superiorities that add to its roll.
    pub fn suited_arms(self) -> &'static [Arm] {
        match self {
            Strategy::DeliberateAttack | Strategy::DeliberateDefence => &[Arm::Artillery, Arm::Ranged],
            Strategy::MobileDefence => &[Arm::Mobility, Arm::Naval],
            Strategy::Raid => &[Arm::Mobility, Arm::Air, Arm::Naval, Arm::Reconnaissance],
            Strategy::Skirmish => &[Arm::Ranged, Arm::Air, Arm::Artillery],
            _ => &[],
        }
    }
}
