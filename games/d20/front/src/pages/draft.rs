//! Reads a draft, and puts an answer into it in place of an earlier one.

use gunbai_core::{Faults, matched};
use gunbai_d20::aftermath::promotion_cost;
use gunbai_d20::{Decision, Order, Phase, notation};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Teller;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    /// An answer's line.
    put: Option<String>,
    /// A unit's index, and how many of its men rise a level.
    promote: Option<(u8, u32)>,
}

#[derive(Serialize, JsonSchema)]
pub struct Plan {
    text: String,
    /// Each order as an answer spells it.
    lines: Vec<String>,
    promotion: Option<Promotion>,
}

#[derive(Serialize, JsonSchema)]
struct Promotion {
    allowance: u64,
    spent: u64,
    units: Vec<Candidate>,
    /// The line that promotes nobody.
    nobody: String,
}

#[derive(Serialize, JsonSchema)]
struct Candidate {
    unit: u8,
    name: String,
    men: u32,
    /// With what the other units leave of the allowance.
    most: u32,
}

pub fn line(teller: &Teller<'_>, order: Order) -> String {
    notation::write(teller.view, &Decision(vec![order]), teller.words.lang())
}

fn replaces(new: &Order, old: &Order) -> bool {
    match (new, old) {
        (Order::Referee(_), _) | (_, Order::Referee(_)) => false,
        (Order::Promote { unit, .. }, Order::Promote { unit: other, .. }) => unit == other,
        _ => new.hero() == old.hero(),
    }
}

pub fn plan(teller: &Teller<'_>, draft: &str, Query { put, promote }: Query) -> Result<Plan, Faults> {
    let view = teller.view;
    let mut new = put.map_or(Ok(Vec::new()), |put| notation::skim(view, &put)).map_err(unplaced)?;
    let units = view.commands().map_or(0, |side| view.setup.hosts[side].units.len());
    let promote = promote.filter(|&(unit, _)| usize::from(unit) < units);
    new.extend(promote.map(|(unit, men)| Order::Promote { unit, men }));
    // Words that cannot be read are never written over, but they need not hide the controls.
    let mut orders = match notation::skim(view, draft) {
        Err(_) if new.is_empty() => Vec::new(),
        read => read?,
    };
    for order in new {
        orders.retain(|old| !replaces(&order, old));
        orders.push(order);
    }
    orders.retain(|order| !matches!(order, Order::Promote { men: 0, .. }));
    let promotion = promotion(teller, &orders);
    let lines: Vec<String> = orders.into_iter().map(|order| line(teller, order)).collect();
    Ok(Plan { text: lines.join("\n"), lines, promotion })
}

/// Faults in a query have no place in the draft.
fn unplaced(mut faults: Faults) -> Faults {
    faults.iter_mut().for_each(|fault| fault.span = None);
    faults
}

fn promotion(teller: &Teller<'_>, orders: &[Order]) -> Option<Promotion> {
    let Teller { words, view, setup, field } = *teller;
    let side = view.commands().filter(|&side| field.phase == Phase::Promotion(side))?;
    let aftermath = field.aftermath.as_ref()?;
    let men = |index: u8| {
        let of_unit = |order: &Order| matched!(*order, Order::Promote { unit, men } if unit == index => men);
        orders.iter().find_map(of_unit).unwrap_or(0)
    };
    let units = || (0..=u8::MAX).zip(&setup.hosts[side].units);
    let spent = units().map(|(index, unit)| promotion_cost(setup, unit, men(index))).fold(0, u64::saturating_add);
    let candidates =
        units().filter(|&(index, _)| aftermath.promotable(setup, side, index.into(), aftermath.allowance) > 0);
    let candidates = candidates.map(|(index, unit)| {
        let left = aftermath.allowance.saturating_sub(spent - promotion_cost(setup, unit, men(index)));
        let most = aftermath.promotable(setup, side, index.into(), left);
        Candidate { unit: index, name: words.name(&unit.name).to_owned(), men: men(index), most }
    });
    let nobody = line(teller, Order::PromoteNobody);
    Some(Promotion { allowance: aftermath.allowance, spent, units: candidates.collect(), nobody })
}
