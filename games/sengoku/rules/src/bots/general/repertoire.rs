//! All that each unit could sensibly be told to do this turn.

use gunbai_core::{Rng, Side};

use super::Effort;
use super::outlook::Outlook;
use super::piece::enemies_within;
use crate::board::Board;
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::movement::{Walker, cells_along};
use crate::order::{Aim, Leg, Manner, Order, Step, Target};
use crate::route::{self, Way};
use crate::set::Set;
use crate::state::State;
use crate::unit::{Place, Special, Status, Unit, UnitId};

/// An enemy this near may be in a unit's way before the turn is out.
const NEAR: u8 = 3;
/// And a unit this near may bear on where it should go.
const AROUND: u8 = 5;

/// One unit's part in an attack on an enemy that is in sight.
pub struct Approach {
    pub order: Order,
    pub target: UnitId,
    pub from: Cell,
}

/// An order that takes a unit from one cell to another, or turns it.
pub struct Move {
    pub order: Order,
    /// None in reserve.
    from: Option<Cell>,
    pub to: Cell,
}

#[derive(Default)]
pub struct Repertoire {
    /// For each unit that can move, its moves, the most promising first.
    pub moves: Vec<Vec<Move>>,
    pub approaches: Vec<Approach>,
    /// Volleys, rests and the like.
    pub tasks: Vec<Order>,
    /// The units that may come to act unordered.
    pub engaged: Vec<UnitId>,
}

impl Repertoire {
    /// For those of a side's units that it `concerns`.
    pub fn new(board: Board<'_>, side: Side, outlook: &Outlook<'_>, concerns: impl Fn(UnitId) -> bool) -> Repertoire {
        let mut repertoire = Repertoire::default();
        // A friend who is in the way now may have left by the time that the order is played.
        let mut cleared = board.state.clone();
        board.state.units_of(side).for_each(|unit| cleared.put(board.field(), unit.id, Place::Reserve));

        for unit in board.state.units_of(side).filter(|unit| unit.is_available() && concerns(unit.id)) {
            let mut ways = Vec::new();
            for board in [board, Board { state: &cleared, ..board }] {
                let found = starts(board, unit).flat_map(|start| route::explore(board, start, false));
                for way in found {
                    repertoire.add_approaches(board, unit, &way);
                    if is_sensible(board, &way) && !ways.iter().any(|known| repeats(&way, known)) {
                        ways.push(way);
                    }
                }
            }
            repertoire.add_tasks(board, unit, &ways);
            repertoire.add_moves(board, unit, &ways, outlook);
            repertoire
                .engaged
                .extend(unit.cell().filter(|&cell| enemies_near(board, side, cell).count() > 0).map(|_| unit.id));
        }
        repertoire
    }

    fn add_approaches(&mut self, board: Board<'_>, unit: &Unit, way: &Way) {
        let Some(from) = way.end.cell else { return };
        let ahead = from.step(way.end.facing);
        let Some((enemy, attack)) =
            board.enemy_at(unit.side, ahead).and_then(|enemy| Some((enemy.id, way.attack(board, ahead)?)))
        else {
            return;
        };
        let order = order(&attack, Aim::Attack { target: Target::Unit(enemy), break_through: false });
        if self.approaches.iter().all(|known| known.order != order) {
            self.approaches.push(Approach { order, target: enemy, from });
        }
    }

    fn add_tasks(&mut self, board: Board<'_>, unit: &Unit, ways: &[Way]) {
        let Some(cell) = unit.cell() else { return };
        let in_place = |aim| Order::new(unit.id, Leg::default(), aim);
        // §O4: only a new order stops a march.
        if board.state.staffs[unit.side].marches.iter().any(|march| march.unit == unit.id) {
            self.tasks.push(in_place(Aim::Halt));
        }
        if unit.fatigue >= 2 && board.ground(cell) != Ground::Rice && !board.is_last_turn() {
            self.tasks.push(in_place(Aim::Rest));
        }
        if unit.has(Special::Bows) && unit.ammunition < 2 && board.armoury(unit.side, cell).is_some() {
            self.tasks.push(in_place(Aim::Restock));
        }
        if unit.can_shoot().is_ok() {
            for way in ways.iter().filter(|way| way.end.cell == Some(cell) && way.steps.len() <= 1) {
                let shooter = way.end.carry(unit);
                for (enemy, massed) in board.in_range(&shooter).flat_map(|enemy| [(enemy.id, false), (enemy.id, true)])
                {
                    self.tasks.push(order(way, Aim::Shoot { target: Some(Target::Unit(enemy)), massed }));
                }
            }
        }
    }

    fn add_moves(&mut self, board: Board<'_>, unit: &Unit, ways: &[Way], outlook: &Outlook<'_>) {
        let mut moves: Vec<(f32, Move)> = Vec::new();
        let mut state = neighbourhood(board, unit.cell().or_else(|| ways.iter().find_map(|way| way.end.cell)));
        for way in ways.iter().filter(|way| !way.steps.is_empty()) {
            let Some(cell) = way.end.cell else { continue };
            let holder = board.unit_at(cell).filter(|holder| holder.id != unit.id);
            state.put(board.field(), unit.id, Place::Field(cell));
            state[unit.id] = way.end.carry(unit);
            let promise = outlook.weigh(Board { state: &state, ..board }, unit.side);
            holder.into_iter().for_each(|holder| state.put(board.field(), holder.id, holder.place));

            let from = unit.cell();
            let mut offer = |aim| moves.push((promise, Move { order: order(way, aim), from, to: cell }));
            let contested = enemies_near(board, unit.side, cell).count() > 0;
            if contested && unit.can_shoot().is_ok() {
                [false, true].into_iter().for_each(|massed| offer(Aim::Shoot { target: None, massed }));
            } else {
                offer(Aim::Halt);
            }
            // §O6: an attack on an empty cell falls on whoever has come into the way.
            let charges = way.steps.last() == Some(&Step::Go(way.end.facing)) && unit.cell().is_some();
            if contested && charges && !unit.has(Special::Bows) {
                offer(Aim::Attack { target: Target::Cell(cell), break_through: false });
            }
        }
        moves.sort_by(|one, other| other.0.total_cmp(&one.0));
        if !moves.is_empty() {
            self.moves.push(moves.into_iter().map(|(_, promising)| promising).collect());
        }
    }

    /// A move for some unit. The promising ones come up most often.
    pub fn any_move(&self, rng: &mut Rng) -> Option<&Move> {
        let moves = rng.pick(&self.moves)?;
        let among = 1 + rng.below(moves.len());
        let among = if rng.one_in(2) { 1 + rng.below(among) } else { among };
        rng.pick(&moves[..among])
    }

    /// Another move for a unit, to where its order takes it or next to there.
    pub fn move_like(&self, order: &Order, rng: &mut Rng) -> Option<&Move> {
        let moves = self.moves.iter().find(|moves| moves[0].order.unit == order.unit)?;
        let end = cells_along(moves[0].from, &order.leg().steps).last().or(moves[0].from)?;
        let leeway = u8::from(rng.one_in(2));
        let like = || moves.iter().filter(|one| one.to.distance(end) <= leeway);
        let among = 1 + rng.below(like().count());
        like().nth(rng.below(among))
    }

    /// The best move to a cell for one of the units that are not `busy`, most likely one that is in its row.
    pub fn move_to(&self, cell: Cell, busy: impl Fn(UnitId) -> bool, rng: &mut Rng) -> Option<&Move> {
        let free = self.moves.iter().filter(|moves| !busy(moves[0].order.unit));
        let arrivals = free.filter_map(|moves| moves.iter().find(|one| one.to == cell && one.from != Some(cell)));
        arrivals.min_by_key(|one| 2 * usize::from(one.from.map_or(0, |from| from.y.abs_diff(cell.y))) + rng.below(3))
    }
}

/// The battle as far as it bears on which move is best around a cell. In a large one that leaves the distant units out,
/// or each unit's moves would take as long to weigh as there are units.
fn neighbourhood(board: Board<'_>, middle: Option<Cell>) -> State {
    let mut state = board.state.clone();
    if let Some(middle) = middle.filter(|_| board.state.units().count() > Effort::LARGE) {
        let distant = board.state.units().filter(|unit| unit.cell().is_some_and(|cell| cell.distance(middle) > AROUND));
        distant.for_each(|unit| state.put(board.field(), unit.id, Place::Gone));
    }
    state
}

/// At a walk, at the gallop, and after a change of formation or taking to horse.
fn starts<'a>(board: Board<'a>, unit: &Unit) -> impl Iterator<Item = Way> + use<'a> {
    let start = |manner| Way::start(Walker::new(board, unit, manner));
    let walk = start(Set::default());
    let beset = |cell| enemies_near(board, unit.side, cell).count() > 2;
    let reforms = [Some(Step::Mount), Some(Step::OpenOut), unit.cell().is_some_and(beset).then_some(Step::CloseUp)];
    let reformed = reforms.map(|reform| walk.then(board, reform?, false));
    let gallop = unit.is(Status::Mounted).then(|| start(Set::of([Manner::Gallop])));
    [Some(walk), gallop].into_iter().chain(reformed).flatten()
}

/// A move ends facing forward, toward an enemy, or the way that it went.
fn is_sensible(board: Board<'_>, way: &Way) -> bool {
    let end = way.end;
    let Some(cell) = end.cell else { return false };
    let turned = matches!(way.steps.last(), Some(Step::Turn(_)));
    let faces_enemy = enemies_near(board, end.side, cell).any(|at| cell.toward(at) == end.facing);
    !turned || (!end.status.has(Status::AllRound) && (faces_enemy || end.facing == Facing::forward(end.side)))
}

/// Whether a way gets no further than one that is known. Those that friends do not hinder are found first.
fn repeats(way: &Way, known: &Way) -> bool {
    let end = |way: &Way| (way.end.cell, way.end.facing, way.end.status);
    end(way) == end(known) && (way.steps == known.steps || way.end.spent >= known.end.spent || way.end.gallops())
}

fn enemies_near(board: Board<'_>, side: Side, cell: Cell) -> impl Iterator<Item = Cell> {
    enemies_within(board, side, cell, NEAR)
}

fn order(way: &Way, aim: Aim) -> Order {
    Order::new(way.end.id, Leg { manner: way.end.manner, steps: way.steps.clone() }, aim)
}
