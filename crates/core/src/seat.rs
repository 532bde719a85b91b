//! Who plays, and who may see what.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Name;

/// One of the two armies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    pub const fn enemy(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// The seat that commands this side. Seats 0 and 1 are always the two commanders.
    pub const fn seat(self) -> Seat {
        Seat(self as u8)
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BySide<T>(pub [T; 2]);

impl<T> BySide<T> {
    pub fn from_fn(make: impl FnMut(Side) -> T) -> Self {
        BySide(Side::BOTH.map(make))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Side, &T)> {
        Side::BOTH.into_iter().zip(&self.0)
    }
}

impl<T: Ord> BySide<T> {
    /// The side with the greater value, if they differ.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self[side] > self[side.enemy()])
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// A place at the table: an index into the battle's [`SeatCard`]s, or the referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The last seat that a [`Seats`] can hold, so a battle has at most 31 players.
    pub const REFEREE: Seat = Seat(31);
    pub const REFEREE_NAME: &str = "referee";

    /// The side that this seat commands, if it is a commander's.
    pub fn commands(self) -> Option<Side> {
        Side::BOTH.get(usize::from(self.0)).copied()
    }
}

/// What a player's seat is called and whom it fights for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatCard {
    /// What `--as` takes.
    pub id: String,
    pub title: Name,
    pub side: Side,
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Seats = Seats(0);
    pub const COMMANDERS: Seats = Seats(0b11);

    #[must_use]
    pub const fn with(self, seat: Seat) -> Seats {
        Seats(self.0 | Self::bit(seat))
    }

    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Self::bit(seat) != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let seat = (left != 0).then(|| Seat(left.trailing_zeros() as u8))?;
            left &= left - 1;
            Some(seat)
        })
    }

    const fn bit(seat: Seat) -> u32 {
        1u32.unbounded_shl(seat.0 as u32)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

/// Whose eyes a view is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// An onlooker, who knows nobody's secrets.
    Public,
    Seat(Seat),
}

impl Viewer {
    pub const REFEREE: Viewer = Viewer::Seat(Seat::REFEREE);

    pub const fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Public => None,
            Viewer::Seat(seat) => Some(seat),
        }
    }

    /// Whether this viewer knows the secrets of `seat`.
    pub fn knows(self, seat: Seat) -> bool {
        self == Viewer::Seat(seat) || self == Viewer::REFEREE
    }
}

/// Who is told of an event. The referee is told of all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Audience {
    Everyone,
    Only(Seats),
}

impl Audience {
    pub const fn seat(seat: Seat) -> Audience {
        Audience::Only(Seats::NONE.with(seat))
    }

    pub fn includes(self, viewer: Viewer) -> bool {
        match self {
            Audience::Everyone => true,
            Audience::Only(seats) => viewer.seat().is_some_and(|seat| seat == Seat::REFEREE || seats.contains(seat)),
        }
    }
}
