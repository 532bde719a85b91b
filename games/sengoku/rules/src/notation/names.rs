//! Cells, labels and characters, as the plain notation writes them.

use gunbai_core::notation::{Cursor, words};
use gunbai_core::{Fault, Side, msg};

use super::vocabulary::FACINGS;
use crate::Rule;
use crate::character::CharacterId;
use crate::geometry::{Cell, Facing};
use crate::order::Target;
use crate::unit::{Place, UnitId};
use crate::view::View;

/// Reads names as one side knows them.
pub struct Names<'v, 'a> {
    pub view: &'v View<'a>,
    pub side: Side,
}

impl Names<'_, '_> {
    /// Takes a cell, if one comes next.
    pub fn try_cell(&self, cursor: &mut Cursor<'_>) -> Option<Result<Cell, Fault>> {
        let cell = cursor.take_if(|token| Cell::parse(&token.text))?;
        let field = &self.view.briefing().field;

        Some(if field.contains(cell) { Ok(cell) } else { Err(field.beyond(cell).at(cursor.last())) })
    }

    pub fn cell(&self, cursor: &mut Cursor<'_>) -> Result<Cell, Fault> {
        self.try_cell(cursor).unwrap_or_else(|| Err(cursor.unexpected()))
    }

    pub fn facing(&self, cursor: &mut Cursor<'_>) -> Result<Facing, Fault> {
        cursor.choose(FACINGS).ok_or_else(|| cursor.unexpected())
    }

    /// Takes the label of a unit of `side`, if a label comes next.
    fn try_labelled(&self, cursor: &mut Cursor<'_>, side: Side) -> Option<Result<UnitId, Fault>> {
        let start = cursor.here();
        let label = cursor.any("#").then(|| cursor.take_if(|token| token.number()))??;
        Some(self.labelled(label, side).map_err(|fault| fault.at(start.to(cursor.last()))))
    }

    pub fn labelled(&self, label: u32, side: Side) -> Result<UnitId, Fault> {
        match self.view.state().unit(UnitId(u8::try_from(label).unwrap_or(0))) {
            Some(unit) if unit.side == side => Ok(unit.id),
            Some(unit) if side == self.side => Err(Fault::illegal(Rule::O3, msg!("unit-not-yours", unit = unit.id))),
            Some(unit) => Err(Fault::illegal(Rule::O3, msg!("unit-not-enemy", unit = unit.id))),
            None => Err(Fault::unreadable(msg!("no-such-unit", label))),
        }
    }

    pub fn try_unit(&self, cursor: &mut Cursor<'_>) -> Option<Result<UnitId, Fault>> {
        self.try_labelled(cursor, self.side)
    }

    pub fn unit(&self, cursor: &mut Cursor<'_>) -> Result<UnitId, Fault> {
        self.try_unit(cursor).unwrap_or_else(|| Err(cursor.unexpected()))
    }

    pub fn try_enemy(&self, cursor: &mut Cursor<'_>) -> Option<Result<UnitId, Fault>> {
        self.try_labelled(cursor, self.side.enemy())
    }

    /// Takes a cell or an enemy in sight, with its cell, if one comes next.
    pub fn try_target(&self, cursor: &mut Cursor<'_>) -> Option<Result<(Target, Cell), Fault>> {
        if let Some(cell) = self.try_cell(cursor) {
            return Some(cell.map(|cell| (Target::Cell(cell), cell)));
        }
        let start = cursor.here();
        Some(self.try_enemy(cursor)?.and_then(|id| match self.view.state()[id].place {
            Place::Field(cell) => Ok((Target::Unit(id), cell)),
            _ => Err(Fault::illegal(Rule::O6, msg!("target-not-in-sight", unit = id)).at(start.to(cursor.last()))),
        }))
    }

    pub fn target(&self, cursor: &mut Cursor<'_>) -> Result<(Target, Cell), Fault> {
        self.try_target(cursor).unwrap_or_else(|| Err(cursor.unexpected()))
    }

    /// Takes the whole name of one of the side's characters: the longest, if one begins another.
    pub fn character(&self, cursor: &mut Cursor<'_>) -> Option<CharacterId> {
        cursor.peek().filter(|token| token.is_word())?;
        let characters = self.view.characters(self.side);
        let spellings =
            characters.flat_map(|(id, character, _)| character.name.spellings().map(|name| (id, words(name))));
        let fitting = spellings.filter_map(|(id, name)| {
            let mut ahead = cursor.clone();
            (!name.is_empty() && ahead.phrase(name.iter().map(String::as_str))).then_some((id, ahead))
        });
        let (id, ahead) = fitting.max_by_key(|(_, ahead)| ahead.last())?;
        *cursor = ahead;
        Some(id)
    }

    /// Takes one of the phrases, unless it is only the start of a character's name, such as `Standing Bear`.
    pub fn keyword(&self, cursor: &mut Cursor<'_>, phrases: &str) -> bool {
        let mut ahead = cursor.clone();
        let mut as_name = cursor.clone();
        let found = ahead.any(phrases) && !(self.character(&mut as_name).is_some() && as_name.last() > ahead.last());
        if found {
            *cursor = ahead;
        }
        found
    }
}
