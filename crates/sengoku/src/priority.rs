//! Who goes first (§P1 to §P12).

use std::cmp::Ordering;

use crate::Rule;
use crate::board::{Board, Crossing, Traveller};
use crate::field::Ground;
use crate::geometry::{Cell, Facing};
use crate::order::{Aim, Leg, Manner, Order, Step};
use crate::unit::{Status, Unit};

/// The lines from §P2 to §P11, and how many bits each takes in [`Priority::lines`].
const LINES: [(Rule, u32); 10] = {
    use Rule::*;
    [(P2, 1), (P3, 2), (P4, 8), (P5, 1), (P6, 1), (P7, 2), (P8, 1), (P9, 8), (P10, 8), (P11, 8)]
};

/// How quickly a unit acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Priority {
    shoots_in_place: bool,
    moves: bool,
    /// The first line is highest, so that the lower number goes first.
    lines: u64,
}

impl Priority {
    pub fn of(board: Board<'_>, order: &Order) -> Priority {
        let (unit, leg) = (&board.state[order.unit], order.leg());
        let (slowed, gait) = going(board, unit, leg);
        let values: [u8; 10] = [
            slowed.into(),
            unit.vigour(board.tables()) as u8,
            u8::MAX - unit.discipline().total() as u8,
            (!unit.leadership.led).into(),
            (!unit.is(Status::Mounted)).into(),
            gait,
            unit.is(Status::Shields).into(),
            unit.figures,
            unit.stats.equipment,
            unit.fatigue,
        ];
        let lines = LINES.iter().zip(values).fold(0, |lines, (&(_, bits), value)| lines << bits | u64::from(value));
        let moves = gait > 0;
        Priority { shoots_in_place: !moves && matches!(order.aim_now(), Aim::Shoot { .. }), moves, lines }
    }

    /// The first line that tells the two apart, and whether this one is `Less`, that is, earlier. With none, a
    /// die decides (§P12).
    pub fn compare(&self, other: &Priority) -> Option<(Ordering, Rule)> {
        let (mut line, mut differences) = (Rule::P1, self.lines ^ other.lines);
        for &(rule, bits) in LINES.iter().rev() {
            line = if differences == 0 { line } else { rule };
            differences >>= bits;
        }
        let order = Some(self.ordering(other)).filter(|order| order.is_ne())?;
        Some((order, if self.by_shooting(other).is_ne() { Rule::P1 } else { line }))
    }

    pub fn ordering(&self, other: &Priority) -> Ordering {
        self.by_shooting(other).then(self.lines.cmp(&other.lines))
    }

    /// §P1
    fn by_shooting(&self, other: &Priority) -> Ordering {
        (other.shoots_in_place & self.moves).cmp(&(self.shoots_in_place & other.moves))
    }
}

/// By the steps as they are written: whether the unit is slowed (§P2), and its gait (§P7), which is reforming only,
/// straight only, both, then sideways or back.
fn going(board: Board<'_>, unit: &Unit, leg: &Leg) -> (bool, u8) {
    let is_heavy = |cell: Cell| (board.field().drawn(cell) == Ground::Forest) | board.is_in_rice(cell);
    let who = Traveller { side: unit.side, mounted: false, attacking: false, wades: leg.manner.has(Manner::Wade) };
    let (mut at, mut facing, mut slowed) = (unit.cell(), unit.facing, unit.cell().is_some_and(is_heavy));
    let (mut reforms, mut moves, mut sidles) = (false, false, false);
    for &step in &leg.steps {
        let to = match step {
            Step::Go(direction) => {
                (moves, sidles) = (true, sidles | (direction != facing));
                let Some(from) = at else { continue };
                if board.field().is_plain(from, direction) {
                    at = Some(from.step(direction));
                    continue;
                }
                slowed |= board.crossing(from, direction, who).is_ok_and(Crossing::slows);
                from.step(direction)
            }
            Step::Enter(cell) => {
                (facing, moves) = (Facing::forward(unit.side), true);
                cell
            }
            reform => {
                (facing, reforms) = (if let Step::Turn(to) = reform { to } else { facing }, true);
                continue;
            }
        };
        slowed |= is_heavy(to) | board.field().drawn(to).is_hill();
        at = Some(to);
    }
    (slowed, if sidles { 3 } else { u8::from(moves) + u8::from(moves & reforms) })
}
