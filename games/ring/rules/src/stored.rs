//! Whether what a battle file holds is something that the rules and the reports can work with.

use gunbai_core::ruleset::is_small;
use gunbai_core::{Limits, Seat, Side, Viewer};

use crate::state::{Effect, Host, Troop};
use crate::{Action, Checked, Decision, Event, Order, Phase, Ring, RollKind, Setup, State, UnitId, Units, View};

impl Limits<Ring> for Setup {
    fn is_sound(&self) -> bool {
        crate::file::is_in_bounds(self)
    }

    fn admits_state(&self, state: &State) -> bool {
        let is_host = |host: &Host| {
            [host.opening, host.pool, host.rallied, host.rallying].into_iter().all(is_small) && is_small(host.passed)
        };
        let is_ending = |ending: &crate::Ending| {
            Side::BOTH.into_iter().all(|side| self.are_of(side, ending.recovered[side] | ending.lost[side]))
        };
        state.round <= self.rounds
            && state.attacks <= u16::MAX.into()
            && state.ending.is_some() == (state.phase == Phase::Over)
            && state.ending.iter().all(is_ending)
            && state.hosts.0.iter().all(is_host)
            && state.troops.len() == usize::from(self.everyone().len())
            && self.everyone().iter().all(|unit| self.admits_troop(unit, state.troop(unit)))
    }

    fn admits_event(&self, event: &Event) -> bool {
        use Event::*;
        let units = |ids: &[UnitId]| ids.iter().all(|&id| self.has_unit(id));
        let names_what_exists = match *event {
            Opened { .. } | Closed { .. } | EngagesFirst { .. } | Step { .. } => true,
            Despaired { .. } | FightEnded { .. } => true,
            Mustered { side, units } => self.are_of(side, units),
            Advantage { side, advantage } => {
                self.has_ability(side, advantage.ability) && self.are_of(side, advantage.bearers)
            }
            TookStances { ref stances, .. } => stances.iter().all(|&(unit, _)| self.has_unit(unit)),
            Engaged { unit, enemy: other } | BrokeAway { unit, from: other, .. } => units(&[unit, other]),
            Retargeted { unit, from, to } => units(&[unit, from, to]),
            Attacked { unit, target, weapon, .. } => self.has_weapon(unit, weapon) && self.has_unit(target),
            Tasked { unit, on, .. } => self.has_unit(unit) && self.has_units(on),
            Thwarted { unit } | Waited { unit } | Left { unit } | Wearied { unit } => self.has_unit(unit),
            Pierced { unit, .. } | Fell { unit, .. } => self.has_unit(unit),
            Ended(ending) => ending.recovered.0.into_iter().chain(ending.lost.0).all(|units| self.has_units(units)),
        };
        names_what_exists && event.check().is_none_or(|check| self.admits_check(check))
    }

    /// Nothing but an override changes the state while a decision is sealed, and that withdraws what no longer fits.
    fn admits_decision(&self, state: &State, seat: Seat, decision: &Decision) -> bool {
        let Some(side) = seat.commands() else { return false };
        let view = View::new(self, state, Viewer::Seat(seat));
        let are_each_once = |units: Vec<UnitId>, wanted: Units| {
            units.len() == usize::from(wanted.len()) && Units::from(units) == wanted
        };
        let is_whole = match (decision, state.phase) {
            (Decision::Muster { units, .. }, Phase::Muster) => self.are_of(side, *units),
            (Decision::Stances(placings), Phase::Stances) => {
                are_each_once(placings.iter().map(|placing| placing.unit).collect(), view.fighting(side))
                    && placings.iter().flat_map(|placing| &placing.prefers).all(|&enemy| self.has_unit(enemy))
            }
            (Decision::Orders(orders), Phase::Volley | Phase::Actions) => {
                are_each_once(orders.iter().map(|order| order.unit).collect(), view.actors(side))
                    && orders.iter().all(|order| self.admits_order(order))
            }
            (Decision::Closing { .. }, Phase::Closing) => true,
            _ => false,
        };
        is_whole && view.breaches(decision).is_empty()
    }

    fn admits_subject(&self, _: RollKind, subject: u16) -> bool {
        u8::try_from(subject).is_ok_and(|number| self.has_unit(UnitId(number)))
    }
}

impl Setup {
    fn has_unit(&self, unit: UnitId) -> bool {
        self.everyone().contains(unit)
    }

    fn has_units(&self, units: Units) -> bool {
        (units - self.everyone()).is_empty()
    }

    fn are_of(&self, side: Side, units: Units) -> bool {
        (units - self.roster(side)).is_empty()
    }

    fn has_ability(&self, side: Side, place: u8) -> bool {
        usize::from(place) < self.armies[side].abilities.len()
    }

    fn has_weapon(&self, unit: UnitId, place: u8) -> bool {
        self.has_unit(unit) && usize::from(place) < self.unit(unit).weapons.len()
    }

    fn admits_troop(&self, id: UnitId, troop: &Troop) -> bool {
        let unit = self.unit(id);
        let is_effect = |effect: &Effect| is_small(effect.degree);
        troop.endurance <= unit.endurance
            && is_small(troop.wounds)
            && self.are_of(self.side_of(id).enemy(), troop.engaged)
            && [troop.daunted, troop.protected, troop.prepared].iter().flatten().all(is_effect)
    }

    fn admits_order(&self, order: &Order) -> bool {
        match order.action {
            Action::Attack { target, .. } | Action::BreakAway { target, .. } => self.has_unit(target),
            Action::Task { friend, .. } => friend.is_none_or(|friend| self.has_unit(friend)),
            Action::Leave | Action::Wait => true,
        }
    }

    fn admits_check(&self, Checked { reckoning, cast }: &Checked) -> bool {
        let mut abilities = reckoning.favoured.into_iter().chain(reckoning.ill_favoured);
        reckoning.modifiers.iter().all(|modifier| i8::try_from(modifier.dice).is_ok())
            && abilities.all(|place| self.has_ability(reckoning.side, place))
            && is_small(cast.fall.degree)
    }
}
