//! A set of keywords in one word of memory, stored as a list of their ids.

use std::fmt;
use std::marker::PhantomData;

use gunbai_core::Keyword;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::Facing;

/// A keyword with at most 32 variants.
pub trait Member: Keyword {
    fn bit(self) -> u32;
}

macro_rules! members {
    ($($name:ty),+) => {
        $(impl crate::set::Member for $name {
            fn bit(self) -> u32 {
                1 << self as u32
            }
        })+
    };
}
pub(crate) use members;
members!(Facing);

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Set<K>(u32, PhantomData<K>);

impl<K> Default for Set<K> {
    fn default() -> Self {
        Set(0, PhantomData)
    }
}

impl<K: Member> Set<K> {
    pub fn of(members: impl IntoIterator<Item = K>) -> Self {
        Set(members.into_iter().fold(0, |bits, member| bits | member.bit()), PhantomData)
    }

    pub fn has(self, member: K) -> bool {
        self.0 & member.bit() != 0
    }

    pub fn has_any(self, members: impl IntoIterator<Item = K>) -> bool {
        self.0 & Set::of(members).0 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Set(self.0 | other.0, PhantomData)
    }

    pub fn add(&mut self, member: K) {
        self.0 |= member.bit();
    }

    pub fn remove(&mut self, member: K) {
        self.0 &= !member.bit();
    }

    pub fn put(&mut self, member: K, present: bool) {
        if present { self.add(member) } else { self.remove(member) }
    }

    pub fn iter(self) -> impl Iterator<Item = K> {
        places(self.0.into()).map(|place| K::ALL[place])
    }
}

impl Set<Facing> {
    /// Bit 0 is north, and so on clockwise.
    pub(crate) const fn from_bits(bits: u8) -> Set<Facing> {
        Set(bits as u32, PhantomData)
    }

    /// Those within 45° of a facing.
    pub(crate) const fn ahead(self, facing: Facing) -> Set<Facing> {
        Set(self.0 & 0b1000_0011_u8.rotate_left(facing as u32) as u32, PhantomData)
    }
}

/// The places of the bits that are set in a word, lowest first.
pub(crate) fn places(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let place = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        place
    })
}

impl<K: Member> fmt::Debug for Set<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Keyword::id)).finish()
    }
}

impl<K: Member> Serialize for Set<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Keyword::id))
    }
}

impl<'de, K: Member + Deserialize<'de>> Deserialize<'de> for Set<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::<K>::deserialize(deserializer).map(Set::of)
    }
}
