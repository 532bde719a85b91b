//! Plays a fight to its end by rules of thumb that need no sums, and weighs it by the exact odds of its close.

use gunbai_core::bot::Luck;
use gunbai_core::{Rng, Ruleset, Side, Silent, Viewer};

use super::{goes_on, standing};
use crate::bots::script;
use crate::ruleset::is_deciding;
use crate::{Action, Decision, LIGHT, Order, Phase, Placing, Ring, Setup, Stance, State, Task, UnitId, View};

/// One guess at the Light side's.
pub(crate) fn chances(setup: &Setup, state: &State, rng: &mut Rng) -> f64 {
    let mut view = View { setup, state: state.clone(), viewer: Viewer::Seat(LIGHT.seat()) };
    let mut dice = Luck::new(rng.word());
    while goes_on(&view.state, state.round) {
        let deciding = Side::BOTH.into_iter().filter(|&side| is_deciding(setup, &view.state, side));
        let sealed: Vec<_> = deciding.map(|side| (side.seat(), decide(&view, side, rng))).collect();
        Ring::resolve(setup, &mut view.state, &sealed, &mut dice, &mut Silent);
    }
    let is_closing = matches!(view.state.phase, Phase::Closing | Phase::Over);
    (1.0 + if is_closing { standing::closing(&view) } else { standing::of(&view) }) / 2.0
}

fn decide(view: &View<'_>, side: Side, rng: &mut Rng) -> Decision {
    match view.state.phase {
        Phase::Volley | Phase::Actions => Decision::Orders(orders(view, side)),
        Phase::Stances if view.state.round > 1 => Decision::Stances(kept_stances(view, side)),
        _ => script::decide(&super::seen_by(view, &view.state, side), rng),
    }
}

/// As far as §Z5 still allows them.
fn kept_stances(view: &View<'_>, side: Side) -> Vec<Placing> {
    let mut room = view.rearward_room(side);
    let keep = |unit| {
        let stance = match view.last_stance(unit) {
            Stance::Rearward if room == 0 => Stance::Open,
            stance => stance,
        };
        room -= u8::from(stance == Stance::Rearward);
        Placing { unit, stance, prefers: Vec::new() }
    };
    view.fighting(side).iter().map(keep).collect()
}

/// Each strikes the weakest enemy that it can, and the dice that `script` would spend go to the first who do.
fn orders(view: &View<'_>, side: Side) -> Vec<Order> {
    let [mut hope, mut pool] = script::allowance(view, side);
    let mut may_rally = true;
    let order = |unit| {
        let is_rally = |action: &Action| matches!(action, Action::Task { task: Task::Rally, .. });
        let task =
            || view.choices(unit).into_iter().find(|action| action.is_check() && (may_rally || !is_rally(action)));
        let mut order = Order::new(unit, attack(view, unit).or_else(task).unwrap_or(Action::Wait));
        may_rally &= !is_rally(&order.action);
        if order.action.is_check() {
            order.spend.hope = hope > 0;
            order.spend.pool = pool.min(1);
            hope = hope.saturating_sub(1);
            pool -= order.spend.pool;
        }
        order
    };
    view.actors(side).iter().map(order).collect()
}

fn attack(view: &View<'_>, unit: UnitId) -> Option<Action> {
    let toughness = |&target: &UnitId| {
        let troop = view.troop(target);
        u16::from(troop.endurance) * u16::from(view.setup.unit(target).might.saturating_sub(troop.wounds))
    };
    let stats = view.setup.unit(unit);
    let weapons = stats.weapons_for(view.reach(unit));
    let weapon = weapons.max_by_key(|&weapon| (stats.weapon(weapon).rating, stats.weapon(weapon).damage))?;
    Some(Action::Attack { target: view.targets(unit).iter().min_by_key(toughness)?, weapon })
}
