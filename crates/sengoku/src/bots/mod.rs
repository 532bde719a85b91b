//! Bots, which decide from a side's view alone.

mod deployment;
mod random;
mod script;

use gunbai_core::{Bot, Rng};
use smallvec::SmallVec;

use crate::board::{Board, Crossing};
use crate::command::{Difficulty, Queue};
use crate::geometry::{Facing, WEST};
use crate::melee::Assailant;
use crate::movement::Walker;
use crate::order::{Aim, Concert, Decision, Entry, Leg, Manner, Order, Orders, Route, Step, Target};
use crate::plan::Plan;
use crate::set::Set;
use crate::unit::{Unit, UnitId};
use crate::view::View;

pub fn decide(bot: Bot, view: &View<'_>, rng: &mut Rng) -> Decision {
    let (side, board) = (view.side().unwrap_or(WEST), view.board());
    match bot {
        Bot::Random if view.state().turn == 0 => Decision::Deploy(deployment::random(board, side, rng)),
        _ if view.state().turn == 0 => Decision::Deploy(deployment::script(board, side, rng)),
        Bot::Random => {
            random::roll(board, side, rng).unwrap_or_else(|| Decision::Orders(random::orders(Stack::new(view), rng)))
        }
        _ => script::roll(board, side).unwrap_or_else(|| Decision::Orders(script::orders(Stack::new(view), rng))),
    }
}

/// An army must still deploy (§F1) and its commander roll (§C1). Marches and standing instructions go on.
pub fn no_orders(view: &View<'_>, rng: &mut Rng) -> Decision {
    let (side, board) = (view.side().unwrap_or(WEST), view.board());
    match board.commanders(side).next() {
        _ if view.state().turn == 0 => Decision::Deploy(deployment::script(board, side, rng)),
        Some(commander) if board.must_roll(side) => Decision::Command(commander, Difficulty::Low),
        _ => Decision::Orders(Orders::default()),
    }
}

/// What the script bot would do, but with no adviser's roll: a side that has its orders needs to see orders written.
pub fn example(view: &View<'_>) -> Decision {
    let rng = &mut Rng::new(0);
    match decide(Bot::Script, view, rng) {
        Decision::Consult(..) => Decision::Orders(script::orders(Stack::new(view), rng)),
        decision => decision,
    }
}

/// Orders being written. Near entries must all come before far ones, so that the plan follows the order of play.
struct Stack<'a> {
    plan: Plan<'a>,
    orders: Orders,
    left: usize,
    /// The units that have no order yet, with their queues.
    idle: SmallVec<[(UnitId, Queue); 16]>,
}

impl<'a> Stack<'a> {
    fn new(view: &View<'a>) -> Stack<'a> {
        let (side, board) = (view.side().unwrap_or(WEST), view.board());
        let (radius, marches) = (board.radius(side), &view.state().staffs[side].marches);
        let idle = view
            .state()
            .units_of(side)
            .filter(|unit| unit.is_at_hand() && marches.iter().all(|march| march.unit != unit.id));
        let idle = idle.map(|unit| (unit.id, board.queue(radius, [unit.id].into_iter()))).collect();
        Stack { plan: Plan::new(view, side, |_| false), orders: Orders::default(), left: board.order_count(side), idle }
    }

    fn push(&mut self, entry: Entry) {
        self.plan.add(&entry);
        self.left -= entry.orders.len();
        self.idle.retain(|(id, _)| entry.units().all(|ordered| ordered != *id));
        self.orders.entries.push(entry);
    }
}

/// A simple manoeuvre: perhaps a turn, then straight ahead, then perhaps a turn and an attack. Bots look no
/// further, because a search of every route is a hundred times dearer.
#[derive(Clone)]
struct Manoeuvre {
    steps: Route,
    end: Walker,
    contact: Option<(UnitId, Crossing)>,
}

impl Manoeuvre {
    fn start(board: Board<'_>, unit: &Unit, manner: Set<Manner>) -> Manoeuvre {
        Manoeuvre { steps: Route::new(), end: Walker::new(board, unit, manner), contact: None }
    }

    /// Takes a step if it can.
    fn step(&mut self, board: Board<'_>, step: Step, attacking: bool) -> bool {
        let Some(stride) = (!self.steps.is_full()).then(|| self.end.step(board, step, attacking).ok()).flatten() else {
            return false;
        };
        self.steps.push(step);
        self.contact = stride.contact.map(|enemy| (enemy, stride.crossing));
        true
    }

    fn face(&mut self, board: Board<'_>, facing: Facing) -> bool {
        self.end.facing == facing || self.step(board, Step::Turn(facing), false)
    }

    fn forward(&mut self, board: Board<'_>) -> bool {
        self.step(board, Step::Go(self.end.facing), false)
    }

    /// The attack from here in a direction.
    fn attack(&self, board: Board<'_>, direction: Facing) -> Option<Manoeuvre> {
        board.enemy_at(self.end.side, self.end.cell?.step(direction))?;
        let mut attack = self.clone();
        (attack.face(board, direction) && attack.step(board, Step::Go(direction), true)).then_some(attack)
    }

    /// Calls `visit` here and at each cell that lies straight ahead after at most one turn.
    fn spread(&self, board: Board<'_>, visit: &mut impl FnMut(&Manoeuvre)) {
        visit(self);
        for facing in Facing::by_preference(self.end.side) {
            let mut ray = self.clone();
            if ray.face(board, facing) {
                while ray.forward(board) {
                    visit(&ray);
                }
            }
        }
    }

    /// Calls `visit` with each attack that the unit can make.
    fn attacks(board: Board<'_>, unit: &Unit, manner: Set<Manner>, visit: &mut impl FnMut(Manoeuvre)) {
        let start = Manoeuvre::start(board, unit, manner);
        let in_reach = |enemy: &Unit| {
            unit.cell().zip(enemy.cell()).is_some_and(|(own, cell)| 2 * own.distance(cell) <= start.end.budget)
        };
        if board.state.units_of(unit.side.enemy()).any(in_reach) {
            let directions = Facing::by_preference(unit.side);
            start.spread(board, &mut |from| {
                directions.iter().filter_map(|&to| from.attack(board, to)).for_each(&mut *visit)
            });
        }
    }

    fn assailant(&self, board: Board<'_>) -> Option<Assailant> {
        let (enemy, crossing) = self.contact?;
        Some(Assailant::new(
            board,
            self.end.carry(&board.state[self.end.id]),
            &board.state[enemy],
            self.end.gallops(),
            crossing,
        ))
    }

    fn leg(&self) -> Leg {
        Leg { manner: self.end.manner, steps: self.steps.clone() }
    }

    /// The order to do this. If it ends in an attack, that is its aim.
    fn order(&self, aim: Aim) -> Order {
        let attack = self.contact.map(|(enemy, _)| Aim::Attack { target: Target::Unit(enemy), break_through: false });
        Order::new(self.end.id, self.leg(), attack.unwrap_or(aim))
    }
}

/// Makes an attack a coordinated one, with one more unit.
fn reinforce(entry: &mut Entry, support: &Manoeuvre) {
    entry.concert = Concert::Together;
    entry.orders.push(Order { aim: entry.orders[0].aim, ..support.order(Aim::Halt) });
}
