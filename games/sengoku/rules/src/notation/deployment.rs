//! Reads and checks a deployment (§F1, §U10, §U12).

use gunbai_core::notation::Cursor;
use gunbai_core::{Fault, Faults, Span, fault, msg};

use super::names::Names;
use super::staff::{self, StaffLine};
use super::vocabulary::*;
use super::{Item, Statement};
use crate::Rule;
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::order::{Assignment, Deployment, Placement};
use crate::standing::Instruction;
use crate::tables::Number;
use crate::unit::{Status, UnitId, labels};

#[derive(Default)]
struct Draft {
    hq: Option<Cell>,
    /// Those named on a line with a fault, who are then not also reported as forgotten.
    mentioned: Vec<UnitId>,
    mentions_hq: bool,
    placements: Vec<Placement>,
    assignments: Vec<Assignment>,
    instructions: Vec<Instruction>,
    /// By the statement that is being read.
    said: Vec<Item>,
}

pub fn read(names: &Names<'_, '_>, statements: Vec<Statement<'_>>) -> Result<Deployment, Faults> {
    let (deployment, _, faults) = gather(names, statements);
    fault::unless(faults, deployment)
}

/// As much of the deployment as could be read, what each statement says, and the faults.
pub fn gather(names: &Names<'_, '_>, statements: Vec<Statement<'_>>) -> (Deployment, Vec<(Span, Item)>, Faults) {
    let mut draft = Draft::default();
    let mut items = Vec::new();
    let read = |statement: Statement<'_>| {
        let fault = draft.read(names, &statement).err().map(|fault| fault.at(statement.span));
        items.extend(draft.said.drain(..).map(|item| (statement.span, item)));
        fault
    };
    let mut faults: Faults = statements.into_iter().filter_map(read).collect();

    let forgotten =
        names.view.state().units_of(names.side).map(|unit| unit.id).filter(|id| !draft.mentioned.contains(id));
    let forgotten: Vec<UnitId> = forgotten.collect();
    if !forgotten.is_empty() {
        faults.push(
            Fault::illegal(Rule::F1, msg!("units-not-placed", units = labels(&forgotten)))
                .hint(msg!("units-not-placed-hint")),
        );
    }
    if !draft.mentions_hq {
        let example =
            Cell { x: names.view.briefing().field.back_line(names.side), y: names.view.briefing().field.height() / 2 };
        faults.push(Fault::illegal(Rule::F1, msg!("hq-not-placed")).hint(msg!("hq-not-placed-hint", cell = example)));
    }
    draft.placements.extend(forgotten.into_iter().map(|unit| in_reserve(names, unit)));
    draft.placements.sort_by_key(|placement| placement.unit);
    let Draft { hq, placements, assignments, instructions, .. } = draft;
    let hq = hq.unwrap_or(Cell { x: 0, y: 0 });
    let placements = placements.into();
    let assignments = assignments.into();
    let instructions = instructions.into();
    (Deployment { hq, placements, assignments, instructions }, items, faults)
}

fn in_reserve(names: &Names<'_, '_>, unit: UnitId) -> Placement {
    Placement { unit, cell: None, facing: Facing::forward(names.side), hidden: false, shields: false }
}

impl Draft {
    fn read(&mut self, names: &Names<'_, '_>, statement: &Statement<'_>) -> Result<(), Fault> {
        let mut cursor = statement.cursor.clone();
        if names.keyword(&mut cursor, HQ) {
            let again = std::mem::replace(&mut self.mentions_hq, true);
            let cell = home_cell(names, &mut cursor);
            self.said.push(Item::Hq(cell.as_ref().ok().copied()));
            self.hq = Some(cell?);
            return if again { Err(Fault::illegal(Rule::F1, msg!("hq-placed-twice"))) } else { cursor.finish() };
        }
        match staff::read(names, cursor.clone(), &self.instructions)? {
            Some(StaffLine::Instruction(instruction)) => {
                self.said.push(Item::Instruction(instruction));
                self.instructions.push(instruction);
            }
            Some(StaffLine::Assignment(assignment)) => {
                let name = &names.view.character(assignment.character).name;
                if self.assignments.iter().any(|earlier| earlier.character == assignment.character) {
                    return Err(Fault::illegal(Rule::C6, msg!("character-twice", name)));
                }
                if assignment.post.is_none() {
                    return Err(
                        Fault::illegal(Rule::C8, msg!("character-not-in-unit", name)).hint(msg!("expected-post"))
                    );
                }
                self.assignments.push(assignment);
                self.said.push(Item::Assignment(assignment));
            }
            None => self.read_unit(names, cursor)?,
        }
        Ok(())
    }

    /// `#1 C3, face east, shields`, `#11 reserve`
    fn read_unit(&mut self, names: &Names<'_, '_>, mut cursor: Cursor<'_>) -> Result<(), Fault> {
        let start = cursor.here();
        let unit = names.unit(&mut cursor)?;
        if self.mentioned.contains(&unit) {
            return Err(Fault::illegal(Rule::F1, msg!("unit-placed-twice", unit)).at(start.to(cursor.last())));
        }
        self.mentioned.push(unit);
        let mut placement = in_reserve(names, unit);
        placement.cell = if cursor.any(RESERVE) { None } else { Some(home_cell(names, &mut cursor)?) };
        if cursor.any(FACE) {
            placement.facing = names.facing(&mut cursor)?;
        }
        placement.shields = cursor.any(SHIELDS);
        placement.hidden = cursor.any(HIDDEN);
        cursor.finish()?;
        self.place(names, placement)
    }

    fn place(&mut self, names: &Names<'_, '_>, placement: Placement) -> Result<(), Fault> {
        let board = names.view.board();
        let id = placement.unit;
        let unit = &board.state[id];
        let camp = &board.briefing().camps[names.side];
        let count = |has: fn(&Placement) -> bool| self.placements.iter().filter(|other| has(other)).count();
        let neighbour = self.placements.iter().find(|other| other.cell.is_some() && other.cell == placement.cell);
        let most_hidden = board.tables()[Number::HiddenFigures];
        let mounted = unit.is(Status::Mounted);
        let fault = match (neighbour, placement.cell) {
            (Some(other), Some(cell)) => Some((Rule::F1, msg!("cell-taken", cell, unit = other.unit))),
            _ if placement.shields && mounted => Some((Rule::U10, msg!("shields-on-cavalry", unit = id))),
            _ if placement.shields && count(|other| other.shields) >= camp.shields.into() => {
                Some((Rule::U10, msg!("too-many-shields", most = camp.shields)))
            }
            _ if !placement.hidden => None,
            (_, None) => Some((Rule::U12, msg!("hidden-in-reserve", unit = id))),
            _ if i32::from(unit.figures) > most_hidden => {
                Some((Rule::U12, msg!("too-large-to-hide", unit = id, figures = unit.figures, most = most_hidden)))
            }
            (_, Some(cell)) if mounted && board.ground(cell) != Ground::Forest => {
                Some((Rule::U12, msg!("cavalry-hides-in-forest", unit = id)))
            }
            _ => (count(|other| other.hidden) >= camp.hidden.into())
                .then(|| (Rule::U12, msg!("too-many-hidden", most = camp.hidden))),
        };
        fault.map_or(Ok(()), |(rule, message)| Err(Fault::illegal(rule, message)))?;
        self.placements.push(placement);
        self.said.push(Item::Placement(placement));
        Ok(())
    }
}

fn home_cell(names: &Names<'_, '_>, cursor: &mut Cursor<'_>) -> Result<Cell, Fault> {
    let cell = names.cell(cursor)?;
    let briefing = names.view.briefing();
    let columns: String = (0..briefing.field.width())
        .filter(|&x| briefing.is_home(names.side, Cell { x, y: 0 }))
        .map(Cell::column_name)
        .collect();
    let first = &columns[..1];
    let last = &columns[columns.len() - 1..];
    let fault = match names.view.board().ground(cell) {
        _ if !briefing.is_home(names.side, cell) => Fault::illegal(Rule::F1, msg!("cell-not-home", cell, first, last)),
        Ground::Marsh => Fault::illegal(Rule::G6, msg!("cell-is-marsh", cell)),
        _ => return Ok(cell),
    };
    Err(fault.at(cursor.last()))
}
