//! How good a position between rounds is for the viewer, from −1 to 1.

use std::cmp::Ordering;

use gunbai_core::{BySide, Side};

use crate::{Effect, Phase, UnitId, View};

/// What one die on one check is worth, counted in units.
const DIE: f64 = 0.06;

pub(super) fn of(view: &View<'_>) -> f64 {
    let side = view.side();
    let enemy = view.side().enemy();
    let lead = strength(view, side) - strength(view, enemy);
    if view.state.phase == Phase::Closing {
        // Of two equal chances, it takes the one that costs fewer men.
        return closing(view) + 0.01 * lead;
    }
    let passes = f64::from(view.host(side).passed) - f64::from(view.host(enemy).passed);
    let lead = lead + 0.8 * squash(passes / (2.0 + rounds_left(view)));
    squash(lead / 3.0)
}

/// Keeps a lead within −1 and 1, and makes each further step of it count for less.
fn squash(lead: f64) -> f64 {
    lead / (1.0 + lead * lead).sqrt()
}

fn rounds_left(view: &View<'_>) -> f64 {
    f64::from(view.setup.rounds + 1 - view.state.round)
}

/// The exact chance of winning the closing checks, less that of losing them (§Q3).
pub(super) fn closing(view: &View<'_>) -> f64 {
    let sides = [view.side(), view.side().enemy()];
    let [own, enemy] = sides.map(|side| view.reckon_closing(side, view.host(side).hope > 0).check());
    // Only the degree matters, so each is weighed against the enemy's check once.
    let worth = |own: u8, enemy: u8| {
        let victor = view.victor(BySide::from_fn(|side| if side == view.side() { own } else { enemy }));
        victor.map_or(0.0, |victor| if victor == view.side() { 1.0 } else { -1.0 })
    };
    let [lower, equal, higher] = [worth(0, 1), worth(0, 0), worth(1, 0)];
    if lower == higher {
        return equal;
    }
    let against = |degree: u8| {
        enemy.mean(|fall| match degree.cmp(&fall.degree) {
            Ordering::Less => lower,
            Ordering::Equal => equal,
            Ordering::Greater => higher,
        })
    };
    let by_degree: Vec<f64> = (0..=own.dice + 1).map(against).collect();
    own.mean(|fall| by_degree[usize::from(fall.degree)])
}

/// A side's worth in fresh units.
fn strength(view: &View<'_>, side: Side) -> f64 {
    let host = view.host(side);
    let units: f64 = view.fighting(side).iter().map(|unit| vigour(view, unit)).sum();
    // The last point keeps off Misery and buys a die at the close. The rest are worth less as time runs out.
    let last_point = if host.is_miserable() { 0.0 } else { 1.0 };
    let dice = f64::from(host.hope) + f64::from(host.pool);
    let usable = dice.min(2.0 * rounds_left(view));
    let rally = f64::from(host.rallied.min(3)) * f64::from(view.fighting(side).len()) / 3.0;
    units + last_point + DIE * (usable + rally) - f64::from(view.mustered(side).len())
}

fn vigour(view: &View<'_>, unit: UnitId) -> f64 {
    let troop = view.troop(unit);
    let stats = view.setup.unit(unit);
    let worn = 1.0 - f64::from(troop.endurance) / f64::from(stats.endurance);
    let wounded = f64::from(troop.wounds) / f64::from(stats.might);
    let degree = |effect: Option<Effect>| effect.map_or(0.0, |effect| f64::from(effect.degree));
    let help = degree(troop.protected) + degree(troop.prepared) - degree(troop.daunted).min(1.0);
    let weariness = if view.is_weary(unit) { 0.08 } else { 0.0 };
    // Only a unit that is out counts at the close (§Q2), so the fewer rounds are left, the less light hurts matter.
    let doom = worn * worn * (worn + (1.0 - worn) * rounds_left(view).min(4.0) / 3.0);
    (1.0 - 0.75 * doom) * (1.0 - 0.4 * wounded) - weariness + DIE * help
}
