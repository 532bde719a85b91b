//! The numbers of the rules, as data that a scenario's house rules can change.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, RangeInclusive};

use gunbai_core::{Keyword, Name, with_rules};
use serde::{Deserialize, Serialize};

use crate::set::{Set, members};
use crate::unit::{Special, Stats};
use crate::weather::{Season, Sky, Weather};

/// Movement points, counted in halves so that they stay whole numbers.
pub type Halves = u8;

/// The most movement points that a unit can have or a step can cost.
pub const MOST_HALVES: Halves = 16;

/// Declares a table: a keyword for each entry, with its rule, its default and the range that a scenario may set.
macro_rules! table {
    ($(#[$meta:meta])* $name:ident of $value:ty, kept in $store:ident {
        $($rule:ident $variant:ident $id:literal = $default:literal in $range:expr;)+
    }) => {
        with_rules! { $(#[$meta])* $name { $($rule $variant $id,)+ } }

        impl $name {
            pub const fn default_value(self) -> $value {
                match self { $(Self::$variant => $default),+ }
            }

            pub const fn range(self) -> RangeInclusive<$value> {
                match self { $(Self::$variant => $range),+ }
            }
        }

        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(from = "BTreeMap<String, i32>", into = "BTreeMap<String, i32>")]
        struct $store([$value; $name::ALL.len()]);

        impl From<BTreeMap<String, i32>> for $store {
            fn from(stored: BTreeMap<String, i32>) -> Self {
                let value = |key: $name| stored.get(key.id()).map_or(key.default_value(), |&value| value as $value);
                Self(std::array::from_fn(|index| value($name::ALL[index])))
            }
        }

        impl From<$store> for BTreeMap<String, i32> {
            fn from(values: $store) -> Self {
                $name::ids().into_iter().map(str::to_owned).zip(values.0.map(i32::from)).collect()
            }
        }
    };
}

table! {
    /// What moving costs, and caps on movement points.
    Cost of Halves, kept in Costs {
        M1 Step "step" = 2 in 1..=MOST_HALVES;
        M1 DiagonalStep "diagonal_step" = 3 in 1..=MOST_HALVES;
        M1 Reform "reform" = 1 in 1..=MOST_HALVES;
        M3 SideStep "side_step" = 3 in 1..=MOST_HALVES;
        M3 SideDiagonal "side_diagonal" = 4 in 1..=MOST_HALVES;
        M3 MountedSideStep "mounted_side_step" = 4 in 1..=MOST_HALVES;
        M3 MountedSideDiagonal "mounted_side_diagonal" = 5 in 1..=MOST_HALVES;
        M5 GallopTurn "gallop_turn" = 2 in 1..=MOST_HALVES;
        M6 Mounting "mounting" = 2 in 1..=MOST_HALVES;
        M6 OnFoot "on_foot" = 4 in 1..=MOST_HALVES;
        O7 Entering "entering" = 2 in 1..=MOST_HALVES;
        T2 TiredLoss "tired_loss" = 1 in 0..=MOST_HALVES;
        T3 ExhaustedCap "exhausted_cap" = 3 in 0..=MOST_HALVES;
        G3 ForestStep "forest_step" = 1 in 0..=MOST_HALVES;
        G3 ForestReform "forest_reform" = 2 in 1..=MOST_HALVES;
        G5 RiceCap "rice_cap" = 3 in 0..=MOST_HALVES;
        G12 Fence "fence" = 1 in 0..=MOST_HALVES;
        G12 Rampart "rampart" = 2 in 0..=MOST_HALVES;
    }
}

table! {
    /// Every other number. A `…Die` is a die's number of sides.
    Number of i32, kept in Numbers {
        F3 FirstLinePoints "first_line_points" = 1 in 0..=20;
        F3 SecondLinePoints "second_line_points" = 2 in 0..=20;
        F4 LandmarkPoints "landmark_points" = 1 in 0..=20;
        U2 TestTarget "test_target" = 6 in 2..=20;
        U6 RankWidth "rank_width" = 4 in 1..=20;
        U7 ForestOfSpears "forest_of_spears" = 2 in 0..=4;
        U8 MountedCharge "mounted_charge" = 1 in 0..=4;
        U8 HeavyCharge "heavy_charge" = 2 in 0..=4;
        U10 ShieldsAndSpears "shields_and_spears" = 1 in 0..=4;
        U12 HiddenFigures "hidden_figures" = 10 in 0..=99;
        U12 HillSight "hill_sight" = 4 in 0..=40;
        C1 LowTarget "low_target" = 6 in 2..=20;
        C1 LowSuccess "low_success" = 5 in 0..=99;
        C1 LowFailure "low_failure" = 3 in 0..=99;
        C1 HighTarget "high_target" = 9 in 2..=20;
        C1 HighSuccess "high_success" = 8 in 0..=99;
        C1 HighFailure "high_failure" = 2 in 0..=99;
        C2 AdviserCost "adviser_cost" = 1 in 0..=9;
        C4 HillRadius "hill_radius" = 2 in 0..=20;
        C5 LeaderlessOrders "leaderless_orders" = 2 in 0..=99;
        C6 CharacterReach "character_reach" = 5 in 1..=40;
        C9 FrontMoraleCap "front_morale_cap" = 3 in 0..=20;
        T1 HillAttackFatigue "hill_attack_fatigue" = 2 in 0..=9;
        T2 TiredAt "tired_at" = 3 in 1..=20;
        T3 ExhaustedAt "exhausted_at" = 6 in 1..=40;
        T5 RestDie "rest_die" = 3 in 1..=12;
        T5 RestBonus "rest_bonus" = 1 in 0..=9;
        H1 BowReach "bow_reach" = 2 in 1..=2;
        H2 Ammunition "ammunition" = 3 in 0..=20;
        H3 LargeUnit "large_unit" = 10 in 0..=99;
        H3 SmallUnit "small_unit" = 5 in 0..=99;
        H4 ShotDie "shot_die" = 4 in 1..=12;
        H5 MassedBonus "massed_bonus" = 1 in 0..=9;
        H6 ShotUnforms "shot_unforms" = 2 in 1..=99;
        H6 ShotDrivesBack "shot_drives_back" = 3 in 1..=99;
        L3 EvenDie "even_die" = 4 in 1..=8;
        L3 LeaderDie "leader_die" = 4 in 1..=8;
        L3 LeaderBonus "leader_bonus" = 1 in 0..=9;
        L3 OutmatchedDie "outmatched_die" = 3 in 1..=8;
        L4 AmbushRelief "ambush_relief" = 2 in 0..=9;
        L4 MostLosses "most_losses" = 5 in 1..=99;
        L5 ResultDie "result_die" = 3 in 1..=12;
        L5 OutnumberBy "outnumber_by" = 5 in 1..=99;
        L5 FenceDefence "fence_defence" = 1 in 0..=9;
        L5 RampartDefence "rampart_defence" = 2 in 0..=9;
        L5 EnvelopBonus "envelop_bonus" = 1 in 0..=9;
        L5 FlankBonus "flank_bonus" = 1 in 0..=9;
        L5 RearBonus "rear_bonus" = 2 in 0..=9;
        R9 PanicFigures "panic_figures" = 5 in 1..=99;
        G7 ManorAmmunition "manor_ammunition" = 3 in 0..=20;
        G8 CrushFigures "crush_figures" = 5 in 1..=99;
        G11 BridgeRanks "bridge_ranks" = 1 in 0..=9;
        Y3 DisciplineAt "discipline_at" = 3 in 1..=99;
        Y3 MoraleAt "morale_at" = 6 in 1..=99;
        Y3 SkillAt "skill_at" = 10 in 1..=99;
        Y4 PointPrice "point_price" = 3 in 0..=99;
        Y4 HorsePrice "horse_price" = 5 in 0..=99;
        Y4 ShieldsPrice "shields_price" = 10 in 0..=999;
        Y5 UpkeepPercent "upkeep_percent" = 10 in 0..=100;
        Y5 UnpaidMorale "unpaid_morale" = 1 in 0..=9;
    }
}

with_rules! {
    /// A ruling that a scenario can switch to its other reading.
    Reading {
        I1 WaitingUnitsHold "waiting_units_hold",
        M1 TurnsCostPer45 "turns_cost_per_45",
        G5 RiceGivesCover "rice_gives_cover",
    }
}
members!(Reading);

/// A line of the table in §U5.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnitType {
    pub id: String,
    pub name: Name,
    pub figures: u8,
    pub stats: Stats,
    /// Of a figure, if the scenario names one. [`Tables::type_price`] has it in any case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub price: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tables {
    pub types: Vec<UnitType>,
    pub options: Set<Reading>,
    costs: Costs,
    numbers: Numbers,
    /// What each [`Weather`] does, in its order.
    skies: [Sky; Weather::ALL.len()],
    /// The weather that each face of a d6 gives, for each [`Season`] in its order.
    pub(crate) climates: [[Weather; 6]; Season::ALL.len()],
}

impl Default for Tables {
    fn default() -> Tables {
        Tables {
            types: default_types(),
            options: Set::default(),
            costs: BTreeMap::new().into(),
            numbers: BTreeMap::new().into(),
            skies: std::array::from_fn(|index| Weather::ALL[index].default_sky()),
            climates: std::array::from_fn(|index| Season::ALL[index].default_climate()),
        }
    }
}

impl Tables {
    pub fn climate(&self, season: Season) -> [Weather; 6] {
        self.climates[season as usize]
    }

    /// §F3: what a unit scores in one of the enemy's two lines, counted from 0.
    pub fn line_points(&self, line: usize) -> i32 {
        self[[Number::FirstLinePoints, Number::SecondLinePoints][line]]
    }

    pub(crate) fn sides(&self, die: Number) -> u8 {
        self[die] as u8
    }
}

macro_rules! indexed_by {
    ($key:ty => $value:ty, $($place:tt).+) => {
        impl Index<$key> for Tables {
            type Output = $value;

            fn index(&self, key: $key) -> &$value {
                &self.$($place).+[key as usize]
            }
        }

        impl IndexMut<$key> for Tables {
            fn index_mut(&mut self, key: $key) -> &mut $value {
                &mut self.$($place).+[key as usize]
            }
        }
    };
}

indexed_by!(Cost => Halves, costs.0);
indexed_by!(Number => i32, numbers.0);
indexed_by!(Weather => Sky, skies);

/// §U5
fn default_types() -> Vec<UnitType> {
    use Special::*;
    let line = |id: &str, en, ru, numbers: [u8; 8], specials: &[Special]| {
        let [figures, skill, equipment, morale, discipline, walk, gallop, rank_cap] = numbers;
        let walk = 2 * walk;
        let gallop = 2 * gallop;
        let specials = Set::of(specials.iter().copied());
        let stats = Stats { skill, equipment, morale, discipline, walk, gallop, rank_cap, specials };
        UnitType { id: id.to_owned(), name: Name::new(en, ru), figures, stats, price: None }
    };
    // Figures, skill, equipment, morale, discipline, walk, gallop, rank cap.
    vec![
        line("ashigaru-spears", "Ashigaru spears", "Асигару с копьями", [16, 1, 1, 2, 2, 3, 0, 3], &[Spears, Panic]),
        line("ashigaru-bows", "Ashigaru bows", "Асигару с луками", [8, 1, 0, 2, 2, 3, 0, 0], &[Bows, Panic]),
        line("samurai-spears", "Samurai spears", "Самураи с копьями", [12, 2, 2, 4, 3, 2, 0, 1], &[Spears]),
        line("samurai-bows", "Samurai bows", "Самураи с луками", [8, 2, 2, 4, 3, 2, 0, 0], &[Bows]),
        line("light-cavalry", "Light cavalry", "Лёгкая конница", [8, 2, 1, 3, 2, 3, 4, 0], &[MountedCharge]),
        line("heavy-cavalry", "Heavy cavalry", "Тяжёлая конница", [8, 3, 2, 4, 3, 3, 4, 0], &[HeavyCharge, Terrifying]),
    ]
}
