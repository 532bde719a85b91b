//! When units act unordered (§I1 to §I4). What each would do is in [`crate::instinct`].

use gunbai_core::{Dice, Log};

use super::Play;
use super::watch::Labels;
use crate::event::{Event, Spur};
use crate::hitch::Hitch;
use crate::order::Order;
use crate::standing::Habit;
use crate::tables::Reading;
use crate::unit::Mark;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// §I1: every attack on a flank or rear that is on offer, and those that they open up.
    #[inline]
    pub(super) fn react(&mut self) {
        while !self.watch.may_react.is_empty() {
            let asked = std::mem::take(&mut self.watch.may_react);
            let urges = self.urges(asked, Habit::FlankAttack);
            urges.iter().for_each(|urge| self.watch.may_react.add(urge.unit));
            if urges.is_empty() || !self.act_on(&urges, Habit::FlankAttack) {
                return;
            }
        }
    }

    /// §I2, §I3, §I4. §I1 holds at any moment, so a shot or a turn can lead to an attack on a flank.
    pub(super) fn take_initiative(&mut self) {
        let shooters = Labels::of(self.state, |unit| unit.ammunition > 0);
        while self.follow(shooters, Habit::Shooting) {}
        for habit in [Habit::FrontAttack, Habit::Turning] {
            while self.follow(self.watch.in_contact, habit) {}
        }
    }

    /// Lets one of some units act on a habit, and others react, and says whether any did.
    #[inline(always)]
    fn follow(&mut self, asked: Labels, habit: Habit) -> bool {
        let urges = self.urges(asked, habit);
        let acted = !urges.is_empty() && self.act_on(&urges, habit);
        if acted {
            self.react();
        }
        acted
    }

    /// What those of some units who are free to act on a habit would do.
    #[inline(always)]
    fn urges(&self, asked: Labels, habit: Habit) -> Vec<Order> {
        let waiting_may = habit == Habit::FlankAttack && !self.umpire.tables.options.has(Reading::WaitingUnitsHold);
        let (board, mut urges) = (self.board(), Vec::new());
        asked.without(self.watch.ordered).each(|id| {
            let unit = &board.state[id];
            if !unit.marked(Mark::Done)
                && (waiting_may || !unit.marked(Mark::Waiting))
                && let Some(urge) = board.urge(unit, habit)
            {
                urges.push(urge);
            }
        });
        urges
    }

    /// Lets the quickest unit with an urge act on it, unless the battle is over.
    fn act_on(&mut self, urges: &[Order], habit: Habit) -> bool {
        if self.is_over() {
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
