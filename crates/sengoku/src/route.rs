//! Finds the cheapest legal routes, for orders that give only a destination.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use crate::board::Board;
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::movement::Walker;
use crate::order::{Route, Step};

/// Steps, and where they leave a unit.
#[derive(Clone, Debug)]
pub struct Way {
    pub steps: Route,
    pub end: Walker,
    /// Steps that cost formation or risk it, turns, and steps sideways: what decides between equal costs.
    bother: [u8; 3],
}

impl Way {
    pub fn start(walker: Walker) -> Way {
        Way { steps: Route::new(), end: walker, bother: [0; 3] }
    }

    /// This way and one more step, if that is legal.
    pub fn then(&self, board: Board<'_>, step: Step, attacking: bool) -> Option<Way> {
        let mut next = self.clone();
        let stride = next.end.step(board, step, attacking).ok()?;
        next.steps.try_push(step).ok()?;
        let ground = next.end.cell.map_or(Ground::Open, |cell| board.ground(cell));
        let unforms = match step.changes_cell() {
            true => stride.crossing.water.is_waded() || next.end.passing.is_some() || ground == Ground::Village,
            false => matches!(ground, Ground::Forest | Ground::Rice),
        };
        let sideways = matches!(step, Step::Go(direction) if direction != self.end.facing);
        for (count, more) in next.bother.iter_mut().zip([unforms, !step.changes_cell(), sideways]) {
            *count += u8::from(more);
        }
        Some(next)
    }

    /// The attack that goes on from here into `target`, which may be empty (§O6).
    pub fn attack(&self, board: Board<'_>, target: Cell) -> Option<Way> {
        let faces_it = self.end.cell.is_some_and(|cell| cell.step(self.end.facing) == target);
        let way =
            (faces_it && self.end.passing.is_none()).then(|| self.then(board, Step::Go(self.end.facing), true))??;
        way.end.passing.is_none().then_some(way)
    }

    pub fn rank(&self) -> (u8, [u8; 3]) {
        (self.end.spent, self.bother)
    }
}

/// The best way to each cell and facing, cheapest first, as far as the walker's points go. A `marching` unit has
/// several turns, so a hill or a rice field does not end its way (§O4).
pub fn explore<'a>(board: Board<'a>, from: Way, marching: bool) -> impl Iterator<Item = Way> + use<'a> {
    let mut queue = BinaryHeap::from([Reverse((from.rank(), 0))]);
    let mut ways = vec![from];
    let mut reached = BTreeSet::new();
    let search = std::iter::from_fn(move || {
        let mut unvisited = std::iter::from_fn(|| queue.pop()).map(|Reverse((_, index))| index);
        let way = unvisited
            .find(|&index| reached.insert((ways[index].end.cell, ways[index].end.facing)))
            .map(|index| ways[index].clone())?;
        let mut onward = way.clone();
        if marching {
            onward.end = onward.end.resumed();
        }
        for next in next_steps(board, &way.end).filter_map(|step| onward.then(board, step, false)) {
            if !reached.contains(&(next.end.cell, next.end.facing)) {
                queue.push(Reverse((next.rank(), ways.len())));
                ways.push(next);
            }
        }
        Some(way)
    });
    search.filter(|way| way.end.passing.is_none() && way.end.cell.is_some())
}

fn next_steps(board: Board<'_>, walker: &Walker) -> impl Iterator<Item = Step> + use<> {
    let (x, in_reserve) = (board.field().back_line(walker.side), walker.cell.is_none());
    let entrances = (0..board.field().height()).filter(move |_| in_reserve).map(move |y| Step::Enter(Cell { x, y }));
    let directions = Facing::by_preference(walker.side).into_iter().filter(move |_| !in_reserve);
    entrances.chain(directions.clone().map(Step::Go)).chain(directions.map(Step::Turn))
}

/// The best attack on a cell from each side that can be reached, cheapest first.
pub fn attacks(board: Board<'_>, from: Way, marching: bool, target: Cell) -> Vec<Way> {
    let resumed = |way: Way| if marching { Way { end: way.end.resumed(), ..way } } else { way };
    let mut ways: Vec<Way> =
        explore(board, from, marching).filter_map(|way| resumed(way).attack(board, target)).collect();
    ways.sort_by_key(Way::rank);
    ways
}
