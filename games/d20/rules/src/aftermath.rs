//! §E3 and §E4: counting the fallen, and promotion.

use gunbai_core::{BySide, Dice, Log, Side};
use serde::{Deserialize, Serialize};

use crate::advantage::size_bonus;
use crate::army::Unit;
use crate::modifier::{Check, Modifiers, Source};
use crate::round::Play;
use crate::state::Ending;
use crate::{Event, Order, Phase, RollKind, Setup};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Aftermath {
    /// In the order of each side's units.
    pub tolls: BySide<Vec<Toll>>,
    /// §E4: the ACR that the winner may promote.
    pub allowance: u64,
}

/// What became of one unit's men.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Toll {
    pub dead: u32,
    pub wounded: u32,
    /// Deserted or left dying; of scouts, caught.
    pub missing: u32,
    pub fit: u32,
    /// Those of the fit who rose a level.
    pub promoted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promoted {
    pub unit: u8,
    pub men: u32,
}

impl Toll {
    /// §E3. Men left over by rounding return to the ranks.
    fn of(men: u32, losses: i32, won: bool) -> Toll {
        let lost = men * losses.unsigned_abs() / 100;
        let (dead, wounded, missing) = if won { (lost / 4, lost * 3 / 4, 0) } else { (lost / 4, lost / 4, lost / 2) };
        Toll { dead, wounded, missing, fit: men - dead - wounded - missing, promoted: 0 }
    }
}

/// §E4: the ACR of some of a unit's men, rounded up so that splitting a unit gains nothing.
pub fn promotion_cost(setup: &Setup, unit: &Unit, men: u32) -> u64 {
    (u128::from(unit.worth(setup.tables()).acr) * u128::from(men)).div_ceil(unit.men.into()) as u64
}

impl Aftermath {
    /// The most men of a unit that `allowance` would promote.
    pub fn promotable(&self, setup: &Setup, side: Side, unit: usize, allowance: u64) -> u32 {
        let fit = self.tolls[side][unit].fit;
        let unit = &setup.hosts[side].units[unit];
        let affordable =
            (allowance * u64::from(unit.men)).checked_div(unit.worth(setup.tables()).acr).unwrap_or(u64::MAX);
        if unit.can_rise() { affordable.min(fit.into()) as u32 } else { 0 }
    }
}

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub fn end(&mut self, ending: Ending) {
        self.field.ending = Some(ending);
        self.field.fights.clear();
        self.log.tell_all(|| Event::Ended(ending));
        let tolls = BySide::from_fn(|side| self.tolls(side, ending.winner == Some(side)));
        let aftermath = Aftermath { tolls, allowance: ending.winner.map_or(0, |side| self.roll_for_promotion(side)) };
        let may_promote = |&side: &Side| {
            (0..aftermath.tolls[side].len())
                .any(|unit| aftermath.promotable(self.setup, side, unit, aftermath.allowance) > 0)
        };
        self.field.phase = ending.winner.filter(may_promote).map_or(Phase::Over, Phase::Promotion);
        self.field.aftermath = Some(aftermath);
    }

    fn tolls(&self, side: Side, won: bool) -> Vec<Toll> {
        let losses = self.field.camps[side].men_lost();
        let mut exposed = self.field.camps[side].exposed;
        let toll = |unit: &Unit| {
            if unit.fights() {
                return Toll::of(unit.men, losses, won);
            }
            let missing = exposed.min(unit.men);
            exposed -= missing;
            Toll { missing, fit: unit.men - missing, ..Toll::default() }
        };
        self.setup.hosts[side].units.iter().map(toll).collect()
    }

    fn roll_for_promotion(&mut self, side: Side) -> u64 {
        let tables = self.setup.tables();
        let host = &self.setup.hosts[side];
        let own = host.strength.size;
        let enemy = self.setup.hosts[side.enemy()].strength.size;
        let mut modifiers = Modifiers::of(Source::Loyalty, host.loyalty);
        modifiers.add(Source::Size, size_bonus(tables, enemy, own) - size_bonus(tables, own, enemy));
        let check = Check::roll(self.dice, side.seat(), RollKind::Promotion, None, modifiers);
        let allowance = u64::try_from(check.total()).unwrap_or(0) * u64::from(tables.numbers.promotion);
        self.log.tell_all(|| Event::PromotionRoll { side, check: Box::new(check), allowance });
        allowance
    }

    pub fn promote<'o>(&mut self, side: Side, orders: impl Iterator<Item = &'o Order>) {
        for order in orders {
            if let (&Order::Promote { unit, men }, Some(aftermath)) = (order, &mut self.field.aftermath) {
                aftermath.tolls[side][usize::from(unit)].promoted = men;
                self.log.tell_all(|| Event::Promoted(side, Promoted { unit, men }));
            }
        }
        self.field.phase = Phase::Over;
    }
}
