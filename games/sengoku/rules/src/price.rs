//! What troops cost (§Y4, §Y5). `docs/measurements.md` tells how the default prices were found.

use crate::tables::{Number, Tables, UnitType};
use crate::unit::{Special, Stats};

/// Of one figure of each of §U5's types, in their order.
pub const USUAL_PRICES: [u16; 6] = [6, 7, 23, 30, 14, 40];
pub const MOST_PRICE: u16 = 999;

/// The values whose points have a price.
fn points(stats: Stats) -> i32 {
    [stats.skill, stats.equipment, stats.morale, stats.discipline].map(i32::from).iter().sum()
}

impl Tables {
    /// §Y4: one figure of a type. One with no price of its own is priced from the usual type that it is most like.
    pub fn type_price(&self, kind: &UnitType) -> u32 {
        if let Some(price) = kind.price {
            return price.into();
        }
        let likeness = |usual: &UnitType| {
            let is_same = |has: fn(Stats) -> bool| has(usual.stats) == has(kind.stats);
            (
                usual.id == kind.id,
                is_same(|stats| stats.gallop > 0),
                is_same(|stats| stats.specials.has(Special::Bows)),
                -(points(usual.stats) - points(kind.stats)).abs(),
            )
        };
        let usual = Tables::default().types.into_iter().zip(USUAL_PRICES).max_by_key(|(usual, _)| likeness(usual));
        usual.map_or(1, |(usual, price)| self.changed_price(price.into(), usual.stats, kind.stats))
    }

    /// §Y4: the price of a figure whose values are not those that `price` is for. None is free.
    pub(crate) fn changed_price(&self, price: u32, usual: Stats, own: Stats) -> u32 {
        price.saturating_add_signed(self[Number::PointPrice] * (points(own) - points(usual))).max(1)
    }

    /// §Y4: for so many units.
    pub fn shields_price(&self, shields: u8) -> u32 {
        u32::from(shields) * self[Number::ShieldsPrice].unsigned_abs()
    }

    /// §Y5: for a season.
    pub fn upkeep(&self, price: u64) -> u64 {
        price * u64::from(self[Number::UpkeepPercent].unsigned_abs()) / 100
    }
}
