//! Orders as a bot writes them, one entry after another.

use super::manoeuvre::Manoeuvre;
use crate::command::Queue;
use crate::geometry::WEST;
use crate::order::{Aim, Concert, Entry, Order, Orders};
use crate::plan::Plan;
use crate::unit::UnitId;
use crate::view::View;

/// Near entries must all come before far ones, so that the plan follows the order of play.
pub struct Stack<'a> {
    pub plan: Plan<'a>,
    pub orders: Orders,
    pub left: usize,
    /// The units that have no order yet, with their queues.
    pub idle: Vec<(UnitId, Queue)>,
}

impl<'a> Stack<'a> {
    #[inline]
    pub fn new(view: &View<'a>) -> Stack<'a> {
        let (side, board) = (view.side().unwrap_or(WEST), view.board());
        let (radius, left) = (board.radius(side), board.order_count(side));
        let mut idle = Vec::with_capacity(view.state().units.all.len());
        for unit in view.state().units_of(side).filter(|unit| unit.is_at_hand()) {
            idle.push((unit.id, board.queue(radius, std::iter::once(unit.id))));
        }
        for march in &view.state().staffs[side].marches {
            idle.retain(|&(id, _)| id != march.unit);
        }
        let orders = Orders { entries: Vec::with_capacity(left.min(idle.len())), ..Orders::default() };
        Stack { plan: Plan::new(view, side, |_| false), orders, left, idle }
    }

    /// Gives one unit its order, in an entry of its own.
    #[inline]
    pub fn give(&mut self, manoeuvre: &Manoeuvre, aim: Aim) {
        self.spend(manoeuvre);
        self.orders.entries.push(Entry::from(manoeuvre.order(aim)));
    }

    /// Adds a unit to the last entry, with the same aim.
    pub fn join(&mut self, manoeuvre: &Manoeuvre, concert: Concert) {
        self.spend(manoeuvre);
        if let Some(entry) = self.orders.entries.last_mut() {
            entry.concert = concert;
            entry.orders.push(Order { aim: entry.orders[0].aim, ..manoeuvre.order(Aim::Halt) });
        }
    }

    /// The manoeuvre was walked on the plan as it stands, so the plan need not walk it again.
    fn spend(&mut self, manoeuvre: &Manoeuvre) {
        self.plan.place(&manoeuvre.end);
        self.left -= 1;
        if let Some(index) = self.idle.iter().position(|&(id, _)| id == manoeuvre.end.id) {
            self.idle.remove(index);
        }
    }
}
