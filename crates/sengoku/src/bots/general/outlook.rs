//! What a position is worth: about how many points a side will end ahead by.
//!
//! It adds up the points in hand, the points that each unit may yet walk to, what the units can still do in a
//! fight, and how much of all that the enemy threatens to take next turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gunbai_core::{BySide, Side};
use smallvec::SmallVec;

use super::piece::Piece;
use crate::board::{Board, Traveller};
use crate::field::{Ground, Wall};
use crate::geometry::{Cell, Facing};
use crate::state::{Ending, Verdict};
use crate::tables::{Cost, Number};
use crate::unit::{Place, Unit};

/// Further than anyone can march.
const UNREACHABLE: f32 = 1e3;

/// The shares of its strength and of its promise that a unit loses if it is sure to be beaten next turn.
const STRENGTH_AT_STAKE: f32 = 0.36;
const PROMISE_AT_STAKE: f32 = 0.4;
/// In points, for each flank that a friend or the field's edge covers.
const IN_LINE: f32 = 0.05;
/// For each 45° that a unit faces away from where it should.
const ASTRAY: f32 = 0.04;
/// For each enemy that can shoot at a unit.
const UNDER_FIRE: f32 = 0.04;
/// For each turn's march toward the enemy's zone.
const HASTE: f32 = 0.15;
/// What a covered flank adds to a defender's result, more or less.
const COVER: f32 = 0.6;
/// The chance of reaching a line through the enemy, how it fades with each turn's march, and how points in hand
/// fade with each turn to come.
const ARRIVAL: f32 = 0.3;
const DISTANCE: f32 = 0.5;
const CHANGE: f32 = 0.17;

/// What does not change during a turn's search.
pub struct Outlook {
    /// For each cell, the half points of movement from it to the enemy's first line and to its second.
    marches: BySide<Vec<[f32; 2]>>,
    /// For each cell, what it adds to a defender's result, more or less.
    shelter: Vec<f32>,
}

impl Outlook {
    pub fn new(board: Board<'_>) -> Outlook {
        let marches = BySide::from_fn(|side| {
            let [first, second] = [0, 1].map(|line| marches_to(board, side, line));
            first.into_iter().zip(second).map(|(first, second)| [first, second]).collect()
        });
        let shelter = |cell: Cell| match board.ground(cell) {
            Ground::Manor => 4.0,
            Ground::Rice => -0.5,
            ground => f32::from(u8::from(ground.is_landmark()) + u8::from(board.field().is_fortified(cell))),
        };
        Outlook { marches, shelter: board.field().cells().map(shelter).collect() }
    }

    pub fn weigh(&self, board: Board<'_>, side: Side) -> f32 {
        if let Some(verdict) = board.state.verdict {
            return result(board, side, verdict);
        }
        let mut pieces: BySide<SmallVec<[Piece<'_>; 16]>> = BySide::default();
        let mut worth = BySide([0.0; 2]);
        let turns = f32::from(board.briefing().turns + 1 - board.state.turn);
        for unit in board.state.units() {
            match unit.place {
                Place::Field(cell) => pieces[unit.side].push(Piece::new(board, unit, cell)),
                Place::Reserve => worth[unit.side] += self.absent(board, unit, turns - 0.5),
                Place::Scattered(_) => worth[unit.side] += 0.6 * self.absent(board, unit, turns - 1.0),
                _ => {}
            }
        }
        for side in Side::BOTH {
            let (own, enemies) = (&pieces[side], &pieces[side.enemy()]);
            worth[side] += own.iter().map(|piece| self.piece(board, piece, own, enemies, turns)).sum::<f32>();
            worth[side] += if board.state.staffs[side].hq.is_some() { 0.2 * (turns - 0.5) } else { 0.0 };
        }
        add_landmarks(board, &pieces, turns, &mut worth);
        worth[side] - worth[side.enemy()]
    }

    /// A unit that has yet to come onto its back line.
    fn absent(&self, board: Board<'_>, unit: &Unit, turns: f32) -> f32 {
        let cell = Cell { x: board.field().back_line(unit.side), y: board.field().height() / 2 };
        let piece = Piece::new(board, unit, cell);
        0.8 * (piece.strength(turns) + self.promise(board, &piece, turns, 0.7))
    }

    /// A unit's strength and hopes, less what it stands to lose.
    fn piece(&self, board: Board<'_>, piece: &Piece<'_>, own: &[Piece<'_>], enemies: &[Piece<'_>], turns: f32) -> f32 {
        let (side, field, cell) = (piece.unit.side, board.field(), piece.cell);
        let is_covered = |direction| {
            let beside = cell.step(direction);
            !field.contains(beside) || board.unit_at(beside).is_some_and(|other| other.side == side)
        };
        let covered = f32::from(u8::from(is_covered(Facing::North)) + u8::from(is_covered(Facing::South)));
        let friends = own.iter().filter(|friend| cell.distance(friend.cell) == 1).count().min(3) as f32;
        let shelter =
            field.index(cell).map_or(0.0, |index| self.shelter[index]) + COVER * (covered + friends / 2.0 - 2.0);

        let (strength, promise) =
            (piece.strength(turns), self.promise(board, piece, turns, openness(board, piece, enemies)));
        let at_stake = STRENGTH_AT_STAKE * strength + PROMISE_AT_STAKE * promise;
        let archers = enemies.iter().filter(|enemy| enemy.unit.can_shoot().is_ok() && cell.distance(enemy.cell) <= 2);
        let arrows = archers.filter(|enemy| enemy.unit.fronts(cell)).count() as f32;
        let bearing = IN_LINE * (covered + friends / 2.0) - ASTRAY * piece.astray(enemies);
        strength + promise + bearing * turns.min(3.0) / 3.0
            - UNDER_FIRE * arrows
            - at_stake * piece.danger(enemies, shelter)
    }

    /// §F3: the points that a unit may score in the enemy's zone, if the way there is so `open`.
    fn promise(&self, board: Board<'_>, piece: &Piece<'_>, turns: f32, open: f32) -> f32 {
        let Some(index) = board.field().index(piece.cell).filter(|_| turns > 0.0) else { return 0.0 };
        let chance = |march: f32| {
            let (needed, spare) = (march / piece.pace, turns - march / piece.pace);
            let arrives = (1.0 + spare).clamp(0.0, 1.0).powi(2) * (ARRIVAL + 0.5 * open);
            if march == 0.0 { 1.0 } else { arrives / (1.0 + needed * DISTANCE) }
        };
        let [first, second] = self.marches[piece.unit.side][index].map(chance);
        let points = [Number::FirstLinePoints, Number::SecondLinePoints].map(|number| board.tables()[number] as f32);
        // The sooner the battle ends, the likelier that things stay as they are.
        let lasting = 1.0 / (1.0 + CHANGE * turns);
        // An order given now is one fewer needed later, when orders are short. A defender need not hurry.
        let haste = if board.briefing().defender == Some(piece.unit.side) { 0.0 } else { HASTE };
        let marched = haste * (2.0 - self.marches[piece.unit.side][index][0] / piece.pace).clamp(-2.0, 1.7);
        lasting * (points[0] * first.max(second) + (points[1] - points[0]) * second)
            + marched * (turns - 1.0).min(3.0) / 3.0
    }
}

/// From 0 to 1: how clear of enemies who could stop a unit its row and the two beside it are.
fn openness(board: Board<'_>, piece: &Piece<'_>, enemies: &[Piece<'_>]) -> f32 {
    let depth = |other: &Piece<'_>| board.field().depth(piece.unit.side, other.cell);
    let lets_pass = |enemy: &Piece<'_>| {
        let resists = (0.6 + 0.1 * (enemy.might + enemy.ranks - piece.might - piece.ranks)).clamp(0.2, 1.0);
        1.0 - resists * if piece.cell.y == enemy.cell.y { 0.45 } else { 0.2 }
    };
    let ahead = enemies.iter().filter(|enemy| piece.cell.y.abs_diff(enemy.cell.y) <= 1 && depth(enemy) > depth(piece));
    ahead.map(lets_pass).product()
}

/// A win counts for most, and each point for a little, so that it plays on well in a battle that is decided.
fn result(board: Board<'_>, side: Side, verdict: Verdict) -> f32 {
    let sign = verdict.winner.map_or(0.0, |winner| if winner == side { 1.0 } else { -1.0 });
    let lead = board.score(side).total() - board.score(side.enemy()).total();
    if verdict.ending == Ending::Points { 1.5 * sign + 0.4 * lead as f32 } else { 100.0 * sign }
}

/// §F4: each hill and village goes to its holder, as far as the enemy is not better placed to take it.
fn add_landmarks(board: Board<'_>, pieces: &BySide<SmallVec<[Piece<'_>; 16]>>, turns: f32, worth: &mut BySide<f32>) {
    let (briefing, points) = (board.briefing(), board.tables()[Number::LandmarkPoints] as f32);
    for landmark in board.state.landmarks.iter().filter(|landmark| board.ground(landmark.cell).is_landmark()) {
        let (Some((owner, _)), Some(holder)) = (briefing.zone(landmark.cell), landmark.holder) else { continue };
        let pull = |side: Side| {
            let pull = |piece: &Piece<'_>| {
                let needed = 2.0 * f32::from(piece.cell.distance(landmark.cell)) / piece.pace;
                if needed > turns { 0.0 } else { 1.0 / (0.4 + needed).powi(2) }
            };
            pieces[side].iter().map(pull).sum::<f32>()
        };
        let (keeping, taking) = (pull(holder) + 4.0 / turns, pull(holder.enemy()));
        let kept = keeping / (keeping + taking);
        for (side, share) in [(holder, kept), (holder.enemy(), 1.0 - kept)] {
            worth[side] += if briefing.defender.unwrap_or(side) == owner { share * points } else { 0.0 };
        }
    }
}

/// The half points of movement on foot from each cell to one of the enemy's lines, round whatever bars the way.
fn marches_to(board: Board<'_>, side: Side, line: usize) -> Vec<f32> {
    let (field, tables) = (board.field(), board.tables());
    let is_goal = |&cell: &Cell| board.briefing().zone(cell) == Some((side.enemy(), line));
    let mut frontier: BinaryHeap<_> = field.cells().filter(is_goal).map(|cell| Reverse((0, cell))).collect();
    let mut marches = vec![UNREACHABLE; field.cells().count()];
    let who = Traveller { side, mounted: false, attacking: false, wades: false };
    while let Some(Reverse((march, to))) = frontier.pop() {
        let open = |&index: &usize| marches[index] == UNREACHABLE && board.ground(to).is_passable();
        let Some(index) = field.index(to).filter(open) else { continue };
        marches[index] = f32::from(march);
        for direction in Facing::by_preference(side) {
            let from = to.step(direction.opposite());
            let Ok(crossing) = board.crossing(from, direction, who) else { continue };
            let step = tables[if direction.is_diagonal() { Cost::DiagonalStep } else { Cost::Step }];
            let delay = match board.ground(to) {
                Ground::Rice => 3,
                Ground::Hill | Ground::Manor if march > 0 => 2,
                Ground::Forest => 1,
                _ => 0,
            };
            let hindrance = u16::from(crossing.wall != Wall::None) + u16::from(crossing.water.is_waded());
            frontier.push(Reverse((march + u16::from(step) + delay + hindrance, from)));
        }
    }
    marches
}
