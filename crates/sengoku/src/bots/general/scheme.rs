//! The changes that turn one legal stack into another.

use gunbai_core::{Rng, Side};

use super::repertoire::{Approach, Repertoire};
use crate::order::{Aim, Concert, Entry, Manner, Order, Orders, Step, Target};
use crate::plan::Plan;
use crate::standing::{Change, Habit, Instruction};
use crate::unit::UnitId;
use crate::view::View;

/// What a stack must gain, in points, to be worth the writing. Of two that do as well, the plainer is kept.
pub fn fuss(orders: &Orders) -> f32 {
    let order = |order: &Order| {
        let aim = match order.aim {
            Aim::Attack { target: Target::Cell(_), .. } => 0.07,
            Aim::Attack { break_through: true, .. } | Aim::Shoot { massed: true, .. } => 0.004,
            Aim::Shoot { .. } => 0.002,
            _ => 0.0,
        };
        let huddles = if order.leg().steps.contains(&Step::CloseUp) { 0.1 } else { 0.0 };
        0.02 + aim + huddles + 0.001 * order.leg().steps.len() as f32
    };
    let entries: f32 = orders.entries.iter().flat_map(|entry| &entry.orders).map(order).sum();
    entries + 0.015 * orders.instructions.len() as f32
}

/// The stack after one random change, or now and then a few.
pub fn changed(view: &View<'_>, side: Side, repertoire: &Repertoire, orders: &Orders, rng: &mut Rng) -> Orders {
    let mut scheme = Scheme { view, side, orders: orders.clone() };
    loop {
        while scheme.change(repertoire, rng).is_none() && !rng.one_in(8) {}
        if !rng.one_in(5) {
            return scheme.legal();
        }
    }
}

/// The stack in another sequence, and perhaps with less in it.
pub fn jumbled(view: &View<'_>, orders: &Orders, rng: &mut Rng) -> Orders {
    let Some(side) = view.side() else { return orders.clone() };
    let mut scheme = Scheme { view, side, orders: orders.clone() };
    rng.shuffle(&mut scheme.orders.entries);
    scheme.orders.entries.retain(|_| !rng.one_in(3));
    scheme.legal()
}

/// The stack with each thing in turn left out: a unit's order, what it ends in, or an instruction.
pub fn plainer<'v>(view: &'v View<'v>, side: Side, orders: &Orders) -> impl Iterator<Item = Orders> + use<'v> {
    let scheme = || Scheme { view, side, orders: orders.clone() };
    let mut schemes = Vec::new();
    for (index, entry) in orders.entries.iter().enumerate() {
        for id in entry.units() {
            let mut without = scheme();
            without.dismiss(|unit| unit == id);
            schemes.push(without);
        }
        let mut aimless = scheme();
        for order in &mut aimless.orders.entries[index].orders {
            order.aim = match order.aim {
                Aim::Shoot { target, massed: true } => Aim::Shoot { target, massed: false },
                Aim::Attack { target, break_through: true } => Aim::Attack { target, break_through: false },
                Aim::Shoot { target: None, .. } | Aim::Attack { target: Target::Cell(_), .. } => Aim::Halt,
                aim => aim,
            };
        }
        schemes.push(aimless);
    }
    for index in 0..orders.instructions.len() {
        let mut without = scheme();
        without.orders.instructions.remove(index);
        schemes.push(without);
    }
    schemes.into_iter().map(Scheme::legal)
}

/// A stack being changed, which need not be legal yet.
struct Scheme<'v> {
    view: &'v View<'v>,
    side: Side,
    orders: Orders,
}

impl Scheme<'_> {
    /// None if the kind of change that was drawn cannot be made.
    fn change(&mut self, repertoire: &Repertoire, rng: &mut Rng) -> Option<()> {
        let count = self.orders.entries.len();
        let index = Some(rng.below(count)).filter(|_| count > 0);
        match rng.below(32) {
            0..12 => self.give(repertoire.any_move(rng)?.clone().into(), rng),
            12..15 => self.give(rng.pick(&repertoire.approaches)?.order.clone().into(), rng),
            15..19 => {
                let lead = rng.pick(&repertoire.approaches)?;
                let pair = supported(repertoire, &lead.order.clone().into(), rng)?;
                let more = rng.one_in(3).then(|| supported(repertoire, &pair, rng)).flatten();
                self.give(more.unwrap_or(pair), rng);
            }
            19..22 => self.give(supported(repertoire, &self.orders.entries[index?], rng)?, rng),
            22..24 => self.give(rng.pick(&repertoire.tasks)?.clone().into(), rng),
            24..27 => {
                let entry = self.orders.entries.remove(index?);
                self.orders.entries.insert(rng.below(count), entry);
            }
            27 => {
                let id = rng.pick(&self.orders.entries[index?].orders)?.unit;
                self.dismiss(|unit| unit == id);
            }
            28..30 => vary_attack(&mut self.orders.entries[index?], rng)?,
            _ => self.instruct(*rng.pick(&repertoire.engaged)?, rng),
        }
        Some(())
    }

    fn dismiss(&mut self, leaves: impl Fn(UnitId) -> bool + Copy) {
        if self.orders.entries.iter().flat_map(Entry::units).any(leaves) {
            self.orders.entries = self.orders.entries.iter().filter_map(|entry| entry.without(leaves)).collect();
        }
    }

    /// Puts an entry in place of what its units were told, at the cost of other entries if orders run short.
    fn give(&mut self, entry: Entry, rng: &mut Rng) {
        let allowed = self.view.board().order_count(self.side);
        if entry.orders.len() > allowed {
            return;
        }
        let old = self.orders.entries.iter().position(|old| old.units().any(|id| id == entry.lead));
        self.dismiss(|id| entry.units().any(|own| own == id));
        let entries = &mut self.orders.entries;
        while entries.iter().map(|entry| entry.orders.len()).sum::<usize>() + entry.orders.len() > allowed {
            entries.remove(rng.below(entries.len()));
        }
        let index = match old {
            Some(index) if !rng.one_in(3) => index.min(entries.len()),
            // An attack that waits may find its target gone.
            _ if matches!(entry.orders[0].aim, Aim::Attack { .. }) && rng.one_in(2) => 0,
            _ => rng.below(entries.len() + 1),
        };
        entries.insert(index, entry);
    }

    /// §I6: lets a unit attack unordered if it may not, and forbids it if it may.
    fn instruct(&mut self, id: UnitId, rng: &mut Rng) {
        let habit = if rng.one_in(4) { Habit::FlankAttack } else { Habit::FrontAttack };
        let permitted = self.view.board().permits(&self.view.state()[id], habit);
        let instruction = Instruction::Unit(id, if permitted { Change::Forbid(habit) } else { Change::Allow(habit) });
        let instructions = &mut self.orders.instructions;
        match instructions.iter().position(|&given| given == instruction) {
            Some(index) => drop(instructions.remove(index)),
            None => instructions.push(instruction),
        }
    }

    /// The entries in the order of play, without those that the ones before them make impossible.
    fn legal(mut self) -> Orders {
        let (board, entries) = (self.view.board(), &mut self.orders.entries);
        let radius = board.radius(self.side);
        entries.sort_by_key(|entry| board.queue(radius, entry.units()));
        loop {
            let is_ordered = |id| entries.iter().flat_map(Entry::units).any(|unit| unit == id);
            let (mut plan, count) = (Plan::new(self.view, self.side, is_ordered), entries.len());
            entries.retain(|entry| plan.check(entry).map(|()| plan.add(entry)).is_ok());
            // A unit that has lost its entry goes on with its compound order, which may be in another's way.
            if entries.len() == count || board.state.staffs[self.side].marches.is_empty() {
                return self.orders;
            }
        }
    }
}

/// §O5: an attack with one more unit in it, from a cell of its own.
fn supported(repertoire: &Repertoire, entry: &Entry, rng: &mut Rng) -> Option<Entry> {
    let aim @ Aim::Attack { target: Target::Unit(target), .. } = entry.orders[0].aim else { return None };
    let on_target = || repertoire.approaches.iter().filter(|approach| approach.target == target);
    let is_in = |approach: &&Approach| {
        entry.orders.iter().any(|order| order.unit == approach.order.unit && order.legs == approach.order.legs)
    };
    let taken: Vec<_> = on_target().filter(is_in).map(|approach| approach.from).collect();
    let is_free =
        |approach: &&Approach| !taken.contains(&approach.from) && entry.units().all(|id| id != approach.order.unit);
    let support = on_target().filter(is_free).nth(rng.below(on_target().filter(is_free).count()))?;

    let mut entry = Entry { concert: Concert::Together, ..entry.clone() };
    entry.orders.push(Order { aim, ..support.order.clone() });
    Some(if rng.one_in(3) { entry.led_by(support.order.unit) } else { entry })
}

/// Gives an attack another lead, or has its galloping lead break through or not (§M7).
fn vary_attack(entry: &mut Entry, rng: &mut Rng) -> Option<()> {
    let Aim::Attack { target: target @ Target::Unit(_), break_through } = entry.orders[0].aim else { return None };
    let chosen = rng.pick(&entry.orders)?;
    if chosen.unit != entry.lead {
        *entry = entry.clone().led_by(chosen.unit);
    } else if chosen.leg().manner.has(Manner::Gallop) {
        entry.orders.iter_mut().for_each(|order| order.aim = Aim::Attack { target, break_through: !break_through });
    }
    Some(())
}
