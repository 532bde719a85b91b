//! §S15 and §S9: secret plans, the change of plans, and talks.

use gunbai_core::{Audience, Dice, Log, Seat, Side, matched};

use crate::round::Play;
use crate::state::{Cause, Ending};
use crate::strategy::Strategy;
use crate::{Decision, Event, Field, Order, Phase};

impl Field {
    /// §S9: each side may ask for talks once.
    pub fn may_choose(&self, side: Side, strategy: Strategy) -> bool {
        strategy != Strategy::Parley || !self.camps[side].has_parleyed
    }
}

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub fn take_plans(&mut self, sealed: &[(Seat, Decision)]) {
        for (seat, decision) in sealed {
            for order in &decision.0 {
                if let (Some(side), &Order::Strategy(strategy)) = (seat.commands(), order) {
                    self.plan(side, strategy);
                }
            }
        }
        let chosen = self.chosen();
        if chosen.0 == [Strategy::Parley; 2] {
            Side::BOTH.into_iter().for_each(|side| self.reveal(side));
            self.field.phase = Phase::Talks;
            return;
        }
        // A parley needs an answer even from a general too slow to change plans.
        let is_seen = |&side: &Side| {
            chosen[side] == Strategy::Parley || (chosen[side].is_slow() && !chosen[side.enemy()].is_slow())
        };
        match Side::BOTH.into_iter().find(is_seen) {
            Some(side) => self.await_reply(side, !chosen[side.enemy()].is_slow()),
            None => self.join_battle(),
        }
    }

    fn plan(&mut self, side: Side, strategy: Strategy) {
        self.plans[side] = Some(strategy);
        self.log.tell(Audience::seat(side.seat()), || Event::Planned(side, strategy));
    }

    fn reveal(&mut self, side: Side) {
        let strategy = self.chosen()[side];
        let camp = &mut self.field.camps[side];
        camp.revealed = true;
        camp.has_parleyed |= strategy == Strategy::Parley;
        self.log.tell_all(|| Event::Revealed(side, strategy));
    }

    fn await_reply(&mut self, to: Side, may_replan: bool) {
        self.reveal(to);
        self.field.phase = Phase::Reply { side: to.enemy(), may_replan };
    }

    pub fn take_reply<'o>(&mut self, side: Side, orders: impl Iterator<Item = &'o Order>) {
        let mut accepted = false;
        for order in orders {
            match *order {
                Order::AcceptParley => accepted = true,
                Order::Strategy(strategy) => self.plan(side, strategy),
                _ => {}
            }
        }
        if self.plans[side.enemy()] == Some(Strategy::Parley) {
            self.log.tell_all(|| Event::ParleyAnswered { side, accepted });
        }
        if accepted {
            self.field.phase = Phase::Talks;
        } else if self.plans[side] == Some(Strategy::Parley) {
            self.await_reply(side, false);
        } else {
            self.join_battle();
        }
    }

    /// Terms stand if all who decide name the same: the referee, or both generals where there is none.
    pub fn end_talks(&mut self, sealed: &[(Seat, Decision)]) {
        let terms = |order: &Order| matched!(*order, Order::Terms { winner } => winner);
        let proposals = sealed.iter().map(|(_, decision)| decision.0.iter().find_map(terms));
        match proposals.reduce(|one, other| one.filter(|_| one == other)).flatten() {
            Some(winner) => self.end(Ending { winner, cause: Cause::Terms }),
            None => {
                self.log.tell_all(|| Event::Resumed);
                self.begin_round();
            }
        }
    }

    /// §S16
    pub fn both_withdraw(&mut self) {
        self.end(Ending { winner: None, cause: Cause::Escape });
    }
}
