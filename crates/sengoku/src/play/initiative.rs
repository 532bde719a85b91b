//! When units act unordered (§I1 to §I4). What each would do is in [`crate::instinct`].

use gunbai_core::{Dice, Log};

use super::Play;
use super::watch::Labels;
use crate::event::{Event, Spur};
use crate::hitch::Hitch;
use crate::order::Order;
use crate::standing::Habit;
use crate::tables::Reading;
use crate::unit::{Mark, Unit};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// §I1: every attack on a flank or rear that is on offer, and those that they open up.
    pub(super) fn react(&mut self) {
        while !self.watch.may_react.is_empty() {
            let asked = std::mem::take(&mut self.watch.may_react);
            let urges = self.urges(asked, Habit::FlankAttack);
            urges.iter().for_each(|urge| self.watch.may_react.add(urge.unit));
            if !self.act_on(&urges, Habit::FlankAttack) {
                return;
            }
        }
    }

    /// §I2, §I3, §I4. §I1 holds at any moment, so a shot or a turn can lead to an attack on a flank.
    pub(super) fn take_initiative(&mut self) {
        for habit in [Habit::Shooting, Habit::FrontAttack, Habit::Turning] {
            while self.act_on(&self.urges(Labels::every(self.state), habit), habit) {
                self.react();
            }
        }
    }

    /// What those of some units who are free to act on a habit would do.
    #[inline]
    fn urges(&self, asked: Labels, habit: Habit) -> Vec<Order> {
        let waiting_may = habit == Habit::FlankAttack && !self.umpire.tables.options.has(Reading::WaitingUnitsHold);
        let is_free = |unit: &Unit| !unit.marked(Mark::Done) && (waiting_may || !unit.marked(Mark::Waiting));
        let (board, mut urges) = (self.board(), Vec::new());
        asked.each(|id| {
            let unit = &board.state[id];
            if is_free(unit) & board.is_tempted(unit, habit)
                && let Some(urge) = board.urge(unit, habit)
            {
                urges.push(urge);
            }
        });
        urges
    }

    /// Lets the quickest unit with an urge act on it, and says whether there was one.
    fn act_on(&mut self, urges: &[Order], habit: Habit) -> bool {
        if urges.is_empty() || self.is_over() {
            return false;
        }
        let urge = &urges[self.quickest(urges)];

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
