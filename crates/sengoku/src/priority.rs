//! Who goes first (§P1 to §P12).

use std::cmp::Ordering;

use crate::Rule;
use crate::board::{Board, Traveller};
use crate::field::Ground;
use crate::order::{Aim, Leg, Manner, Order, Step};
use crate::unit::{Status, Unit};

/// The lines from §P2 to §P11, in the order of [`Priority::lines`].
const LINES: [Rule; 10] =
    [Rule::P2, Rule::P3, Rule::P4, Rule::P5, Rule::P6, Rule::P7, Rule::P8, Rule::P9, Rule::P10, Rule::P11];

/// How quickly a unit acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Priority {
    shoots_in_place: bool,
    moves: bool,
    /// Lower goes first.
    lines: [i8; 10],
}

impl Priority {
    pub fn of(board: Board<'_>, order: &Order) -> Priority {
        let (unit, leg) = (&board.state[order.unit], order.leg());
        let moves = leg.steps.iter().any(|step| step.changes_cell());
        let lines = [
            is_slowed(board, unit, leg).into(),
            unit.vigour(board.tables()) as i8,
            -(unit.discipline().total() as i8),
            (!unit.leadership.led).into(),
            (!unit.is(Status::Mounted)).into(),
            gait(unit, leg),
            unit.is(Status::Shields).into(),
            unit.figures as i8,
            unit.stats.equipment as i8,
            unit.fatigue.min(i8::MAX as u8) as i8,
        ];
        Priority { shoots_in_place: !moves && matches!(order.aim_now(), Aim::Shoot { .. }), moves, lines }
    }

    /// The first line that tells the two apart, and whether this one is `Less`, that is, earlier. With none, a
    /// die decides (§P12).
    pub fn compare(&self, other: &Priority) -> Option<(Ordering, Rule)> {
        let by_shooting = (other.shoots_in_place && self.moves).cmp(&(self.shoots_in_place && other.moves));
        let by_lines = self.lines.iter().zip(&other.lines).map(|(own, others)| own.cmp(others)).zip(LINES);
        [(by_shooting, Rule::P1)].into_iter().chain(by_lines).find(|(order, _)| order.is_ne())
    }

    pub fn ordering(&self, other: &Priority) -> Ordering {
        self.compare(other).map_or(Ordering::Equal, |(order, _)| order)
    }
}

/// §P2, by the steps as they are written.
fn is_slowed(board: Board<'_>, unit: &Unit, leg: &Leg) -> bool {
    let is_heavy = |ground: Ground| matches!(ground, Ground::Forest | Ground::Rice);
    let who = Traveller { side: unit.side, mounted: false, attacking: false, wades: leg.manner.has(Manner::Wade) };
    let mut from = unit.cell();
    is_heavy(board.ground_under(unit))
        || crate::movement::cells_along(from, &leg.steps).any(|to| {
            let edge = from.replace(to).and_then(|from| board.crossing(from, from.toward(to), who).ok());
            is_heavy(board.ground(to)) || board.ground(to).is_hill() || edge.is_some_and(|edge| edge.slows())
        })
}

/// §P7: reforming only, straight only, both, then sideways or back.
fn gait(unit: &Unit, leg: &Leg) -> i8 {
    let (mut facing, mut reforms, mut moves) = (unit.facing, false, false);
    for &step in &leg.steps {
        match step {
            Step::Go(direction) if direction != facing => return 3,
            Step::Go(_) => moves = true,
            Step::Enter(_) => (facing, moves) = (crate::geometry::Facing::forward(unit.side), true),
            Step::Turn(to) => (facing, reforms) = (to, true),
            _ => reforms = true,
        }
    }
    if moves { 1 + i8::from(reforms) } else { 0 }
}
