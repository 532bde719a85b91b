//! Deploying one unit.

use gunbai_core::{Fault, Faults, Keyword, matched};
use gunbai_report::{Words, faults};
use gunbai_sengoku::geometry::{Cell, Facing};
use gunbai_sengoku::notation::{Item, Sketch};
use gunbai_sengoku::order::Placement;
use gunbai_sengoku::unit::{Status, UnitId};

use super::edit::{Edit, Switch};

fn placements<'s>(sketch: &'s Sketch<'_, '_>) -> impl Iterator<Item = Placement> + 's {
    sketch.items().filter_map(|item| matched!(item, Item::Placement(placement) => *placement))
}

fn placement(sketch: &Sketch<'_, '_>, unit: UnitId) -> Placement {
    let unplaced = Placement { unit, cell: None, facing: Facing::forward(sketch.side), hidden: false, shields: false };
    placements(sketch).find(|placement| placement.unit == unit).unwrap_or(unplaced)
}

/// What would be wrong with a placement, were the others all made before it.
fn objection(sketch: &Sketch<'_, '_>, placement: Placement) -> Option<Fault> {
    let others = placements(sketch).filter(|other| other.unit != placement.unit && (other.shields || other.hidden));
    let others = others.filter(|other| other.cell.is_none() || other.cell != placement.cell);
    let lines: Vec<String> = others.chain([placement]).map(|one| sketch.line(&Item::Placement(one))).collect();
    Sketch::read(sketch.view, &lines.join("\n"), gunbai_core::Lang::En).ok()?.rows.pop()?.faults.pop()
}

pub fn place(sketch: &mut Sketch<'_, '_>, unit: UnitId, cell: Option<Cell>) -> Result<(), Faults> {
    let own = placement(sketch, unit);
    let ousted = placements(sketch).find(|other| other.unit != unit && cell.is_some() && other.cell == cell);
    let moves =
        [Placement { cell, ..own }].into_iter().chain(ousted.map(|other| Placement { cell: own.cell, ..other }));
    // A unit comes out of hiding where it cannot hide.
    let settled = |moved: Placement| Placement { hidden: moved.hidden && objection(sketch, moved).is_none(), ..moved };
    let lines: Vec<String> = moves.map(|moved| sketch.line(&Item::Placement(settled(moved)))).collect();
    lines.iter().try_for_each(|line| sketch.put(line))
}

pub fn facings(sketch: &Sketch<'_, '_>, unit: UnitId) -> Vec<Switch> {
    let own = placement(sketch, unit);
    let turned = |&facing: &Facing| {
        let edit = Edit::put(sketch, &Item::Placement(Placement { facing, ..own }));
        Switch::new(facing.id(), own.facing == facing, Some(edit))
    };
    Facing::ALL.iter().filter(|_| own.cell.is_some()).map(turned).collect()
}

pub fn switches(words: &Words, sketch: &Sketch<'_, '_>, unit: UnitId) -> Vec<Switch> {
    let (own, camp) = (placement(sketch, unit), &sketch.view.briefing().camps[sketch.side]);
    let switch = |id, on, changed| {
        let note = objection(sketch, changed).map(|fault| faults::cause(words, &fault));
        let edit = note.is_none().then(|| Edit::put(sketch, &Item::Placement(changed)));
        Switch { note, ..Switch::new(id, on, edit) }
    };
    let on_foot = !sketch.view.state()[unit].is(Status::Mounted);
    let switches = [
        (camp.shields > 0 && on_foot)
            .then(|| switch("shields", own.shields, Placement { shields: !own.shields, ..own })),
        (camp.hidden > 0 && own.cell.is_some())
            .then(|| switch("hidden", own.hidden, Placement { hidden: !own.hidden, ..own })),
        own.cell.map(|_| Switch::new("reserve", false, Some(Edit::Place { unit: unit.0, cell: None }))),
    ];
    switches.into_iter().flatten().collect()
}
