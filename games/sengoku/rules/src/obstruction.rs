//! Why a step or an order cannot be carried out. The same reasons refuse it when written and stop it when played.

use gunbai_core::{Fault, Message, msg, with_rules};

use crate::unit::UnitId;

with_rules! {
    Obstruction {
        // Steps.
        O3 NoPoints "no-points",
        F1 OffField "off-field",
        G6 Marsh "marsh",
        G4 Ashes "ashes",
        G2 Cliff "cliff",
        G9 GreatRiver "great-river",
        G12 RampartMounted "rampart-mounted",
        G1 HillStop "hill-stop",
        G5 RiceStop "rice-stop",
        M2 EnemyBeside "enemy-beside",
        M3 EnemyCorner "enemy-corner",
        M3 GallopSideways "gallop-sideways",
        M5 GallopRiver "gallop-river",
        M5 GallopOnFoot "gallop-on-foot",
        G3 GallopForestTurn "gallop-forest-turn",
        M4 Friend "friend",
        O6 Enemy "enemy",
        O6 HiddenEnemy "hidden-enemy",
        U11 AllRound "all-round",
        U11 CannotChangeFormation "cannot-change-formation",
        M6 CannotMount "cannot-mount",
        M6 CannotDismount "cannot-dismount",
        O7 NotEntered "not-entered",
        O7 CannotEnter "cannot-enter",
        // Aims.
        H1 NoBows "no-bows",
        H2 NoAmmunition "no-ammunition",
        H1 NoTarget "no-target",
        T5 RestInRice "rest-in-rice",
        G7 NoArmoury "no-armoury",
        G4 TooWet "too-wet",
        O6 NobodyThere "nobody-there",
        O5 MissedTarget "missed-target",
        O5 FrontCrowded "front-crowded",
        M4 PartnerFailed "partner-failed",
        // What befell the unit before its order came.
        O6 Displaced "displaced",
        O6 Broken "broken",
        O6 Destroyed "destroyed",
        I1 Reacted "reacted",
        T5 Harried "harried",
    }
}

impl Obstruction {
    pub fn message(self) -> Message {
        Message::of("hitch", self)
    }

    /// The refusal of an order that is bound to fail so.
    pub(crate) fn fault(self, unit: UnitId) -> Fault {
        Fault::illegal(self.rule(), msg!("order-cannot", unit, why = self.message()))
    }
}
