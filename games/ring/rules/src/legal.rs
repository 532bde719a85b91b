//! Whether the rules allow a decision, and if not, which count breaks which rule.

use gunbai_core::{Fault, Message, Name, msg};

use crate::{Action, Decision, Order, Placing, Reach, Rule, Stance, Task, UnitId, Units, View, side_id};

/// A fault in a decision, with the unit whose order is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Breach {
    pub unit: Option<UnitId>,
    pub fault: Fault,
}

impl View<'_> {
    /// Everything that the rules forbid in a decision of the viewer's that has one entry for each of its units.
    pub fn breaches(&self, decision: &Decision) -> Vec<Breach> {
        let whole = |fault| Breach { unit: None, fault };
        match decision {
            Decision::Muster { units, hope } => {
                [self.muster_fault(*units), self.hope_fault((*hope).into())].into_iter().flatten().map(whole).collect()
            }
            Decision::Stances(placings) => self.stance_breaches(placings),
            Decision::Orders(orders) => self.order_breaches(orders),
            Decision::Closing { hope } => self.hope_fault((*hope).into()).map(whole).into_iter().collect(),
        }
    }

    /// A unit's number and name, for a message.
    pub fn label(&self, unit: UnitId) -> Message {
        msg!("unit", number = unit.0, name = &self.setup.unit(unit).name)
    }

    /// The hint that lists the units which would do.
    pub(crate) fn offer(units: Units) -> Option<Message> {
        let list = |sign| units.iter().map(|unit| format!("{sign}{}", unit.0)).collect::<Vec<_>>().join(", ");
        (!units.is_empty()).then(|| msg!("one-of", words = &Name::new(list('#'), list('№'))))
    }

    fn muster_fault(&self, units: Units) -> Option<Fault> {
        let need = self.setup.muster_size(self.side());
        let have = units.len();
        (have != need).then(|| Fault::illegal(Rule::N3, msg!("muster-count", need, have)))
    }

    fn hope_fault(&self, spent: usize) -> Option<Fault> {
        let left = self.host(self.side()).hope;
        let short = || msg!("hope-short", side = side_id(self.side()), spent, left);
        (spent > left.into()).then(|| Fault::illegal(Rule::D6, short()))
    }

    fn pool_fault(&self, spent: usize) -> Option<Fault> {
        let left = self.host(self.side()).pool;
        let short = || match self.setup.options.opening_dice_on_every_check {
            true => msg!("pool-not-in-use"),
            false => msg!("pool-short", spent, left),
        };
        (spent > left.into()).then(|| Fault::illegal(Rule::N4, short()))
    }

    fn stance_breaches(&self, placings: &[Placing]) -> Vec<Breach> {
        let rearward = || placings.iter().filter(|placing| placing.stance == Stance::Rearward);
        let too_many = self.rearward_fault(self.side(), rearward().count() as u8);
        let too_many = too_many.map(|fault| Breach { unit: rearward().map(|placing| placing.unit).next(), fault });
        let aloof = rearward().filter(|placing| !placing.prefers.is_empty()).map(|&Placing { unit, .. }| Breach {
            unit: Some(unit),
            fault: Fault::illegal(Rule::Z7, msg!("rearward-engages", unit = self.label(unit))),
        });
        too_many.into_iter().chain(aloof).collect()
    }

    fn order_breaches(&self, orders: &[Order]) -> Vec<Breach> {
        let blame = |order: Option<&Order>, fault| Breach { unit: order.map(|order| order.unit), fault };
        let mut breaches: Vec<Breach> =
            orders.iter().filter_map(|order| Some(blame(Some(order), self.order_fault(order)?))).collect();

        let mut rallies = orders.iter().filter(|order| matches!(order.action, Action::Task { task: Task::Rally, .. }));
        let count = rallies.clone().count();
        let too_many = (count > 1).then(|| Fault::illegal(Rule::Z11, msg!("rally-twice", count)));
        breaches.extend(too_many.map(|fault| blame(rallies.next_back(), fault)));

        let hope = self.hope_fault(orders.iter().filter(|order| order.spend.hope).count());
        breaches.extend(hope.map(|fault| blame(orders.iter().rfind(|order| order.spend.hope), fault)));
        let pool = self.pool_fault(orders.iter().map(|order| usize::from(order.spend.pool)).sum());
        breaches.extend(pool.map(|fault| blame(orders.iter().rfind(|order| order.spend.pool > 0), fault)));
        breaches
    }

    fn order_fault(&self, order: &Order) -> Option<Fault> {
        let unit = order.unit;
        if !self.choices(unit).contains(&order.action) {
            return Some(self.why_not(unit, order.action));
        }
        let wasted = !order.action.is_check() && (order.spend.hope || order.spend.pool > 0);
        wasted.then(|| Fault::illegal(Rule::D6, msg!("spend-without-check", unit = self.label(unit))))
    }

    /// Explains why an action is not among a unit's choices.
    fn why_not(&self, unit: UnitId, action: Action) -> Fault {
        let name = self.label(unit);
        let stance = self.troop(unit).stance;
        let stance_of = |stance: Stance| Message::of("in-stance", stance);
        match (action, stance) {
            (Action::Attack { target, weapon }, _) => self.why_no_attack(unit, Some(target), Some(weapon)),
            (_, None) => Fault::illegal(Rule::Z6, msg!("volley-only-shots", unit = name)),
            (Action::Task { task, .. }, Some(stance)) if task.stance() != stance => {
                let cause = msg!("task-wrong-stance", unit = name, task = Message::of("task", task));
                let cause = cause.with("needs", stance_of(task.stance())).with("has", stance_of(stance));
                Fault::illegal(Rule::Z11, cause).hint(msg!("task-of-stance", task = Message::of("task", stance.task())))
            }
            (Action::Task { task: Task::Prepare, .. }, _) => {
                Fault::illegal(Rule::Z11, msg!("no-ranged-weapon", unit = name))
            }
            (Action::Task { .. }, _) => {
                let wards = self.wards(unit);
                Fault::illegal(Rule::Z11, msg!("protect-whom", unit = name, count = wards.len()))
                    .hint(Self::offer(wards))
            }
            (Action::BreakAway { target, weapon }, Some(Stance::Defensive)) => {
                self.why_no_attack(unit, Some(target), Some(weapon))
            }
            (_, Some(Stance::Defensive)) => self.why_no_attack(unit, None, None),
            (_, Some(stance)) => {
                Fault::illegal(Rule::Z12, msg!("leave-wrong-stance", unit = name, has = stance_of(stance)))
            }
        }
    }

    /// Explains why a unit has no attack with the target and the weapon that were named, if any were.
    pub(crate) fn why_no_attack(&self, unit: UnitId, target: Option<UnitId>, weapon: Option<u8>) -> Fault {
        let name = self.label(unit);
        let stats = self.setup.unit(unit);
        let reach = self.reach(unit);
        let rule = if self.troop(unit).stance == Some(Stance::Rearward) { Rule::Z4 } else { Rule::Z6 };
        let misfit = weapon.and_then(|weapon| stats.weapons.get(usize::from(weapon))).filter(|one| one.reach != reach);
        let legal = self.targets(unit);
        match (misfit, target) {
            (Some(weapon), _) => {
                let needs = Message::of("reach", reach);
                Fault::illegal(rule, msg!("wrong-weapon", unit = name, weapon = &weapon.name, needs))
            }
            _ if !stats.is_armed_for(reach) => match reach {
                Reach::Melee => Fault::illegal(rule, msg!("no-melee-weapon", unit = name)),
                Reach::Ranged => Fault::illegal(rule, msg!("no-ranged-weapon", unit = name)),
            },
            (_, Some(target)) if self.troop(target).stance == Some(Stance::Rearward) => {
                Fault::illegal(Rule::Z4, msg!("target-rearward", target = self.label(target))).hint(Self::offer(legal))
            }
            (_, Some(target)) if !legal.is_empty() => {
                let cause = msg!("target-not-engaged", unit = name, target = self.label(target), count = legal.len());
                Fault::illegal(Rule::Z7, cause).hint(Self::offer(legal))
            }
            _ => Fault::illegal(Rule::Z7, msg!("nobody-engaged", unit = name)),
        }
    }
}
