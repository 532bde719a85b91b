//! The numbers by which units go, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

/// A unit's number. The Light roster counts from 1 and the Dark one carries on, so a number names one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub u8);

impl UnitId {
    /// Its place among the units of both rosters.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

/// A set of units, which is walked in the order of their numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<UnitId>", into = "Vec<UnitId>")]
pub struct Units(u64);

impl Units {
    pub const NONE: Units = Units(0);

    pub fn one(unit: UnitId) -> Units {
        Units(1u64.unbounded_shl(unit.0.into()))
    }

    pub fn contains(self, unit: UnitId) -> bool {
        !(self & Units::one(unit)).is_empty()
    }

    pub fn insert(&mut self, unit: UnitId) {
        *self = *self | Units::one(unit);
    }

    pub fn without(self, unit: UnitId) -> Units {
        self - Units::one(unit)
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<UnitId> {
        (!self.is_empty()).then(|| UnitId(self.0.trailing_zeros() as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = UnitId> + Clone {
        std::iter::from_fn(move || self.first().inspect(|&unit| self = self.without(unit)))
    }

    pub fn filter(self, keep: impl Fn(UnitId) -> bool) -> Units {
        self.iter().filter(|&unit| keep(unit)).collect()
    }

    /// `unit` if it is here, or else the next by number, going round to the first.
    pub fn next_from(self, unit: UnitId) -> Option<UnitId> {
        self.iter().find(|&next| next >= unit).or(self.first())
    }
}

impl BitOr for Units {
    type Output = Units;

    fn bitor(self, other: Units) -> Units {
        Units(self.0 | other.0)
    }
}

impl BitAnd for Units {
    type Output = Units;

    fn bitand(self, other: Units) -> Units {
        Units(self.0 & other.0)
    }
}

impl Sub for Units {
    type Output = Units;

    fn sub(self, other: Units) -> Units {
        Units(self.0 & !other.0)
    }
}

impl FromIterator<UnitId> for Units {
    fn from_iter<I: IntoIterator<Item = UnitId>>(units: I) -> Units {
        units.into_iter().map(Units::one).fold(Units::NONE, Units::bitor)
    }
}

impl From<Vec<UnitId>> for Units {
    fn from(units: Vec<UnitId>) -> Units {
        units.into_iter().collect()
    }
}

impl From<Units> for Vec<UnitId> {
    fn from(units: Units) -> Vec<UnitId> {
        units.iter().collect()
    }
}
