//! What happened, as data that says why.

use gunbai_core::{BySide, Side, Thrown, keywords, with_rules};
use serde::{Deserialize, Serialize};

use crate::Rule;
use crate::character::{CharacterId, Post};
use crate::command::{CommandRoll, Queue};
use crate::geometry::{Arc, Cell, Facing};
use crate::melee::{Bout, Winner};
use crate::obstruction::Obstruction;
use crate::order::{Concert, Entry, Route};
use crate::shooting::{Shot, Volley};
use crate::state::Verdict;
use crate::tables::Halves;
use crate::terms::Terms;
use crate::unit::{UnitId, Vigour};
use crate::weather::Weather;

keywords! {
    /// The parts of a turn (§O1).
    pub enum Phase { Compound = "compound", Near = "near", Far = "far", Initiative = "initiative", End = "end" }
}

/// Why a unit acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    /// An order at this position of its queue.
    Order(u8),
    /// A compound order from an earlier turn.
    March,
    /// One of §I1 to §I4.
    Initiative(Rule),
}

with_rules! {
    /// Why a unit takes a test (§U2).
    Trial {
        // To keep formation.
        U9 TerrifyingSight "terrifying-sight",
        G4 Village "village",
        H6 Arrows "arrows",
        L7 Melee "melee",
        M5 Gallop "gallop",
        R2 Jostled "jostled",
        // To regain it.
        K2 Regain "regain",
        K3 Owed "owed",
        // Morale.
        H6 UnderFire "under-fire",
        L6 Break "break",
        R7 Cornered "cornered",
        R9 Panic "panic",
        // Discipline.
        R5 Rally "rally",
        G8 Crush "crush",
    }
}

impl Trial {
    /// Only a formed unit takes such a test, and failing it loses formation (§K3).
    pub fn keeps_formation(self) -> bool {
        use Trial::*;
        matches!(self, TerrifyingSight | Village | Arrows | Melee | Gallop | Jostled)
    }
}

with_rules! {
    /// Why a unit loses formation with no test.
    Disorder {
        G8 Wading "wading",
        G3 ForestReform "forest-reform",
        G3 ForestGallop "forest-gallop",
        G5 RiceReform "rice-reform",
        M4 Passing "passing",
        R2 ThroughFriend "through-friend",
        T5 CaughtResting "caught-resting",
        R9 Panic "panic",
    }
}

with_rules! {
    /// Why a unit is scattered, or loses figures outside a fight.
    Mishap {
        /// A friend is behind it, and no room beyond.
        R2 NoRoom "no-room",
        R3 EnemyBehind "enemy-behind",
        R3 Marsh "marsh",
        R3 Impassable "impassable",
        R4 RiddenDown "ridden-down",
        M7 BreakThrough "break-through",
        R5 NoRally "no-rally",
        G8 Crush "crush",
        G9 GreatRiver "great-river",
        R8 OffField "off-field",
        R8 OwnEdge "own-edge",
        F6 GeneralRetreat "general-retreat",
    }
}

with_rules! {
    /// How a hidden unit comes to be seen.
    Sighting {
        U12 Acted "acted",
        U12 Adjacent "adjacent",
        U12 FromHill "from-hill",
        O6 StumbledOn "stumbled-on",
    }
}

with_rules! {
    /// A move of one or two cells that no step of an order made.
    Shift {
        R1 Retreat "retreat",
        R2 RetreatThrough "retreat-through",
        R7 FallBack "fall-back",
        M7 Advance "advance",
        M7 BreakThrough "break-through",
    }
}

/// d6 + `bonus` against `target`, where a 1 always fails (§U2).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    pub unit: UnitId,
    pub trial: Trial,
    pub thrown: Thrown,
    pub bonus: Terms,
    pub target: i32,
    pub passed: bool,
}

/// One unit of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Attacker {
    pub unit: UnitId,
    pub from: Cell,
    pub arc: Arc,
    pub gallop: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The weather of the coming turn, with the d6 that gave or shifted it (§W1).
    Weather {
        weather: Weather,
        thrown: Thrown,
    },
    /// For its own side, as it is made.
    CommandRolled(CommandRoll),
    /// For everyone, as the turn is played (§C2). With no rolls there was nobody to command (§C5).
    Commanded {
        side: Side,
        rolls: Vec<CommandRoll>,
        orders: Terms,
    },
    /// For its own side: an entry of its stack.
    Ordered {
        side: Side,
        queue: Queue,
        position: u8,
        entry: Box<Entry>,
    },
    /// For its own side: an entry that its rolls did not pay for (§C10).
    Unpaid {
        side: Side,
        entry: Box<Entry>,
    },
    ShieldsDropped {
        unit: UnitId,
    },
    Phase(Phase),
    /// Which of two went first (§P1 to §P12). It comes before the `Acts` of the first.
    First {
        first: UnitId,
        second: UnitId,
        rule: Rule,
        thrown: Option<Thrown>,
    },
    /// Opens an action. What follows belongs to it, up to the next `First`, `Acts` or `Phase`.
    Acts {
        units: Vec<UnitId>,
        concert: Concert,
        #[serde(rename = "spur")]
        trigger: Trigger,
    },
    /// The steps that a unit took, from `from` (none in reserve) and the facing `faced`.
    Moved {
        unit: UnitId,
        from: Option<Cell>,
        faced: Facing,
        steps: Route,
        to: Cell,
        facing: Facing,
        gallop: bool,
        spent: Halves,
    },
    /// An order failed, or was lost. Anyone who sees the unit learns why, but not what it was (§X2).
    Failed {
        unit: UnitId,
        #[serde(rename = "hitch")]
        obstruction: Obstruction,
    },
    /// For its own side: the cell that a failed order could not enter.
    Barred {
        unit: UnitId,
        cell: Cell,
    },
    /// For its own side: a compound order goes on next turn, or has ended early (§O4).
    March {
        unit: UnitId,
        goes_on: bool,
    },
    Rests {
        unit: UnitId,
    },
    Restocked {
        unit: UnitId,
        ammunition: u8,
    },
    Burnt {
        unit: UnitId,
        cell: Cell,
    },
    Revealed {
        unit: UnitId,
        cell: Cell,
        sighting: Sighting,
    },
    /// The HQ of `side` is overrun, and its characters go to the reserve (§C7).
    Overrun {
        side: Side,
        by: UnitId,
        cell: Cell,
    },
    /// For its own side: the named target was out of reach, so the shot is an ordinary one (§O6).
    Retargeted {
        unit: UnitId,
    },
    Shot {
        shooter: UnitId,
        from: Cell,
        target: UnitId,
        at: Cell,
        volley: Volley,
        shot: Box<Shot>,
    },
    /// An attack begins. The first attacker leads.
    Attack {
        attackers: Vec<Attacker>,
        target: UnitId,
        at: Cell,
        accidental: bool,
    },
    /// Defensive fire stopped an attacker (§H6).
    CalledOff {
        unit: UnitId,
    },
    /// The attacker's bout, then the defender's (§L1 to §L5).
    Melee {
        bouts: Box<[Bout; 2]>,
        supports: Vec<UnitId>,
        counter_charge: bool,
        winner: Winner,
    },
    /// Failing a test to keep formation loses it, and failing `Break` breaks the unit.
    Test(Test),
    Unformed {
        unit: UnitId,
        disorder: Disorder,
    },
    /// It has its formation back, by standing still or by the tests before this (§K2).
    Formed {
        unit: UnitId,
    },
    Shifted {
        unit: UnitId,
        from: Cell,
        to: Cell,
        facing: Facing,
        shift: Shift,
    },
    /// It lost `lost` figures by the `thrown` dice, of whom `prisoners` by the die `captured`.
    Suffered {
        unit: UnitId,
        mishap: Mishap,
        thrown: Thrown,
        lost: u8,
        prisoners: u8,
        captured: Option<Thrown>,
    },
    /// With `GreatRiver` or `OffField` it is out of the battle, and with `OwnEdge` in the reserve.
    Scattered {
        unit: UnitId,
        at: Cell,
        mishap: Mishap,
    },
    Destroyed {
        unit: UnitId,
        at: Cell,
    },
    /// `stragglers` left the ranks and `figures` stay, by §R5, §R7 or §R9. Unless by §R7, `bonus` is added to the die.
    Straggled {
        unit: UnitId,
        rule: Rule,
        thrown: Thrown,
        bonus: i32,
        figures: u8,
        stragglers: u8,
    },
    /// `returned` stragglers came back, and the unit has `figures` (§R5).
    Returned {
        unit: UnitId,
        thrown: Thrown,
        returned: u8,
        figures: u8,
    },
    /// A scattered unit re-forms in a cell, or with none in the reserve (§R6).
    Reformed {
        unit: UnitId,
        cell: Option<Cell>,
    },
    /// An enemy is at the cell where it would re-form, so it is out of the battle (§R6).
    CutOff {
        unit: UnitId,
        cell: Cell,
    },
    ShieldsLost {
        unit: UnitId,
    },
    HorsesLost {
        unit: UnitId,
    },
    /// The change in fatigue (§T1, §T4, §T5). A rest's die is part of its term.
    Fatigue {
        unit: UnitId,
        change: Terms,
        thrown: Option<Thrown>,
        fatigue: u8,
        was: Vigour,
        vigour: Vigour,
    },
    /// A character takes a post, by §C6 or §C7, or a rank, by §C8.
    Posted {
        character: CharacterId,
        post: Post,
        rear: bool,
        rule: Rule,
    },
    /// A character leaves for a post that the enemy cannot see.
    Departed {
        character: CharacterId,
    },
    /// For its own side: the move was no longer legal (§C6).
    Stranded {
        character: CharacterId,
    },
    CharacterLost {
        character: CharacterId,
    },
    /// §F6
    Conceding {
        side: Side,
    },
    GeneralRetreat {
        side: Side,
    },
    Ended {
        verdict: Verdict,
        scores: BySide<Terms>,
    },
}
