//! Every number of the rules, with the original's values as defaults. A scenario's house rules may change any.

use std::collections::BTreeMap;

use gunbai_core::numbers;
use serde::{Deserialize, Serialize};

use crate::army::Trait;
use crate::character::Place;
use crate::opportunity::Opportunity;
use crate::strategy::Strategy;

numbers! {
    /// The numbers that stand in no table.
    Numbers {
        /// Gold for one man of CR 1.
        base_price: u32 = 50, 0..=10_000, A1;
        /// Gold for one man's mount.
        light_mount: u32 = 150, 0..=100_000, A2;
        heavy_mount: u32 = 250, 0..=100_000, A2;
        superheavy_mount: u32 = 400, 0..=100_000, A2;
        /// Gold a week for a point of ACR.
        upkeep: u32 = 10, 0..=10_000, A5;
        engine_price: u32 = 1_000, 0..=1_000_000, A5;
        engine_acr: u32 = 20, 1..=1_000, A5;
        /// How many times stronger a side must be.
        superiority_ratio: u32 = 2, 2..=100, B5;
        superiority: i32 = 3, 0..=50, B5, V6;
        unopposed_superiority: i32 = 6, 0..=50, B5;
        /// Opposition this many times weaker is negligible.
        negligible_ratio: u32 = 10, 1..=1_000, B5;
        token_ratio: u32 = 20, 1..=1_000, B5;
        hardship: i32 = -5, -50..=0, B6;
        guard_penalty: i32 = -5, -50..=0, V2, V8;
        /// What each guard adds to the general's CR in a quick roll.
        guard_cr: i32 = 2, 0..=20, V17;
        /// The lead that makes a quick roll the best outcome.
        triumph_margin: i32 = 5, 1..=50, V0;
        most_checks: u8 = 10, 1..=30, V7;
        /// The ACR that may be promoted for each point of the roll.
        promotion: u32 = 10, 0..=1_000, E4;
        #[serde(default = "usual_healing_weeks")]
        healing_weeks: u8 = 4, 1..=52, Y2;
    }
}

/// For battles that were stored without it.
fn usual_healing_weeks() -> u8 {
    Numbers::default().healing_weeks
}

numbers! {
    /// §A2: percentages added to a unit's ACR and price.
    Gear {
        acr: i32 = 0, -100..=1_000;
        price: i32 = 0, -100..=1_000;
    }
}

numbers! {
    /// The numbers of one strategy. When each applies is in [`crate::clash`].
    Tactics {
        roll: i32 = 0, -50..=50;
        /// Added to the roll for a superiority that suits the strategy.
        edge: i32 = 0, -50..=50;
        own_losses: i32 = 0, -100..=100;
        enemy_losses: i32 = 0, -100..=100;
    }
}

numbers! {
    /// The numbers of one opportunity. Whose roll they change, and for how long, is the opportunity's own rule.
    Stakes {
        valour: u32 = 0, 0..=100;
        triumph: i32 = 0, -50..=50;
        success: i32 = 0, -50..=50;
        failure: i32 = 0, -50..=50;
        refusal: i32 = 0, -50..=50;
        /// The foes' CR, above the hero's level.
        cr: i32 = 0, -20..=20;
        dc: i32 = 15, 0..=60;
        /// A run of checks ends at this many successes, or this many failures.
        successes: u8 = 1, 1..=20;
        failures: u8 = 1, 1..=20;
    }
}

/// A cell of §B2's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Fortune {
    /// The damage is `dice` dice of `sides` sides.
    pub dice: u8,
    pub sides: u8,
    pub valour: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValourRow {
    /// The least roll that reads this row. The first row also takes every roll below it.
    pub from: i32,
    /// In the order of [`Place`].
    pub places: [Fortune; 3],
}

/// A row of §B4's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SizeRow {
    /// The larger army as a percentage of the smaller.
    pub percent: u32,
    pub bonus: i32,
}

/// A lead of §B7's table, read from both sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeadRow {
    pub lead: i32,
    pub winner_losses: i32,
    pub loser_losses: i32,
    pub position: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    pub numbers: Numbers,
    pub gear: BTreeMap<Trait, Gear>,
    /// The rows of these three are in rising order.
    pub valour: Vec<ValourRow>,
    pub size: Vec<SizeRow>,
    pub leads: Vec<LeadRow>,
    pub strategies: BTreeMap<Strategy, Tactics>,
    pub opportunities: BTreeMap<Opportunity, Stakes>,
    /// Where an opportunity is open, if that is not where its rule says.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub places: BTreeMap<Opportunity, Vec<Place>>,
}

impl Tables {
    pub fn tactics(&self, strategy: Strategy) -> Tactics {
        self.strategies.get(&strategy).copied().unwrap_or_default()
    }

    pub fn stakes(&self, opportunity: Opportunity) -> Stakes {
        self.opportunities.get(&opportunity).copied().unwrap_or_default()
    }

    pub fn places(&self, opportunity: Opportunity) -> &[Place] {
        self.places.get(&opportunity).map_or(opportunity.usual_places(), Vec::as_slice)
    }

    /// §B2
    pub fn fortune(&self, roll: i32, place: Place) -> Fortune {
        let row = self.valour.iter().rfind(|row| row.from <= roll).or(self.valour.first());
        row.map_or(Fortune { dice: 0, sides: 1, valour: 0 }, |row| row.places[place as usize])
    }

    /// §B7: a lead is rounded toward zero to a row.
    pub fn lead_row(&self, lead: i32) -> LeadRow {
        self.leads.iter().rfind(|row| row.lead <= lead.abs()).copied().unwrap_or_default()
    }
}

impl Default for Tables {
    fn default() -> Tables {
        let size = [(150, 2), (200, 4), (300, 6), (500, 10), (1_000, 14)];
        let leads = [(0, 20, 20, 0), (5, 15, 25, 1), (10, 10, 30, 2), (15, 5, 35, 4), (20, 0, 40, 6)];
        let lead_row =
            |(lead, winner_losses, loser_losses, position)| LeadRow { lead, winner_losses, loser_losses, position };
        Tables {
            numbers: Numbers::default(),
            gear: gear(),
            valour: valour(),
            size: size.map(|(percent, bonus)| SizeRow { percent, bonus }).to_vec(),
            leads: leads.map(lead_row).to_vec(),
            strategies: strategies(),
            opportunities: opportunities(),
            places: BTreeMap::new(),
        }
    }
}

fn gear() -> BTreeMap<Trait, Gear> {
    let rows = [
        (Trait::Poor, -20, -20),
        (Trait::PoorWeapons, -10, -10),
        (Trait::PoorArmour, -10, -10),
        (Trait::Heavy, 50, 50),
        (Trait::Superheavy, 100, 100),
        (Trait::Bows, 20, 50),
        (Trait::BowsOnly, 0, 30),
        (Trait::Spears, 0, 30),
        (Trait::Mounted, 50, 0),
    ];
    rows.map(|(kind, acr, price)| (kind, Gear { acr, price })).into()
}

fn valour() -> Vec<ValourRow> {
    let rows = [
        (1, [(3, 8, 0), (2, 8, 0), (1, 8, 0)]),
        (4, [(3, 6, 1), (2, 6, 0), (1, 6, 0)]),
        (7, [(2, 8, 2), (1, 8, 0), (1, 4, 0)]),
        (10, [(2, 6, 3), (1, 6, 1), (0, 1, 0)]),
        (13, [(1, 8, 4), (1, 4, 1), (0, 1, 1)]),
        (16, [(1, 6, 5), (0, 1, 2), (0, 1, 1)]),
        (20, [(1, 4, 6), (0, 1, 2), (0, 1, 1)]),
        (25, [(0, 1, 7), (0, 1, 3), (0, 1, 2)]),
        (30, [(0, 1, 8), (0, 1, 4), (0, 1, 2)]),
    ];
    let fortune = |(dice, sides, valour)| Fortune { dice, sides, valour };
    rows.map(|(from, places)| ValourRow { from, places: places.map(fortune) }).to_vec()
}

fn strategies() -> BTreeMap<Strategy, Tactics> {
    let rows = [
        (Strategy::AllOutAttack, 3, 0, 0, 5),
        (Strategy::Attack, 0, 0, 0, 0),
        (Strategy::DeliberateAttack, 1, 1, 0, 0),
        (Strategy::IndirectAttack, -6, 0, 0, 0),
        (Strategy::AllOutDefence, 6, 0, 0, 0),
        (Strategy::Defence, 2, 0, 0, 0),
        (Strategy::DeliberateDefence, 1, 1, 0, 5),
        (Strategy::MobileDefence, 0, 2, -5, -5),
        (Strategy::Parley, 0, 0, 0, 0),
        (Strategy::Raid, 0, 1, 0, 0),
        (Strategy::Skirmish, 0, 2, -5, 0),
        (Strategy::Retreat, 5, 0, 0, 0),
        (Strategy::FullRetreat, 10, 0, -10, 0),
    ];
    rows.map(|(strategy, roll, edge, own_losses, enemy_losses)| {
        (strategy, Tactics { roll, edge, own_losses, enemy_losses })
    })
    .into()
}

fn opportunities() -> BTreeMap<Opportunity, Stakes> {
    let at = |valour| Stakes { valour, ..Stakes::default() };
    let duel = |valour| Stakes { triumph: -4, success: -2, refusal: -1, ..at(valour) };
    BTreeMap::from([
        (Opportunity::SpecialTask, at(1)),
        (Opportunity::Guard, at(1)),
        (Opportunity::HoldTheLine, Stakes { success: 1, failure: -2, ..at(2) }),
        (Opportunity::Inspire, Stakes { success: 1, failure: -2, refusal: -2, ..at(2) }),
        (Opportunity::FearsomeFoe, Stakes { success: 1, failure: -2, refusal: -2, ..at(2) }),
        (Opportunity::Scout, Stakes { successes: 4, failures: 2, ..at(2) }),
        (Opportunity::CounterIntelligence, Stakes { failures: 4, ..at(2) }),
        (Opportunity::Rescue, at(3)),
        (Opportunity::TakePrisoner, at(3)),
        (Opportunity::Advice, Stakes { success: 2, dc: 10, ..at(3) }),
        (Opportunity::StrikeArtillery, Stakes { success: -2, ..at(3) }),
        (Opportunity::Pursuit, Stakes { cr: -2, successes: 4, failures: 3, ..at(4) }),
        (Opportunity::FullAhead, Stakes { success: 2, ..at(4) }),
        (Opportunity::Breakthrough, Stakes { cr: 1, triumph: 6, success: 3, failure: -3, ..at(5) }),
        (Opportunity::Duel, duel(6)),
        (Opportunity::ChosenDuel, duel(8)),
        (Opportunity::HuntGeneral, Stakes { refusal: 0, ..duel(10) }),
    ])
}
