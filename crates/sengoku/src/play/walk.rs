//! Taking an order's steps, and what the ground and friends do to a unit on the way (§G1 to §G5, §M4).

use arrayvec::ArrayVec;
use gunbai_core::{Dice, Log};

use super::Play;
use crate::event::{Disorder, Event, Trial};
use crate::field::Ground;
use crate::geometry::Cell;
use crate::hitch::Hitch;
use crate::movement::{Footfall, Trace, Walker};
use crate::order::{Leg, MOST_STEPS, Manner, Order, Step};
use crate::set::Set;
use crate::unit::{Mark, Place, Status, UnitId};

pub(super) type Footfalls = ArrayVec<Footfall, MOST_STEPS>;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// How far an order's leg goes now, with each step on the way.
    #[inline]
    pub(super) fn survey(&self, order: &Order, attacking: bool, footfalls: &mut Footfalls) -> Trace {
        let start = Walker::new(self.board(), &self.state[order.unit], order.leg().manner);
        start.trace_with(self.board(), &order.leg().steps, attacking, |footfall| footfalls.push(footfall))
    }

    /// Takes the steps that a survey found possible.
    pub(super) fn walk(&mut self, leg: &Leg, trace: &Trace, footfalls: &Footfalls) {
        if trace.taken > 0 || trace.contact.is_some() {
            self.relocate(&leg.steps[..trace.taken], &trace.end);
        }
        for &footfall in &footfalls[..trace.taken] {
            self.feel_step(&trace.end, footfall);
        }
    }

    pub(super) fn relocate(&mut self, steps: &[Step], end: &Walker) {
        let Some(to) = end.cell else { return };
        let (from, faced) = (self.state[end.id].cell(), self.state[end.id].facing);
        self.put(end.id, Place::Field(to));
        let unit = &mut self.state[end.id];
        for status in [Status::Mounted, Status::Dismounted, Status::AllRound] {
            unit.status.put(status, end.status.has(status));
        }
        (unit.facing, unit.turn.spent) = (end.facing, end.spent);
        unit.status.put(Status::Seen, unit.is(Status::Seen) || !unit.is_secret());
        unit.mark(if end.gallops() { Mark::Galloped } else { Mark::Walked });
        if !steps.is_empty() {
            let (unit, facing, gallop, spent) = (end.id, end.facing, end.gallops(), end.spent);
            let steps = || steps.iter().copied().collect();
            self.tell(unit, || Event::Moved { unit, from, faced, steps: steps(), to, facing, gallop, spent });
        }
    }

    /// What the ground and friends do to a walker in one of its steps.
    #[inline]
    pub(super) fn feel_step(&mut self, walker: &Walker, Footfall { from, to, crossing, passing }: Footfall) {
        let Some(cell) = to else { return };
        let (id, field) = (walker.id, &self.setup.briefing.field);
        let in_forest = |cell: Cell| field.drawn(cell) == Ground::Forest;
        let gallops_in_forest = walker.gallops() & (in_forest(cell) | from.is_some_and(in_forest));
        let in_rice = self.board().is_in_rice(cell);
        let unit = &mut self.state[id];
        if from == to {
            unit.mark(Mark::Reformed);
            if in_forest(cell) {
                self.umpire.lose_formation(unit, Disorder::ForestReform);
            } else if in_rice {
                unit.mark(Mark::Slogged);
                self.umpire.lose_formation(unit, Disorder::RiceReform);
            }
            return;
        }
        if crossing.water.is_waded() {
            self.umpire.wade(unit);
        }
        if gallops_in_forest {
            self.umpire.lose_formation(unit, Disorder::ForestGallop);
        }
        if let Some(friend) = passing {
            self.umpire.lose_formation(&mut self.state[id], Disorder::Passing);
            self.umpire.lose_formation(&mut self.state[friend], Disorder::Passing);
        }
        self.enter(id, from, cell, walker.manner);
    }

    /// A unit comes into a cell of its own will: §G1, §G4, §G5, §T1.
    #[inline]
    pub(super) fn enter(&mut self, id: UnitId, left: Option<Cell>, cell: Cell, manner: Set<Manner>) {
        let ground = self.board().ground(cell);
        let unit = &mut self.state[id];
        unit.mark_if(ground.is_hill(), Mark::Climbed);
        unit.mark_if(ground == Ground::Rice, Mark::Slogged);
        if ground == Ground::Village {
            self.umpire.keep_formation(unit, Trial::Village);
        }
        self.occupy(id, cell);
        if let Some(village) =
            left.filter(|&left| manner.has(Manner::Burn) && self.board().ground(left) == Ground::Village)
        {
            self.burn(id, village);
        }
    }

    /// A unit comes into a cell in any way: §F4, §C7.
    #[inline]
    pub(super) fn occupy(&mut self, id: UnitId, cell: Cell) {
        let side = self.state[id].side;
        self.state[id].turn.cells = self.state[id].turn.cells.saturating_add(1);
        if self.setup.briefing.field.drawn(cell).is_landmark() {
            self.state.landmark_mut(cell).into_iter().for_each(|landmark| landmark.holder = Some(side));
        }
        if self.state.staffs[side.enemy()].hq == Some(cell) {
            self.overrun(side.enemy(), id, cell);
        }
    }

    /// §G4. A village that still holds a unit or an HQ is spared.
    #[cold]
    fn burn(&mut self, unit: UnitId, cell: Cell) {
        if self.board().sky().drenching {
            self.confide(unit, || Event::Failed { unit, hitch: Hitch::TooWet });
        } else if self.board().is_free(cell) && self.state.staffs.0.iter().all(|staff| staff.hq != Some(cell)) {
            self.state.landmark_mut(cell).into_iter().for_each(|village| village.spent = true);
            self.tell(unit, || Event::Burnt { unit, cell });
        }
    }
}
