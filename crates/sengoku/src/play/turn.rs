//! The course of a turn: the three queues, and who goes first in them (§O1, §O2, §P12).

use gunbai_core::{Audience, BySide, Dice, Log, Roll, Seat, Side};
use smallvec::SmallVec;

use super::Play;
use crate::board::Board;
use crate::command::Queue;
use crate::event::{Event, Mishap, Phase, Spur};
use crate::order::{Entry, Orders};
use crate::priority::Priority;
use crate::standing::Instruction;
use crate::state::Ending;
use crate::unit::{Mark, Status, UnitId};
use crate::{RollKind, Rule};

/// Something that wants to go next, by the unit that sets its pace.
pub(super) type Contender = (UnitId, Priority);

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn play_turn(&mut self, orders: BySide<&Orders>) {
        // §C4: the radius is measured before anything moves.
        let positions =
            BySide::from_fn(|side| self.board().positions(side, &orders[side].entries).collect::<SmallVec<[_; 12]>>());
        for (side, orders) in orders.iter() {
            self.announce(side, orders, &positions[side]);
        }
        for (side, orders) in orders.iter() {
            self.take_orders(side, orders);
        }

        self.phase(Phase::Compound);
        self.react();
        self.play_marches();
        for (queue, phase) in [(Queue::Near, Phase::Near), (Queue::Far, Phase::Far)] {
            self.phase(phase);
            let last =
                positions.0.iter().flatten().filter(|(own, _)| *own == queue).map(|&(_, position)| position).max();
            for position in 1..=last.unwrap_or(0) {
                let entry = |side: Side| {
                    positions[side]
                        .iter()
                        .position(|&own| own == (queue, position))
                        .map(|index| &orders[side].entries[index])
                };
                self.play_pair(Side::BOTH.map(entry), Spur::Order(position as u8));
            }
        }
        self.phase(Phase::Initiative);
        self.take_initiative();
        self.phase(Phase::End);
        if !self.is_over() {
            self.end_turn(orders);
        }
    }

    fn phase(&mut self, phase: Phase) {
        if !self.is_over() {
            self.umpire.log.tell_all(|| Event::Phase(phase));
        }
    }

    /// §C2: the rolls and the count of orders are secret no longer. The orders themselves stay so (§X2).
    fn announce(&mut self, side: Side, orders: &Orders, positions: &[(Queue, usize)]) {
        let board = Board { setup: self.setup, state: self.state };
        let rolls = &board.state.staffs[side].command.rolls;
        self.umpire.log.tell_all(|| Event::Commanded { side, rolls: rolls.to_vec(), orders: board.orders(side) });
        for (entry, &(queue, position)) in orders.entries.iter().zip(positions) {
            let ordered = || Event::Ordered { side, queue, position: position as u8, entry: Box::new(entry.clone()) };
            self.umpire.log.tell(Audience::seat(side.seat()), ordered);
        }
    }

    /// What takes effect before the first queue.
    fn take_orders(&mut self, side: Side, orders: &Orders) {
        self.instruct(side, &orders.instructions);
        for &unit in &orders.drop_shields {
            self.state[unit].status.remove(Status::Shields);
            self.tell(unit, || Event::ShieldsDropped { unit });
        }
        orders.assignments.iter().for_each(|assignment| self.assign_at_once(assignment));
        for unit in orders.entries.iter().flat_map(Entry::units) {
            // §O4: a new order cancels a compound one.
            self.end_march(unit);
            self.state[unit].mark(Mark::Waiting);
        }
        for index in 0..self.state.staffs[side].marches.len() {
            let unit = self.state.staffs[side].marches[index].unit;
            self.state[unit].mark(Mark::Waiting);
        }
    }

    /// §I6
    pub(super) fn instruct(&mut self, side: Side, instructions: &[Instruction]) {
        for &instruction in instructions {
            match instruction {
                Instruction::Army(change) => self.state.staffs[side].standing.change(change),
                Instruction::Unit(unit, change) => self.state[unit].standing.change(change),
                Instruction::Join(character, joins) => self.state[character].joins = joins,
            }
        }
    }

    /// Queue 1, by priority alone.
    fn play_marches(&mut self) {
        while !self.is_over() {
            let marches = self.state.staffs.0.iter().flat_map(|staff| &staff.marches);
            let waiting = marches.filter(|march| self.state[march.unit].marked(Mark::Waiting));
            let contenders: SmallVec<[Contender; 8]> =
                waiting.map(|march| (march.unit, Priority::of(self.board(), march))).collect();
            let Some(march) = self.first(&contenders).and_then(|index| self.take_march(contenders[index].0)) else {
                return;
            };
            self.play_entry(&march.into(), Spur::March);
        }
    }

    /// §O2: the two entries with the same number.
    fn play_pair(&mut self, mut pair: [Option<&Entry>; 2], spur: Spur) {
        if let [Some(west), Some(east)] = pair.map(|entry| self.pace(entry?))
            && !self.is_over()
            && self.first(&[west, east]) == Some(1)
        {
            pair.reverse();
        }
        for entry in pair.into_iter().flatten() {
            if !self.is_over() {
                self.play_entry(entry, spur);
            }
        }
    }

    /// §O5: an entry has the priority of its slowest unit that still has its order.
    fn pace(&self, entry: &Entry) -> Option<Contender> {
        let live = entry.orders.iter().filter(|order| self.state[order.unit].marked(Mark::Waiting));
        live.map(|order| (order.unit, Priority::of(self.board(), order))).max_by(|one, other| one.1.ordering(&other.1))
    }

    /// The index of the contender who goes first. A die picks among equals (§P12).
    pub(super) fn first(&mut self, contenders: &[Contender]) -> Option<usize> {
        let quickest = |one: &usize, other: &usize| contenders[*one].1.ordering(&contenders[*other].1);
        let mut first = (0..contenders.len()).min_by(quickest)?;
        let equals: SmallVec<[usize; 8]> =
            (0..contenders.len()).filter(|index| quickest(index, &first).is_eq()).collect();
        let roll = Roll::new(Seat::REFEREE, RollKind::Priority, equals.len() as u8);
        let thrown = (equals.len() > 1).then(|| self.umpire.dice.roll(roll));
        first = thrown.map_or(first, |thrown| equals[thrown.value() as usize - 1]);

        // It is compared with the runner-up among those whom everyone can see, so that no secret unit is named.
        let is_open = |index: &usize| !self.state[contenders[*index].0].is_secret();
        let others = (0..contenders.len()).filter(|&index| index != first);
        let open =
            others.clone().filter(is_open).min_by(quickest).filter(|_| is_open(&first) && equals.iter().all(is_open));
        if let Some(second) = open.or_else(|| others.min_by(quickest)) {
            let rule = contenders[first].1.compare(&contenders[second].1).map_or(Rule::P12, |(_, rule)| rule);
            let audience = if open.is_some() { Audience::Everyone } else { Audience::seat(Seat::REFEREE) };
            self.umpire.log.tell(audience, || Event::First {
                first: contenders[first].0,
                second: contenders[second].0,
                rule,
                thrown,
            });
        }
        Some(first)
    }

    /// §F6
    pub(super) fn general_retreat(&mut self, retreats: BySide<bool>) {
        for side in Side::BOTH.into_iter().filter(|&side| retreats[side]) {
            self.umpire.log.tell_all(|| Event::GeneralRetreat { side });
        }
        let pressed = self.state.units().filter(|unit| {
            let beset = |cell| self.board().neighbours(cell).any(|(_, other)| other.side != unit.side);
            retreats[unit.side] && unit.cell().is_some_and(beset)
        });
        for id in pressed.map(|unit| unit.id).collect::<Vec<_>>() {
            self.suffer(id, Mishap::GeneralRetreat);
            if self.state[id].figures == 0 {
                self.remove_destroyed(id);
            }
        }
        self.finish(retreats.leader().map(Side::enemy), Ending::Retreat);
    }
}
