//! Plays the turn after this one, to find the moves that are worth ordering now as second legs (§O4).
//!
//! A second leg costs no order, is played before all of the enemy's, and can still be cancelled by a new order.

use gunbai_core::bot::contest;
use gunbai_core::{Rng, Side};

use super::World;
use super::outlook::Outlook;
use super::repertoire::Repertoire;
use super::search::{Trial, play_turn};
use crate::board::Board;
use crate::movement::cells_along;
use crate::order::{Aim, Concert, Decision, Entry, Order, Orders, Target};
use crate::plan;
use crate::unit::Unit;
use crate::view::View;

/// How many of a unit's best moves are tried, beside its attacks.
const MOVES: usize = 12;
/// In points: what a leg must gain over standing still, since to cancel it takes an order.
const WORTHWHILE: f32 = 0.1;
/// Of one stack's moves. Only house rules give more orders than this.
const MOST_EXTENDED: usize = 16;

/// The stack with a second leg for each move that gains by one.
pub fn extend(
    view: &View<'_>,
    side: Side,
    outlook: &Outlook<'_>,
    mut orders: Orders,
    trials: &[Trial<'_>],
    rng: &mut Rng,
) -> Orders {
    let movers: Vec<_> = orders
        .entries
        .iter()
        .filter(|entry| is_plain_move(entry))
        .map(|entry| entry.lead)
        .take(MOST_EXTENDED)
        .collect();
    if view.board().is_last_turn() || movers.is_empty() {
        return orders;
    }
    let mut planned = plan::after(view, side, &orders).board().state.clone();
    planned.turn += 1;
    let planned = Board { state: &planned, ..view.board() };
    let repertoire = Repertoire::new(planned, side, outlook, |id| movers.contains(&id));
    let mut morrows: Vec<Morrow> = trials.iter().filter_map(|trial| Morrow::after(trial, side, &orders, rng)).collect();

    for entry in orders.entries.iter_mut().filter(|entry| movers.contains(&entry.lead)) {
        let unit = &planned.state[entry.lead];
        let arrivals: Vec<usize> = (0..morrows.len()).filter(|&index| morrows[index].finds(unit)).collect();
        // A unit that is seldom where it was sent would seldom go on.
        if 3 * arrivals.len() <= morrows.len() {
            continue;
        }
        let legs: Vec<Option<Order>> = [None].into_iter().chain(second_legs(&repertoire, unit).map(Some)).collect();
        let tries = trials.len() * legs.len() / 2;
        let best = contest(legs, tries, rng, |leg, rng| {
            let worth = morrows[arrivals[rng.below(arrivals.len())]].worth(outlook, side, leg.as_ref(), rng.word());
            f64::from(if leg.is_some() { worth - WORTHWHILE } else { worth })
        });
        let Some(next) = best.flatten() else { continue };
        arrivals.iter().for_each(|&index| morrows[index].world.state.staffs[side].marches.push(next.clone()));
        let order = &mut entry.orders[0];
        order.legs.extend(next.legs);
        order.compound = true;
        order.aim = next.aim;
    }
    orders
}

fn is_plain_move(entry: &Entry) -> bool {
    let order = &entry.orders[0];
    entry.concert == Concert::Alone && order.aim == Aim::Halt && !order.leg().steps.is_empty()
}

/// Its best moves and its attacks. The enemy will have moved, so an attack is on the cell (§O6).
fn second_legs<'r>(repertoire: &'r Repertoire, unit: &'r Unit) -> impl Iterator<Item = Order> + 'r {
    let moves = repertoire.moves.iter().flatten().map(|one| &one.order).filter(|order| order.unit == unit.id);
    let attacks = repertoire.approaches.iter().map(|approach| &approach.order).filter(|order| order.unit == unit.id);
    let on_cell = |order: &Order| {
        let target = Target::Cell(cells_along(unit.cell(), &order.leg().steps).last()?);
        Some(Order { aim: Aim::Attack { target, break_through: false }, ..order.clone() })
    };
    let legs = moves.take(MOVES).cloned().chain(attacks.take(MOVES).filter_map(on_cell));
    legs.map(|order| Order { compound: true, ..order })
}

/// One guess at the next turn, with what `script` would order for the enemy then.
struct Morrow {
    world: World,
    reply: Decision,
}

impl Morrow {
    /// None if the battle has ended.
    fn after(trial: &Trial<'_>, side: Side, orders: &Orders, rng: &mut Rng) -> Option<Morrow> {
        let state = trial.play(side, &Decision::Orders(orders.clone()), rng.word());
        let mut world = state.verdict.is_none().then(|| World { setup: trial.world.setup.clone(), state })?;
        let reply = world.script(side.enemy(), rng);
        Some(Morrow { world, reply })
    }

    /// Whether a unit stands as it was planned to.
    fn finds(&self, planned: &Unit) -> bool {
        let unit = &self.world.state[planned.id];
        unit.place == planned.place && unit.facing == planned.facing
    }

    /// What the turn comes to if the side has no orders but its marches, and one more.
    fn worth(&self, outlook: &Outlook<'_>, side: Side, march: Option<&Order>, seed: u64) -> f32 {
        let setup = &self.world.setup;
        let mut state = self.world.state.clone();
        state.staffs[side].marches.extend(march.cloned());
        let state = play_turn(setup, state, side, [&Decision::Orders(Orders::default()), &self.reply], seed);
        outlook.weigh(Board { setup, state: &state }, side)
    }
}
