//! A set of units in a few words of memory.

use crate::state::State;
use crate::unit::{Unit, UnitId};

/// A set of units, which gives them up in the order of their labels.
#[derive(Clone, Copy, Default)]
pub(crate) struct Labels([u64; 4]);

impl Labels {
    /// It takes no branch on the answers, which the processor could not guess.
    #[inline]
    pub fn of(state: &State, holds: impl Fn(&Unit) -> bool) -> Labels {
        let mut labels = Labels::default();
        for (word, units) in labels.0.iter_mut().zip(state.units.all.chunks(64)) {
            *word = units.iter().rev().fold(0, |bits, unit| 2 * bits + u64::from(holds(unit)));
        }
        labels
    }

    pub fn has(&self, id: UnitId) -> bool {
        let place = id.0.wrapping_sub(1);
        self.0[usize::from(place / 64)] >> (place % 64) & 1 != 0
    }

    pub fn add(&mut self, id: UnitId) {
        self.add_if(true, id);
    }

    pub fn add_if(&mut self, applies: bool, id: UnitId) {
        let place = id.0.wrapping_sub(1);
        self.0[usize::from(place / 64)] |= u64::from(applies) << (place % 64);
    }

    pub fn remove(&mut self, id: UnitId) {
        let place = id.0.wrapping_sub(1);
        self.0[usize::from(place / 64)] &= !(1 << (place % 64));
    }

    pub fn without(self, others: Labels) -> Labels {
        Labels(std::array::from_fn(|word| self.0[word] & !others.0[word]))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    pub fn and(self, others: Labels) -> Labels {
        Labels(std::array::from_fn(|word| self.0[word] | others.0[word]))
    }

    pub fn among(self, others: Labels) -> Labels {
        Labels(std::array::from_fn(|word| self.0[word] & others.0[word]))
    }
}

impl IntoIterator for Labels {
    type Item = UnitId;
    type IntoIter = InOrder;

    #[inline(always)]
    fn into_iter(self) -> InOrder {
        let words = if self.0[1] | self.0[2] | self.0[3] == 0 { 1 } else { 4 };
        InOrder { labels: self, bits: self.0[0], word: 0, words }
    }
}

pub(crate) struct InOrder {
    labels: Labels,
    /// What is left of the word in hand.
    bits: u64,
    word: usize,
    words: usize,
}

impl Iterator for InOrder {
    type Item = UnitId;

    #[inline(always)]
    fn next(&mut self) -> Option<UnitId> {
        while self.bits == 0 {
            self.word += 1;
            if self.word >= self.words {
                return None;
            }
            self.bits = self.labels.0[self.word % 4];
        }
        let place = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(UnitId((64 * self.word + place + 1) as u8))
    }
}
