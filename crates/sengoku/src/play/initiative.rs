//! When units act unordered (§I1 to §I4). What each would do is in [`crate::instinct`].

use gunbai_core::{Dice, Log};
use smallvec::SmallVec;

use super::Play;
use super::turn::Contender;
use crate::event::{Event, Spur};
use crate::hitch::Hitch;
use crate::order::Order;
use crate::priority::Priority;
use crate::standing::Habit;
use crate::tables::Reading;
use crate::unit::{Mark, Unit};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// §I1: every attack on a flank or rear that is on offer, and those that they open up.
    pub(super) fn react(&mut self) {
        while self.act_on(Habit::FlankAttack) {}
    }

    /// §I2, §I3, §I4. §I1 holds at any moment, so a shot or a turn can lead to an attack on a flank.
    pub(super) fn take_initiative(&mut self) {
        for habit in [Habit::Shooting, Habit::FrontAttack, Habit::Turning] {
            while self.act_on(habit) {
                self.react();
            }
        }
    }

    /// Lets the quickest unit that would act on a habit do so, and says whether there was one.
    fn act_on(&mut self, habit: Habit) -> bool {
        let waiting_may = habit == Habit::FlankAttack && !self.umpire.tables.options.has(Reading::WaitingUnitsHold);
        let is_free = |unit: &&Unit| !unit.marked(Mark::Done) && (waiting_may || !unit.marked(Mark::Waiting));
        let (board, mut urges) = (self.board(), SmallVec::<[Order; 8]>::new());
        for unit in self.state.units.iter().filter(is_free).filter(|unit| board.is_tempted(unit, habit)) {
            urges.extend(board.urge(unit, habit));
        }
        if urges.is_empty() || self.is_over() {
            return false;
        }
        let contenders: SmallVec<[Contender; 8]> =
            urges.iter().map(|urge| (urge.unit, Priority::of(self.board(), urge))).collect();
        let Some(urge) = self.first(&contenders).map(|index| &urges[index]) else { return false };

        let had_order = self.state[urge.unit].marked(Mark::Waiting);
        if had_order {
            self.take_order(urge.unit);
        }
        self.play_order(urge, Spur::Initiative(habit.rule()));
        if had_order {
            self.tell(urge.unit, || Event::Failed { unit: urge.unit, hitch: Hitch::Reacted });
            self.end_march(urge.unit);
        }
        self.settle();
        true
    }
}
