//! A draft as the map shows it. Its sound rows count whatever is wrong with the others.

use gunbai_app::shapes::{Bar, Problem};
use gunbai_core::{Fault, Faults, Keyword};
use gunbai_report::Words;
use gunbai_sengoku::command::Queue;
use gunbai_sengoku::notation::{self, Item, Row, Sketch, Subject, choice};
use gunbai_sengoku::order::{Entry, Order};
use gunbai_sengoku::standing::Quarry;
use gunbai_sengoku::unit::UnitId;
use gunbai_sengoku::{View, plan};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::{Piece, Terrain};
use super::course::Prospect;
use super::dispatch::{self, Rolls};
use super::edit::{Edit, cell_named, own};
use super::focus::Focus;
use super::muster;
use super::scout::{Desk, Sequel};
use super::staff::{self, Conduct, Officer};
use crate::levy::Levy;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    /// With this the answer is only the new text.
    edit: Option<Edit>,
    /// The same, while the army is being chosen: the place of a type, and how many of it to have.
    levy: Option<Vec<(u8, u8)>>,
    /// The chosen unit, and a cell to ask about for it.
    unit: Option<u8>,
    cell: Option<String>,
    #[serde(default)]
    sequel: Sequel,
}

#[derive(Serialize, JsonSchema)]
pub struct Plan {
    text: String,
    outline: Option<Outline>,
    /// In its place, while the army is being chosen.
    levy: Option<Levy>,
}

#[derive(Serialize, JsonSchema)]
struct Outline {
    /// Those that say something or have a fault, in the written order.
    lines: Vec<Line>,
    /// Compound orders of earlier turns that go on.
    marches: Vec<Line>,
    /// What is missing.
    problems: Vec<Problem>,
    spent: usize,
    /// If the draft has any.
    rolls: Option<Rolls>,
    /// The side's own, where the draft leaves them.
    units: Vec<Piece>,
    /// Those whose orders would be near.
    near: Vec<u8>,
    hq: Option<String>,
    /// During deployment, the ground with that HQ on it.
    terrain: Option<Terrain>,
    officers: Vec<Officer>,
    /// The army's, then each unit's.
    conduct: Vec<Conduct>,
    quarries: Vec<&'static str>,
    focus: Option<Focus>,
}

#[derive(Serialize, JsonSchema)]
struct Line {
    text: String,
    units: Vec<u8>,
    /// `compound`, `near` or `far`, for an order.
    queue: Option<&'static str>,
    /// It asks for a roll, or repeats one.
    roll: bool,
    /// The counts of orders with which it would be the first to be dropped (§C10).
    cuts: Vec<Bar>,
    /// In its queue, for a sound one.
    position: Option<usize>,
    prospect: Prospect,
    problems: Vec<Problem>,
}

pub fn answer(words: &Words, view: &View<'_>, draft: &str, query: Query) -> Result<Plan, Faults> {
    if let Some((side, purse)) = view.side().zip(view.own_purse()) {
        let (mut counts, faults) = choice::gather(purse, draft)?;
        let Some(changes) = query.levy else {
            let levy = Levy::new(words, purse, side, &counts, Problem::list(words, &faults, draft));
            return Ok(Plan { text: draft.to_owned(), outline: None, levy: Some(levy) });
        };
        for (kind, count) in changes {
            counts.get_mut(usize::from(kind)).into_iter().for_each(|own| *own = count);
        }
        let text = choice::write(&purse.tables.types, &counts, words.lang()).join("\n");
        return Ok(Plan { text, outline: None, levy: None });
    }
    let mut sketch = Sketch::read(view, draft, words.lang())?;
    if let Some(edit) = query.edit {
        apply(&edit, &mut sketch)?;
        return Ok(Plan { text: sketch.text()?, outline: None, levy: None });
    }
    Ok(Plan { text: draft.to_owned(), outline: Some(outline(words, &sketch, draft, &query)?), levy: None })
}

fn apply(edit: &Edit, sketch: &mut Sketch<'_, '_>) -> Result<(), Faults> {
    match *edit {
        Edit::Put { ref text } => sketch.put(text)?,
        Edit::Remove { ref text } => sketch.remove(text),
        Edit::RemoveRolls => sketch.rows.retain(|row| !row.is_roll()),
        Edit::Shift { ref text, later } => sketch.shift(text, later),
        Edit::Cancel { unit } => sketch.strike(&[Subject::Unit(UnitId(unit))]),
        Edit::Place { unit, ref cell } => {
            let cell = cell.as_deref().map(|name| cell_named(sketch, name)).transpose()?;
            muster::place(sketch, own(sketch, unit)?.id, cell)?;
        }
        Edit::Hq { ref cell } => sketch.put(&sketch.line(&Item::Hq(Some(cell_named(sketch, cell)?))))?,
        Edit::Habit { unit, ref habit, allowed } => staff::set_habit(sketch, whose(sketch, unit)?, habit, allowed),
        Edit::Prefer { unit, ref target } => staff::set_target(sketch, whose(sketch, unit)?, target.as_deref()),
    }
    Ok(())
}

/// The unit that an instruction is for, unless it is for the army.
fn whose(sketch: &Sketch<'_, '_>, label: Option<u8>) -> Result<Option<UnitId>, Fault> {
    label.map(|label| Ok(own(sketch, label)?.id)).transpose()
}

fn outline(words: &Words, sketch: &Sketch<'_, '_>, draft: &str, query: &Query) -> Result<Outline, Faults> {
    let (view, side, staged) = (&sketch.rolled, sketch.side, sketch.staged());
    let (desk, deploying) = (Desk { sketch, orders: sketch.orders() }, view.state().turn == 0);
    let after = plan::after(&staged, side, &desk.orders);

    let unit = query.unit.map(|label| own(sketch, label)).transpose()?;
    let cell = query.cell.as_deref().map(|name| cell_named(sketch, name)).transpose()?;
    let focus = unit.filter(|unit| unit.is_available()).map(|unit| match deploying {
        true => Focus::deploying(words, sketch, unit),
        false => Focus::ordering(words, &desk, &after, unit, (query.sequel, cell)),
    });

    let radius = view.board().radius(side);
    let units = after.board().state.units_of(side);
    let near =
        units.clone().map(|unit| unit.id).filter(|&id| view.board().queue(radius, [id].into_iter()) == Queue::Near);
    let able = staged.state().units_of(side).filter(|unit| unit.is_available());
    let whose = [None].into_iter().chain(able.map(|unit| Some(unit.id)));
    Ok(Outline {
        lines: lines(words, &desk, draft),
        marches: marches(words, &desk),
        problems: Problem::list(words, &sketch.faults, draft),
        spent: desk.orders.cost(),
        rolls: sketch.is_open().then(|| Rolls::new(words, sketch)),
        units: units.map(|unit| Piece::new(words, &staged, unit)).collect(),
        near: near.map(|id| id.0).collect(),
        hq: staged.state().staffs[side].hq.map(|cell| cell.to_string()),
        terrain: deploying.then(|| Terrain::new(words, &staged)),
        officers: staff::officers(words, sketch, &staged, &after),
        conduct: whose.map(|whose| staff::conduct(sketch, &staged, whose)).collect(),
        quarries: Quarry::ids(),
        focus,
    })
}

fn lines(words: &Words, desk: &Desk<'_, '_, '_>, draft: &str) -> Vec<Line> {
    let foresee = |plan: &plan::Plan<'_>, entry: &Entry| (entry.lead, Prospect::new(words, plan, entry));
    let mut prospects = plan::each_entry(desk.view(), desk.side(), &desk.orders, foresee);
    let mut cuts = dispatch::cuts(words, desk);
    let line = |row: &Row| {
        let index = row.entry().and_then(|entry| prospects.iter().position(|(.., (lead, _))| *lead == entry.lead));
        let foreseen = index.map(|index| prospects.swap_remove(index));
        let (position, prospect) = foreseen.map(|(_, position, (_, prospect))| (position, prospect)).unzip();
        Line {
            text: row.text.clone(),
            units: row.units().iter().map(|id| id.0).collect(),
            queue: desk.sketch.queue(row).map(Keyword::id),
            roll: row.is_roll(),
            cuts: cuts.extract_if(.., |(first, _)| row.entry() == Some(first)).map(|(_, bar)| bar).collect(),
            position,
            prospect: prospect.unwrap_or_default(),
            problems: Problem::list(words, &row.faults, draft),
        }
    };
    desk.sketch.rows.iter().filter(|row| !row.items.is_empty() || !row.faults.is_empty()).map(line).collect()
}

fn marches(words: &Words, desk: &Desk<'_, '_, '_>) -> Vec<Line> {
    let (view, side) = (desk.view(), desk.side());
    let mut plan = plan::Plan::new(view, side, |_| true);
    let line = |march: &Order| {
        let entry = Entry::from(march.clone());
        let prospect = Prospect::new(words, &plan, &entry);
        plan.add(&entry);
        Line {
            text: notation::summary(view, &entry, words.lang()),
            units: vec![march.unit.0],
            queue: Some(Queue::Compound.id()),
            roll: false,
            cuts: Vec::new(),
            position: None,
            prospect,
            problems: Vec::new(),
        }
    };
    view.state().staffs[side].marches.iter().filter(|march| desk.entry_of(march.unit).is_none()).map(line).collect()
}
