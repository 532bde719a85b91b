//! What a position is worth: about how many points a side will end ahead by.
//!
//! It adds up the points in hand, the points that each unit may yet walk to, what the units can still do in a
//! fight, and how much of all that the enemy threatens to take next turn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use gunbai_core::{BySide, Side};
use smallvec::SmallVec;

use super::danger;
use super::piece::{Piece, cover};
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
/// Shooters are few and have no ranks, so that one lost fight is mostly the end of them.
const SHOOTERS_AT_STAKE: f32 = 0.6;
/// In points: for each flank that a friend covers, and for shooters with a friend in front.
const IN_LINE: f32 = 0.05;
const SCREENED: f32 = 0.12;
/// For each 45° that a unit faces away from where it should.
const ASTRAY: f32 = 0.04;
/// For shooters who have a target, and for each turn's march toward the fighting.
const VOLLEY: f32 = 0.1;
const HASTE: f32 = 0.2;
/// Shooters need come no nearer to the enemy's zone than a bowshot, in half points of movement.
const BOWSHOT: f32 = 4.0;
/// What an HQ is worth for each turn of command to come.
const HQ: f32 = 0.2;
/// The chance of reaching a line through the enemy, how it fades with each turn's march, and how points in hand
/// fade with each turn to come.
const ARRIVAL: f32 = 0.3;
const DISTANCE: f32 = 0.5;
const CHANGE: f32 = 0.17;
/// The share of that chance that is left to a unit with not a step to lose.
const JUST_IN_TIME: f32 = 0.8;

/// What does not change during a turn's search.
pub struct Outlook {
    /// For each cell, the half points of movement from it to the enemy's first line and to its second.
    marches: BySide<Vec<[f32; 2]>>,
}

impl Outlook {
    pub fn new(board: Board<'_>) -> Outlook {
        let marches = BySide::from_fn(|side| {
            let [first, second] = [0, 1].map(|line| marches_to(board, side, line));
            first.into_iter().zip(second).map(|(first, second)| [first, second]).collect()
        });
        Outlook { marches }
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
        let [west, east] = &mut pieces.0;
        danger::assess(board, west, east);
        danger::assess(board, east, west);
        for side in Side::BOTH {
            let (own, enemies) = (&pieces[side], &pieces[side.enemy()]);
            worth[side] += own.iter().map(|piece| self.piece(board, piece, enemies, turns)).sum::<f32>();
            worth[side] += if board.state.staffs[side].hq.is_some() { HQ * (turns - 0.5) } else { 0.0 };
        }
        add_landmarks(board, &pieces, turns, &mut worth);
        worth[side] - worth[side.enemy()]
    }

    /// A unit that has yet to come onto its back line.
    fn absent(&self, board: Board<'_>, unit: &Unit, turns: f32) -> f32 {
        let cell = Cell { x: board.field().back_line(unit.side), y: board.field().height() / 2 };
        let piece = Piece::new(board, unit, cell);
        0.8 * (piece.strength(turns) + self.promise(board, &piece, turns, 0.7)) + self.advance(board, &piece, turns)
    }

    /// A unit's strength and hopes, less what it stands to lose.
    fn piece(&self, board: Board<'_>, piece: &Piece<'_>, enemies: &[Piece<'_>], turns: f32) -> f32 {
        let (strength, promise) =
            (piece.strength(turns), self.promise(board, piece, turns, openness(board, piece, enemies)));
        let share = if piece.shoots { SHOOTERS_AT_STAKE } else { STRENGTH_AT_STAKE };
        let at_stake = share * strength + PROMISE_AT_STAKE * promise;
        let has_target = piece.shoots && board.in_range(piece.unit).next().is_some();
        let bearing = formation(board, piece) - ASTRAY * piece.astray(enemies) + VOLLEY * f32::from(has_target);
        strength + promise + self.advance(board, piece, turns) + bearing * turns.min(3.0) / 3.0
            - at_stake * piece.danger
    }

    /// What it is worth to have come so far. A unit that lags takes no part, and will need an order later, when
    /// orders are short. A defender has come far enough in its own zone.
    fn advance(&self, board: Board<'_>, piece: &Piece<'_>, turns: f32) -> f32 {
        let (briefing, side) = (board.briefing(), piece.unit.side);
        let Some(index) = board.field().index(piece.cell) else { return 0.0 };
        let between_zones =
            2.0 * f32::from(briefing.camps[side].lines[0].abs_diff(briefing.camps[side.enemy()].lines[0]));
        let stand_off = if briefing.defender == Some(side) { between_zones + BOWSHOT / 2.0 } else { 0.0 };
        let stand_off = stand_off.max(if piece.shoots { BOWSHOT } else { 0.0 });
        let to_go = ((self.marches[side][index][0] - stand_off) / piece.pace).clamp(0.3, 4.0);
        HASTE * piece.bulk() * (2.0 - to_go) * (turns - 0.5).clamp(0.0, 3.0) / 3.0
    }

    /// §F3: the points that a unit may score in the enemy's zone, if the way there is so `open`.
    fn promise(&self, board: Board<'_>, piece: &Piece<'_>, turns: f32, open: f32) -> f32 {
        let Some(index) = board.field().index(piece.cell).filter(|_| turns > 0.0) else { return 0.0 };
        let chance = |march: f32| {
            let needed = (march + f32::from(piece.unit.facing != Facing::forward(piece.unit.side))) / piece.pace;
            // With no time to spare, any hindrance is the end of it.
            let spare = turns - needed;
            let in_time = (JUST_IN_TIME + spare * if spare < 0.0 { 1.5 } else { 0.2 }).clamp(0.0, 1.0);
            let arrives = in_time * (ARRIVAL + 0.5 * open);
            if march == 0.0 { 1.0 } else { arrives / (1.0 + needed * DISTANCE) }
        };
        let [first, second] = self.marches[piece.unit.side][index].map(chance);
        let points = [Number::FirstLinePoints, Number::SecondLinePoints].map(|number| board.tables()[number] as f32);
        // The sooner the battle ends, the likelier that things stay as they are.
        let lasting = 1.0 / (1.0 + CHANGE * turns);
        lasting * (points[0] * first.max(second) + (points[1] - points[0]) * second)
    }
}

/// What its place among its friends is worth. Those who fight belong side by side, and those who shoot behind them.
fn formation(board: Board<'_>, piece: &Piece<'_>) -> f32 {
    let forward = Facing::forward(piece.unit.side);
    let fighters = board.neighbours_of(piece.unit.side, piece.cell).filter(|(_, friend)| friend.can_shoot().is_err());
    let angles = fighters.map(|(direction, _)| direction.angle(forward));
    if piece.shoots {
        angles.min().map_or(0.0, |angle| SCREENED * [1.0, 0.7, 0.3, 0.0, 0.0][usize::from(angle)])
    } else {
        IN_LINE * angles.map(|angle| if angle == 2 { 1.5 } else { 0.5 }).sum::<f32>().min(3.5)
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
                let presence = match piece.cell == landmark.cell {
                    true => (1.0 + cover(board.ground(piece.cell))) * (1.0 - piece.danger).max(0.1),
                    false => f32::from(needed <= turns),
                };
                // The more turns are left, the less it matters who is nearer now.
                presence * piece.bulk() / (0.3 + 0.1 * turns + needed).powi(2)
            };
            pieces[side].iter().map(pull).sum::<f32>()
        };
        let (keeping, taking) = (pull(holder) + 3.0 / turns, pull(holder.enemy()));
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
