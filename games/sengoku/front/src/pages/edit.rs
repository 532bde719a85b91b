//! The changes that the map makes to a draft. The page only sends back what it was offered.

use gunbai_core::{Fault, msg};
use gunbai_sengoku::geometry::Cell;
use gunbai_sengoku::notation::{Item, Sketch, Subject};
use gunbai_sengoku::unit::{Unit, UnitId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    /// A line, in place of what was said of the same unit or character.
    Put {
        text: String,
    },
    /// The row with this text.
    Remove {
        text: String,
    },
    Shift {
        text: String,
        later: bool,
    },
    /// Every row that asks for a roll.
    RemoveRolls,
    /// One unit's order, or its part in a coordinated attack.
    Cancel {
        unit: u8,
    },
    /// Deploys a unit, with no cell in reserve. It changes places with whoever is there.
    Place {
        unit: u8,
        cell: Option<String>,
    },
    Hq {
        cell: String,
    },
    /// With no unit it is the army's, and with no `allowed` it is left to the default.
    Habit {
        unit: Option<u8>,
        habit: String,
        allowed: Option<bool>,
    },
    Prefer {
        unit: Option<u8>,
        target: Option<String>,
    },
}

/// Something that can be switched on or off.
#[derive(Serialize, JsonSchema)]
pub struct Switch {
    pub id: &'static str,
    /// The other unit that it concerns.
    pub unit: Option<u8>,
    pub on: bool,
    /// None if it cannot be switched.
    pub edit: Option<Edit>,
    /// Why not, or what it would bring.
    pub note: Option<String>,
}

impl Switch {
    pub fn new(id: &'static str, on: bool, edit: Option<Edit>) -> Switch {
        Switch { id, unit: None, on, edit, note: None }
    }
}

impl Edit {
    pub fn put(sketch: &Sketch<'_, '_>, item: &Item) -> Edit {
        Edit::Put { text: sketch.line(item) }
    }

    /// Takes back what the draft says of a subject, if it says anything.
    pub fn undo(sketch: &Sketch<'_, '_>, subject: Subject) -> Option<Edit> {
        let row = sketch.rows.iter().find(|row| row.subjects().contains(&subject))?;
        Some(Edit::Remove { text: row.text.clone() })
    }
}

/// One of the side's own units.
pub fn own(sketch: &Sketch<'_, '_>, label: u8) -> Result<Unit, Fault> {
    let unit = sketch.view.state().unit(UnitId(label)).filter(|unit| unit.side == sketch.side);
    unit.copied().ok_or_else(|| Fault::unreadable(msg!("no-such-unit", label)))
}

pub fn cell_named(sketch: &Sketch<'_, '_>, name: &str) -> Result<Cell, Fault> {
    let cell = Cell::parse(name).filter(|&cell| sketch.view.briefing().field.contains(cell));
    cell.ok_or_else(|| Fault::unreadable(msg!("expected-cell")))
}
