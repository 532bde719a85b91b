//! What needs a second look. §I1, §U12 and §F5 hold at every moment, but only a unit that moves or shows itself
//! can change their answers, and only near it. So each is asked again only of the units that are noted here.

use gunbai_core::{Dice, Log};

use super::Play;
use crate::board::Board;
use crate::event::{Event, Sighting};
use crate::field::Ground;
use crate::geometry::Cell;
use crate::set::places;
use crate::state::State;
use crate::tables::Number;
use crate::unit::{Place, Status, Unit, UnitId};

/// A set of units, which gives them up in the order of their labels.
#[derive(Clone, Copy, Default)]
pub(super) struct Labels([u64; 4]);

impl Labels {
    pub fn every(state: &State) -> Labels {
        let count = state.units.all.len() as u32;
        let below = |word: usize| !u64::MAX.unbounded_shl(count.saturating_sub(64 * word as u32));
        Labels(std::array::from_fn(below))
    }

    /// It takes no branch on the answers, which the processor could not guess.
    #[inline]
    pub fn of(state: &State, holds: impl Fn(&Unit) -> bool) -> Labels {
        let mut labels = Labels::default();
        for (word, units) in labels.0.iter_mut().zip(state.units.all.chunks(64)) {
            *word = units.iter().rev().fold(0, |bits, unit| bits << 1 | u64::from(holds(unit)));
        }
        labels
    }

    pub fn add(&mut self, id: UnitId) {
        let place = id.0.wrapping_sub(1);
        self.0[usize::from(place / 64)] |= 1 << (place % 64);
    }

    pub fn without(self, others: Labels) -> Labels {
        Labels(std::array::from_fn(|word| self.0[word] & !others.0[word]))
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [0; 4]
    }

    #[inline(always)]
    pub fn each(self, mut visit: impl FnMut(UnitId)) {
        let words = if self.0[1..] == [0; 3] { 1 } else { 4 };
        for (word, &bits) in self.0[..words].iter().enumerate() {
            for place in places(bits) {
                visit(UnitId((64 * word + place + 1) as u8));
            }
        }
    }
}

pub(super) struct Watch {
    /// §I1
    pub may_react: Labels,
    /// §I3, §I4: all who have been next to an enemy this turn.
    pub in_contact: Labels,
    /// §I6: those whose order was played or lost.
    pub ordered: Labels,
    /// §U12
    pub may_be_seen: Labels,
    /// §F5: a unit has left the battle.
    pub thinned: bool,
}

impl Watch {
    pub fn new(state: &State) -> Watch {
        let nobody = Labels::default();
        Watch {
            may_react: nobody,
            in_contact: nobody,
            ordered: nobody,
            may_be_seen: Labels::every(state),
            thinned: true,
        }
    }

    /// Notes a unit and the enemies next to a cell that it leaves, enters or shows itself in.
    #[inline(always)]
    fn stir(&mut self, board: Board<'_>, id: UnitId, cell: Cell) {
        if board.is_near_enemy(board.state[id].side, cell) {
            self.note(&board.state[id]);
            self.note_enemies(board, id, cell);
        }
    }

    fn note_enemies(&mut self, board: Board<'_>, id: UnitId, cell: Cell) {
        board.neighbours_of(board.state[id].side.enemy(), cell).for_each(|(_, enemy)| self.note(enemy));
    }

    fn note(&mut self, unit: &Unit) {
        self.may_react.add(unit.id);
        self.in_contact.add(unit.id);
        if unit.is(Status::Hidden) {
            self.may_be_seen.add(unit.id);
        }
    }
}

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// At the start of a turn, nobody has been asked yet.
    pub(super) fn note_contacts(&mut self) {
        let board = self.board();
        let contacts =
            Labels::of(self.state, |unit| unit.cell().is_some_and(|cell| board.is_near_enemy(unit.side, cell)));
        (self.watch.may_react, self.watch.in_contact) = (contacts, contacts);
    }

    /// Every move goes through here, a turn on the spot too.
    pub(super) fn put(&mut self, id: UnitId, place: Place) {
        let left = self.state[id].cell();
        self.state.put(&self.setup.briefing.field, id, place);
        let board = Board { setup: self.setup, state: self.state };
        if let Some(cell) = left.filter(|&cell| place != Place::Field(cell)) {
            self.watch.stir(board, id, cell);
        }
        match place {
            Place::Field(cell) => {
                self.watch.stir(board, id, cell);
                if left != Some(cell) && board.ground(cell).is_hill() {
                    self.watch.may_be_seen = Labels::of(self.state, |unit| unit.is(Status::Hidden));
                }
            }
            _ => self.watch.thinned = true,
        }
    }

    #[inline]
    pub(super) fn reveal(&mut self, id: UnitId, sighting: Sighting) {
        let unit = &mut self.state[id];
        if let Some(cell) = unit.cell().filter(|_| unit.is(Status::Hidden)) {
            unit.status.remove(Status::Hidden);
            unit.status.add(Status::Seen);
            self.umpire.log.tell_all(|| Event::Revealed { unit: id, cell, sighting });
            self.watch.stir(Board { setup: self.setup, state: self.state }, id, cell);
        }
    }

    /// §U12
    #[inline]
    pub(super) fn spot(&mut self) {
        if !self.watch.may_be_seen.is_empty() {
            self.look_out();
        }
    }

    fn look_out(&mut self) {
        std::mem::take(&mut self.watch.may_be_seen).each(|id| {
            if self.state[id].is(Status::Hidden) {
                self.sighting(id).into_iter().for_each(|sighting| self.reveal(id, sighting));
            }
        });
    }

    /// §U12, §W1: how a hidden unit is seen where it stands, if it is.
    fn sighting(&self, id: UnitId) -> Option<Sighting> {
        let (board, side, cell) = (self.board(), self.state[id].side, self.state[id].cell()?);
        if board.is_near_enemy(side, cell) {
            return Some(Sighting::Adjacent);
        }
        let overlooks = |hill: Cell| {
            board.unit_at(hill).is_some_and(|unit| unit.side != side)
                && board.ground(hill).is_hill()
                && cell.is_within(board.tables()[Number::HillSight], hill)
        };
        let exposed = board.ground(cell) != Ground::Forest && !board.sky().murky;
        (exposed && self.state.landmarks.iter().any(|landmark| overlooks(landmark.cell))).then_some(Sighting::FromHill)
    }
}
