//! What is asked when it is not clear which unit is meant.

use gunbai_core::prose::Line;
use gunbai_core::{Answer, Fault, Message, Span, msg};

use super::clause::Clause;
use super::mention::Mention;
use super::phrase::Part;
use super::{Context, MOST_ANSWERS};
use crate::Rule;
use crate::geometry::Cell;
use crate::unit::UnitId;

/// Asks which of the units a mention means.
pub fn which(context: &Context<'_, '_>, mention: &Mention, units: &[UnitId]) -> Fault {
    let choices = units.iter().take(MOST_ANSWERS).rev().map(|&id| described(context, id));
    let fault = match choices.reduce(|later, earlier| msg!("list-or", first = earlier, last = later)) {
        Some(choices) => Fault::unclear(msg!("which-unit", words = context.typed(mention.span), choices)),
        None => Fault::unreadable(msg!("no-such-troops")),
    };
    offer(context, fault.at(mention.span), units, mention.span)
}

/// Offers each of the units in place of the words at `span`.
pub fn offer(context: &Context<'_, '_>, fault: Fault, units: &[UnitId], span: Span) -> Fault {
    let answer = |&id: &UnitId| Answer {
        label: described(context, id),
        ..Line::answer([&Line::new(span).label(id.0, span)], span)
    };
    units.iter().take(MOST_ANSWERS).map(answer).fold(fault, Fault::answer)
}

/// `#8 “Mountain Hunters” on B4`
fn described(context: &Context<'_, '_>, id: UnitId) -> Message {
    let name = context.view.name(id).cloned().unwrap_or_default();
    let cell = context.unit(id).cell().map(|cell| cell.to_string());
    msg!("answer-unit", unit = id, name = &name, placed = cell.is_some(), cell = cell.unwrap_or_default())
}

/// Asks which cell the words at `span` mean. `start` is what an answer begins with.
pub fn which_cell(context: &Context<'_, '_>, span: Span, start: &Line, cells: &[Cell]) -> Fault {
    let answer = |cell: &Cell| Line::answer([&start.clone().text(cell, span)], span);
    let fault = Fault::unclear(msg!("which-cell", words = context.typed(span))).at(span);
    cells.iter().take(MOST_ANSWERS).map(answer).fold(fault, Fault::answer)
}

/// The fault for an order that names no unit.
pub fn nobody(context: &Context<'_, '_>, clause: &Clause<'_>) -> Fault {
    let opening = clause.phrases().next().filter(|first| first.prep.is_none());
    if let Some((Part::Enemy(enemy), span)) = opening.map(|first| (&first.part, first.span))
        && let (true, [unit]) = (enemy.exact, &enemy.units[..])
    {
        return Fault::illegal(Rule::O3, msg!("unit-not-yours", unit = *unit)).at(span);
    }
    if let Some(word) = clause.unknown.first() {
        return context.unknown(word);
    }
    if let Some((label, span)) = clause.item
        && let Some(unit) = context.labelled(label).filter(|unit| unit.side == context.side)
    {
        return offer(context, Fault::unclear(msg!("number-or-unit", number = label)), &[unit.id], span);
    }
    match opening.and_then(|first| Some((first.cell()?, first.span))).filter(|_| !context.is_deploying()) {
        Some((cell, span)) => Fault::unreadable(msg!("no-unit-in-cell", cell)).at(span),
        None => Fault::unclear(msg!("whose-order")).hint(msg!("expected-unit")),
    }
}
