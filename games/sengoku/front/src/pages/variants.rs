//! The small changes that can be made to a unit's order: its facing, its manner and what it ends in.

use gunbai_core::Keyword;
use gunbai_report::Words;
use gunbai_sengoku::board::Water;
use gunbai_sengoku::field::Ground;
use gunbai_sengoku::geometry::{Cell, Facing};
use gunbai_sengoku::melee::Outcome;
use gunbai_sengoku::movement::{Walker, cells_along};
use gunbai_sengoku::notation::{Item, Subject};
use gunbai_sengoku::order::{Aim, Concert, Entry, Leg, Manner, Order, Step, Target};
use gunbai_sengoku::plan::Plan;
use gunbai_sengoku::route::{self, Way};
use gunbai_sengoku::set::Set;
use gunbai_sengoku::unit::{Special, Status, Unit, UnitId};

use super::edit::{Edit, Switch};

use super::scout::{Desk, Scout, halt, is_route};

pub struct Variants<'d, 's, 'v, 'a> {
    pub desk: &'d Desk<'s, 'v, 'a>,
    /// The field just before its order.
    pub plan: &'d Plan<'a>,
    pub unit: Unit,
    /// Its order, if it has one to itself.
    pub current: Option<&'d Order>,
}

fn last_leg(order: &mut Order) -> &mut Leg {
    let last = order.legs.len() - 1;
    &mut order.legs[last]
}

impl Variants<'_, '_, '_, '_> {
    fn cancel(&self) -> Edit {
        Edit::Cancel { unit: self.unit.id.0 }
    }

    /// An order that has come to nothing is taken back.
    fn offer(&self, order: Order) -> Option<Edit> {
        match order.legs.iter().any(|leg| leg.steps.is_empty()) {
            true if order.compound => None,
            true if order.aim == Aim::Halt => Some(self.cancel()),
            _ => self.desk.offer(order.into()),
        }
    }

    /// Its order, if that only moves or shoots, or an empty one if it has none.
    fn peaceful(&self) -> Option<Order> {
        match self.current {
            Some(order) => matches!(order.aim, Aim::Halt | Aim::Shoot { .. } | Aim::Restock).then(|| order.clone()),
            None => self.desk.entry_of(self.unit.id).is_none().then(|| halt(self.unit.id)),
        }
    }

    /// An order's last leg, from its start to its end.
    fn travel(&self, order: &Order) -> Option<Way> {
        Scout::new(self.plan, order.clone()).start(order.legs.last()?.manner, order.compound)
    }

    /// The same order with its last leg found anew, in this manner and to an end that `fits`.
    fn reroute(&self, order: &Order, manner: Set<Manner>, fits: impl Fn(&Way) -> Option<Way>) -> Option<Order> {
        let mut stem = order.clone();
        let kept = last_leg(&mut stem).steps.iter().take_while(|step| !is_route(step)).count();
        last_leg(&mut stem).steps.truncate(kept);
        let scout = Scout::new(self.plan, stem);
        let start = scout.start(manner, order.compound)?;
        let way = route::explore(self.plan.board(), start, order.compound).find_map(|way| fits(&way))?;
        Some(scout.order(&way, order.aim))
    }

    pub fn facings(&self) -> Vec<Switch> {
        let Some(order) = self.peaceful() else { return Vec::new() };
        let Some(Way { end, .. }) = self.travel(&order) else { return Vec::new() };
        let mut unturned = order.clone();
        while matches!(last_leg(&mut unturned).steps.last(), Some(Step::Turn(_))) {
            last_leg(&mut unturned).steps.pop();
        }
        let (scout, arrival) = (Scout::new(self.plan, unturned.clone()), self.travel(&unturned));
        let switch = |&facing: &Facing| {
            let turned = arrival.clone().and_then(|way| match way.end.facing == facing {
                true => Some(way),
                false => scout.then(way, Step::Turn(facing), order.compound),
            });
            let arrives = |way: &Way| ((way.end.cell, way.end.facing) == (end.cell, facing)).then(|| way.clone());
            let changed =
                turned.map(|way| scout.order(&way, order.aim)).or_else(|| self.reroute(&order, end.manner, arrives));
            Switch::new(facing.id(), end.facing == facing, changed.and_then(|order| self.offer(order)))
        };
        Facing::ALL.iter().filter(|_| end.cell.is_some()).map(switch).collect()
    }

    /// What can be done, and whatever is being done, even if it cannot be undone by itself.
    pub fn switches(&self, words: &Words) -> Vec<Switch> {
        let mut switches = self.manners();
        switches.extend(self.strikes());
        switches.extend(self.leads(words));
        switches.extend(self.stays());
        switches.extend(self.reforms());
        switches.extend(self.swaps());
        switches.extend(self.shields());
        switches.retain(|switch| switch.on || switch.edit.is_some());
        switches
    }

    fn manners(&self) -> Vec<Switch> {
        let Some((order, leg)) = self.current.and_then(|order| Some((order, order.legs.last()?))) else {
            return Vec::new();
        };
        let board = self.plan.board();
        let Some(end) = self.travel_to_contact(order).filter(|_| leg.steps.iter().any(|step| step.changes_cell()))
        else {
            return Vec::new();
        };
        let attacked =
            matches!(order.aim, Aim::Attack { .. }).then(|| end.cell.map(|cell| cell.step(end.facing))).flatten();
        let arrives = |way: &Way| {
            let there = (way.end.cell, way.end.facing) == (end.cell, end.facing);
            there.then(|| attacked.map_or(Some(way.clone()), |cell| way.attack(board, cell))).flatten()
        };
        let switch = |&manner: &Manner| {
            let on = leg.manner.has(manner);
            let mut same = order.clone();
            last_leg(&mut same).manner.put(manner, !on);
            let manners = last_leg(&mut same).manner;
            if let Aim::Attack { break_through, .. } = &mut same.aim {
                *break_through &= manners.has(Manner::Gallop);
            }
            let found = self.reroute(&same, manners, arrives);
            let edit = match manner {
                Manner::Through if !on => found.filter(|found| self.passes(found)).and_then(|found| self.offer(found)),
                Manner::Wade if !on && !self.crosses_bridge(order) => None,
                Manner::Burn if !on && !self.leaves_village(order) => None,
                _ => self.offer(same).or_else(|| self.offer(found?)),
            };
            Switch::new(manner.id(), on, edit)
        };
        Manner::ALL.iter().map(switch).collect()
    }

    /// Where an order ends, or attacks from.
    fn travel_to_contact(&self, order: &Order) -> Option<Walker> {
        let mut short = order.clone();
        if matches!(order.aim, Aim::Attack { .. }) {
            last_leg(&mut short).steps.pop();
        }
        self.travel(&short).map(|way| way.end)
    }

    fn cells(&self, order: &Order) -> Vec<Cell> {
        self.unit.cell().into_iter().chain(cells_along(self.unit.cell(), &order.leg().steps)).collect()
    }

    fn passes(&self, order: &Order) -> bool {
        let is_friend = |other: &Unit| other.side == self.unit.side && other.id != self.unit.id;
        self.cells(order).into_iter().any(|cell| self.plan.board().unit_at(cell).is_some_and(is_friend))
    }

    fn leaves_village(&self, order: &Order) -> bool {
        let left = self.cells(order).into_iter().rev().skip(1);
        order.legs.len() == 1 && left.map(|cell| self.plan.board().ground(cell)).any(|ground| ground == Ground::Village)
    }

    fn crosses_bridge(&self, order: &Order) -> bool {
        let waters = |manner| {
            let mut walker = Walker::new(self.plan.board(), &self.unit, manner);
            let strides = order.leg().steps.iter().map_while(|&step| walker.step(self.plan.board(), step, true).ok());
            strides.filter(|stride| stride.crossing.water == Water::Bridge).count()
        };
        waters(Set::of([Manner::Wade])) < waters(Set::default())
    }

    /// How it attacks or shoots, and doing so at whoever turns up.
    fn strikes(&self) -> Vec<Switch> {
        let mut switches = Vec::new();
        if let Some(entry) = self.desk.entry_of(self.unit.id)
            && let Aim::Attack { target, break_through } = entry.orders[0].aim
            && entry.orders.iter().any(|order| {
                order.unit == entry.lead && order.legs.last().is_some_and(|leg| leg.manner.has(Manner::Gallop))
            })
        {
            let mut changed = entry.clone();
            changed
                .orders
                .iter_mut()
                .for_each(|order| order.aim = Aim::Attack { target, break_through: !break_through });
            switches.push(Switch::new("break-through", break_through, self.desk.offer(changed)));
        }
        let Some(order) = self.current.cloned().or_else(|| self.peaceful()) else { return switches };
        let mut switch = |id, on, aim| switches.push(Switch::new(id, on, self.offer(Order { aim, ..order.clone() })));
        match order.aim {
            Aim::Shoot { target, massed } => {
                switch("massed", massed, Aim::Shoot { target, massed: !massed });
                if target.is_none() {
                    switch("shoot", true, Aim::Halt);
                }
            }
            Aim::Attack { target: Target::Cell(cell), .. } if self.plan.board().unit_at(cell).is_none() => {
                switch("engage", true, Aim::Halt);
            }
            Aim::Restock => switch("restock", true, Aim::Halt),
            Aim::Halt => {
                if self.unit.has(Special::Bows) && self.unit.ammunition > 0 {
                    switch("shoot", false, Aim::Shoot { target: None, massed: false });
                }
                if !order.compound {
                    switch("restock", false, Aim::Restock);
                }
                let last = order.legs.last().and_then(|leg| leg.steps.last());
                if let Some(Walker { cell: Some(cell), facing, .. }) = self.travel(&order).map(|way| way.end)
                    && last == Some(&Step::Go(facing))
                {
                    switch("engage", false, Aim::Attack { target: Target::Cell(cell), break_through: false });
                }
            }
            Aim::Attack { .. } | Aim::Rest => {}
        }
        switches
    }

    fn leads(&self, words: &Words) -> Vec<Switch> {
        let Some(entry) = self.desk.entry_of(self.unit.id).filter(|entry| entry.concert == Concert::Together) else {
            return Vec::new();
        };
        let lead = |id: UnitId| {
            let led = entry.clone().led_by(id);
            let odds = self
                .desk
                .before(&led)
                .foresee(&led)
                .attack
                .map(|attack| words.percent(attack.odds.chance(Outcome::is_win)));
            Switch { unit: Some(id.0), note: odds, ..Switch::new("lead", entry.lead == id, self.desk.offer(led)) }
        };
        entry.units().map(lead).collect()
    }

    /// Resting, and standing fast, which ends a march.
    fn stays(&self) -> Vec<Switch> {
        let marches = &self.desk.view().state().staffs[self.unit.side].marches;
        let marching = marches.iter().any(|march| march.unit == self.unit.id);
        let stay = |(id, aim, is_useful): (&'static str, Aim, bool)| {
            let order = Order { aim, ..halt(self.unit.id) };
            let on = self.current == Some(&order);
            let edit =
                if on { Some(self.cancel()) } else { is_useful.then(|| self.desk.offer(order.into())).flatten() };
            Switch::new(id, on, edit)
        };
        let on_field = self.unit.cell().is_some();
        [("rest", Aim::Rest, on_field), ("halt", Aim::Halt, marching)].map(stay).into()
    }

    fn reforms(&self) -> Vec<Switch> {
        let order = self.peaceful().unwrap_or_else(|| halt(self.unit.id));
        let reform = |(id, step): (&'static str, Step)| {
            let mut changed = order.clone();
            let on = order.legs.iter().any(|leg| leg.steps.contains(&step));
            changed.legs.iter_mut().for_each(|leg| leg.steps.retain(|own| *own != step));
            let fits = on || last_leg(&mut changed).steps.try_push(step).is_ok() && self.travel(&changed).is_some();
            Switch::new(id, on, fits.then(|| self.offer(changed)).flatten())
        };
        [("dismount", Step::Dismount), ("mount", Step::Mount), ("close-up", Step::CloseUp), ("open-out", Step::OpenOut)]
            .map(reform)
            .into()
    }

    /// With each neighbour that has no other order.
    fn swaps(&self) -> Vec<Switch> {
        let neighbours = self.unit.cell().into_iter().flat_map(|cell| self.desk.view().board().neighbours(cell));
        let swap = |(direction, other): (Facing, &Unit)| {
            let step = |unit, direction| {
                let leg =
                    Leg { manner: Set::of([Manner::Through]), steps: [Step::Go(direction)].into_iter().collect() };
                Order::new(unit, leg, Aim::Halt)
            };
            let orders = [step(self.unit.id, direction), step(other.id, direction.opposite())].into_iter().collect();
            let (on, edit) = match self.desk.entry_of(other.id) {
                Some(entry) if entry.concert == Concert::Swap && entry.units().any(|id| id == self.unit.id) => {
                    (true, Some(self.cancel()))
                }
                Some(_) => (false, None),
                None => (false, self.desk.offer(Entry { concert: Concert::Swap, orders, lead: self.unit.id })),
            };
            Switch { unit: Some(other.id.0), ..Switch::new("swap", on, edit) }
        };
        neighbours.filter(|(_, other)| other.side == self.unit.side).map(swap).collect()
    }

    fn shields(&self) -> Option<Switch> {
        let sketch = self.desk.sketch;
        let undo = Edit::undo(sketch, Subject::Shields(self.unit.id));
        let on = undo.is_some();
        let edit = undo.or_else(|| Some(Edit::put(sketch, &Item::DropShields(self.unit.id))));
        self.unit.is(Status::Shields).then(|| Switch::new("drop-shields", on, edit))
    }
}
