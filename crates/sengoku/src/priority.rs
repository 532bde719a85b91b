//! Who goes first (§P1 to §P12).

use std::cmp::Ordering;

use crate::Rule;
use crate::board::{Board, Crossing, Traveller};
use crate::field::Ground;
use crate::geometry::Facing;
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
    /// A byte for each line, the first highest, so that the lower number goes first.
    lines: u128,
}

impl Priority {
    pub fn of(board: Board<'_>, order: &Order) -> Priority {
        let (unit, leg) = (&board.state[order.unit], order.leg());
        let (slowed, gait) = (is_slowed(board, unit, leg), gait(unit, leg));
        let mut lines = [0; 16];
        lines[16 - LINES.len()..].copy_from_slice(&[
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
        ]);
        let (lines, moves) = (u128::from_be_bytes(lines), gait > 0);
        Priority { shoots_in_place: !moves && matches!(order.aim_now(), Aim::Shoot { .. }), moves, lines }
    }

    /// The first line that tells the two apart, and whether this one is `Less`, that is, earlier. With none, a
    /// die decides (§P12).
    pub fn compare(&self, other: &Priority) -> Option<(Ordering, Rule)> {
        let line = || LINES[LINES.len() - 1 - (self.lines ^ other.lines).ilog2() as usize / 8];
        let order = Some(self.ordering(other)).filter(|order| order.is_ne())?;
        Some((order, if self.by_shooting(other).is_ne() { Rule::P1 } else { line() }))
    }

    pub fn ordering(&self, other: &Priority) -> Ordering {
        self.by_shooting(other).then(self.lines.cmp(&other.lines))
    }

    /// §P1
    fn by_shooting(&self, other: &Priority) -> Ordering {
        (other.shoots_in_place & self.moves).cmp(&(self.shoots_in_place & other.moves))
    }
}

/// §P2, by the steps as they are written.
fn is_slowed(board: Board<'_>, unit: &Unit, leg: &Leg) -> bool {
    let is_heavy = |ground: Ground| matches!(ground, Ground::Forest | Ground::Rice);
    let who = Traveller { side: unit.side, mounted: false, attacking: false, wades: leg.manner.has(Manner::Wade) };
    let (mut at, mut slowed) = (unit.cell(), is_heavy(board.ground_under(unit)));
    for &step in &leg.steps {
        let to = match (at, step) {
            (Some(from), Step::Go(direction)) => {
                slowed |= board.crossing(from, direction, who).is_ok_and(Crossing::slows);
                from.step(direction)
            }
            (_, Step::Enter(cell)) => cell,
            _ => continue,
        };
        let ground = board.ground(to);
        slowed |= is_heavy(ground) | ground.is_hill();
        at = Some(to);
    }
    slowed
}

/// §P7: reforming only, straight only, both, then sideways or back.
fn gait(unit: &Unit, leg: &Leg) -> u8 {
    let (mut facing, mut reforms, mut moves) = (unit.facing, false, false);
    for &step in &leg.steps {
        match step {
            Step::Go(direction) if direction != facing => return 3,
            Step::Go(_) => moves = true,
            Step::Enter(_) => (facing, moves) = (Facing::forward(unit.side), true),
            Step::Turn(to) => (facing, reforms) = (to, true),
            _ => reforms = true,
        }
    }
    if moves { 1 + u8::from(reforms) } else { 0 }
}
