//! The four stances (§Z1 to §Z5).

use gunbai_core::{Fault, Side, keywords, msg};

use crate::{Reach, Reckoning, Rule, Source, Task, UnitId, Units, View};

keywords! {
    /// In the order in which they act.
    pub enum Stance { Forward = "forward", Open = "open", Defensive = "defensive", Rearward = "rearward" }
}

impl Stance {
    pub fn is_melee(self) -> bool {
        self != Stance::Rearward
    }

    /// §Z11
    pub fn task(self) -> Task {
        match self {
            Stance::Forward => Task::Intimidate,
            Stance::Open => Task::Rally,
            Stance::Defensive => Task::Protect,
            Stance::Rearward => Task::Prepare,
        }
    }
}

impl View<'_> {
    /// The stance that a unit keeps unless it is told otherwise.
    pub fn last_stance(&self, unit: UnitId) -> Stance {
        self.troop(unit).stance.unwrap_or(Stance::Open)
    }

    /// The side's units on the field in melee stances.
    pub fn in_melee(&self, side: Side) -> Units {
        self.state.in_melee(self.setup, side)
    }

    /// The weapons that a unit may use as it stands (§Z4, §Z6).
    pub fn reach(&self, unit: UnitId) -> Reach {
        if self.troop(unit).is_in_melee() { Reach::Melee } else { Reach::Ranged }
    }

    /// How many of the side's units may be Rearward (§Z5).
    pub fn rearward_room(&self, side: Side) -> u8 {
        if self.is_outnumbered(side) { 0 } else { self.fighting(side).len() / (self.setup.numbers.rearward_screen + 1) }
    }

    /// Whether the enemy is too many for anyone to be Rearward (§Z5).
    pub fn is_outnumbered(&self, side: Side) -> bool {
        let most = self.fighting(side).len().saturating_mul(self.setup.numbers.rearward_odds);
        self.fighting(side.enemy()).len() > most
    }

    /// Why the side may not have this many units Rearward, if it may not.
    pub(crate) fn rearward_fault(&self, side: Side, rearward: u8) -> Option<Fault> {
        let numbers = &self.setup.numbers;
        let own = self.fighting(side).len();
        let room = self.rearward_room(side);
        if rearward <= room {
            return None;
        }
        let cause = if self.is_outnumbered(side) {
            let enemy = self.fighting(side.enemy()).len();
            msg!("rearward-outnumbered", enemy, own, most = own.saturating_mul(numbers.rearward_odds))
        } else {
            let need = rearward.saturating_mul(numbers.rearward_screen);
            let have = own.saturating_sub(rearward);
            msg!("rearward-unscreened", rearward, need, have)
        };
        Some(Fault::illegal(Rule::Z5, cause).hint(msg!("rearward-fix", count = rearward - room)))
    }

    /// What the two stances add to a melee attack. Open adds nothing (§Z2).
    pub(crate) fn reckon_stances(&self, unit: UnitId, target: UnitId, attack: &mut Reckoning) {
        let numbers = &self.setup.numbers;
        let troop = self.troop(unit);
        match troop.stance {
            Some(Stance::Forward) => attack.gain(Source::Forward, numbers.forward_attack),
            Some(Stance::Defensive) => {
                attack.lose(Source::Defensive, numbers.defensive_hindrance * troop.engaged.len())
            }
            _ => {}
        }
        match self.troop(target).stance {
            Some(Stance::Forward) => attack.gain(Source::TargetForward, numbers.forward_exposure),
            Some(Stance::Defensive) => attack.lose(Source::TargetDefensive, numbers.defensive_cover),
            _ => {}
        }
    }
}
