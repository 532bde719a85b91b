//! Reads and checks a turn's orders (§O2, §O3, §O6).

use gunbai_core::{Fault, Faults, Span, fault, msg};

use super::draft::{self, Draft};
use super::effort::Effort;
use super::names::Names;
use super::staff::{self, StaffLine};
use super::vocabulary::NO_ORDERS;
use super::{Item, Statement, steps};
use crate::Rule;
use crate::character::Post;
use crate::order::{Assignment, Concert, Orders};
use crate::plan::Plan;
use crate::unit::{Status, UnitId};

struct Reader<'n, 'v, 'a> {
    names: &'n Names<'v, 'a>,
    orders: Orders,
    drafts: Vec<Draft>,
    assignments: Vec<(Assignment, Span)>,
    items: Vec<(Span, Item)>,
}

/// The entries may cost up to `allowed` orders.
pub fn read(names: &Names<'_, '_>, statements: Vec<Statement<'_>>, allowed: usize) -> Result<Orders, Faults> {
    let (orders, _, faults) = gather(names, statements, allowed);
    fault::unless(faults, orders)
}

/// The orders that could be read, what each statement says, and the faults.
pub fn gather(
    names: &Names<'_, '_>,
    statements: Vec<Statement<'_>>,
    allowed: usize,
) -> (Orders, Vec<(Span, Item)>, Faults) {
    let mut reader =
        Reader { names, orders: Orders::default(), drafts: Vec::new(), assignments: Vec::new(), items: Vec::new() };
    let read = |statement: Statement<'_>| reader.read(&statement).err().map(|fault| fault.at(statement.span));
    let mut faults: Faults = statements.into_iter().filter_map(read).collect();
    faults.extend(reader.check_count(allowed).err());

    // Routes are found in the order of play, which is near before far whatever the written order.
    let view = names.view;
    let board = names.view.board();
    let mut plan = Plan::new(view, names.side, |id| reader.is_ordered(id));
    let mut drafts: Vec<(usize, &Draft)> = reader.drafts.iter().enumerate().collect();
    drafts.sort_by_key(|(_, draft)| {
        board.queue(board.radius(names.side), draft.members.iter().map(|member| member.unit))
    });
    let mut entries = Vec::new();
    let effort = Effort::for_reading();
    for (index, draft) in drafts {
        match steps::entry(&plan, draft, &effort) {
            Ok(entry) => {
                plan.add(&entry);
                reader.items.push((draft.span, Item::Entry(entry.clone())));
                entries.push((index, entry));
            }
            Err(fault) => {
                reader.items.extend(draft.members.iter().map(|member| (draft.span, Item::Unclear(member.unit))));
                faults.push(fault.at(draft.span));
            }
        }
    }
    entries.sort_by_key(|&(index, _)| index);

    for &(assignment, span) in &reader.assignments {
        faults.extend(reader.check_assignment(&plan, assignment).err().map(|fault| fault.at(span)));
    }
    let mut orders = reader.orders;
    orders.entries = entries.into_iter().map(|(_, entry)| entry).collect();
    orders.assignments = reader.assignments.into_iter().map(|(assignment, _)| assignment).collect();
    (orders, reader.items, faults)
}

impl Reader<'_, '_, '_> {
    fn is_ordered(&self, id: UnitId) -> bool {
        self.drafts.iter().flat_map(|draft| &draft.members).any(|member| member.unit == id)
    }

    fn read(&mut self, statement: &Statement<'_>) -> Result<(), Fault> {
        let mut cursor = statement.cursor.clone();
        if cursor.any(NO_ORDERS) && cursor.is_done() {
            self.items.push((statement.span, Item::Whole));
            return Ok(());
        }
        match staff::read(self.names, statement.cursor.clone(), &self.orders.instructions)? {
            Some(StaffLine::Instruction(instruction)) => {
                self.items.push((statement.span, Item::Instruction(instruction)));
                self.orders.instructions.push(instruction);
            }
            Some(StaffLine::Assignment(assignment)) => {
                if self.assignments.iter().any(|(earlier, _)| earlier.character == assignment.character) {
                    let name = &self.names.view.character(assignment.character).name;
                    return Err(Fault::illegal(Rule::C6, msg!("character-twice", name)));
                }
                self.assignments.push((assignment, statement.span));
                self.items.push((statement.span, Item::Assignment(assignment)));
            }
            None => self.add(draft::read(self.names, statement.cursor.clone(), statement.span)?)?,
        }
        Ok(())
    }

    fn add(&mut self, draft: Draft) -> Result<(), Fault> {
        let is_order = draft.concert != Concert::Alone || draft.members[0].wishes.is_order();
        for (index, member) in draft.members.iter().enumerate() {
            let id = member.unit;
            let unit = &self.names.view.state()[member.unit];
            let repeated = self.is_ordered(id) || draft.members[..index].iter().any(|earlier| earlier.unit == id);
            let fault = match member.wishes.drops_shields {
                _ if !unit.is_available() => Fault::illegal(Rule::O3, msg!("unit-not-at-hand", unit = id)),
                _ if is_order && repeated => Fault::illegal(Rule::O3, msg!("unit-ordered-twice", unit = id)),
                true if !unit.is(Status::Shields) || self.orders.drop_shields.contains(&id) => {
                    Fault::illegal(Rule::U10, msg!("no-shields", unit = id))
                }
                drops => {
                    self.orders.drop_shields.extend(drops.then_some(id));
                    self.items.extend(drops.then_some((draft.span, Item::DropShields(id))));
                    continue;
                }
            };
            return Err(fault.at(member.span));
        }
        self.drafts.extend(is_order.then_some(draft));
        Ok(())
    }

    /// §C1: points at the first entry that the side cannot pay for.
    fn check_count(&self, allowed: usize) -> Result<(), Fault> {
        let members = self.drafts.iter().flat_map(|draft| draft.members.iter().map(|_| draft.span));
        let too_many = msg!("too-many-orders", given = members.clone().count(), allowed);
        members.clone().nth(allowed).map_or(Ok(()), |span| Err(Fault::illegal(Rule::C1, too_many).at(span)))
    }

    /// §C6: a move is accepted if it is legal now, or will be once the orders are played.
    fn check_assignment(&self, plan: &Plan<'_>, Assignment { character, post, .. }: Assignment) -> Result<(), Fault> {
        let view = self.names.view;
        let from = view.state()[character].post;
        let name = &view.character(character).name;
        match post {
            None if matches!(from, Post::Unit(_)) => Ok(()),
            None => Err(Fault::illegal(Rule::C8, msg!("character-not-in-unit", name)).hint(msg!("expected-post"))),
            Some(to)
                if to == from
                    || [view.board(), plan.board()]
                        .iter()
                        .any(|board| board.can_transfer(character.side, from, to)) =>
            {
                Ok(())
            }
            Some(_) => Err(Fault::illegal(Rule::C6, msg!("character-cannot-go", name))),
        }
    }
}
