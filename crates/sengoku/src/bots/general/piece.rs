//! Rough figures for one unit: what it is worth, and what threatens it. They only rank positions; fights are
//! always played by the rules.

use crate::board::Board;
use crate::geometry::{Arc, Cell, Facing};
use crate::tables::Cost;
use crate::unit::{Special, Status, Unit, Vigour};

/// The scale of what units can do by fighting.
const STRENGTH: f32 = 1.3;

/// A unit on the field, as the weighing sees it.
pub struct Piece<'a> {
    pub unit: &'a Unit,
    pub cell: Cell,
    /// About what it adds to the result of a fight, apart from its ranks.
    pub might: f32,
    pub ranks: f32,
    /// The half points of movement that it has.
    pub pace: f32,
}

impl<'a> Piece<'a> {
    pub fn new(board: Board<'_>, unit: &'a Unit, cell: Cell) -> Piece<'a> {
        let (stats, vigour) = (unit.stats, unit.vigour(board.tables()));
        let spirit = f32::from(stats.morale + unit.leadership.front + unit.leadership.rear);
        let wear = f32::from(vigour as u8) + f32::from(!unit.is(Status::Formed));
        let might = spirit + 0.7 * f32::from(stats.skill + stats.equipment) - 1.2 * wear;
        let stride = if unit.is(Status::Mounted) { (stats.walk + stats.gallop) / 2 } else { stats.walk };
        let pace = match vigour {
            _ if unit.is(Status::Winded) => board.tables()[Cost::ExhaustedCap],
            Vigour::Fresh => stride,
            _ => stride.saturating_sub(board.tables()[Cost::TiredLoss]),
        };
        Piece { unit, cell, might, ranks: unit.ranks(board.tables()) as f32, pace: pace.max(1).into() }
    }

    /// What it can still do for its side by fighting, in points.
    pub fn strength(&self, turns: f32) -> f32 {
        let unit = self.unit;
        let figures = f32::from(unit.figures) + 0.5 * f32::from(unit.stragglers);
        let arrows = [0.0, 0.2, 0.25, 0.3][usize::from(unit.ammunition.min(3))];
        let fighting = 0.3 + 0.07 * (self.might + self.ranks) + arrows - 0.025 * f32::from(unit.fatigue);
        let whole = fighting.max(0.1) * (0.3 + figures / 10.0).min(1.0) + 0.035 * figures;
        whole * STRENGTH * turns.max(0.0) / (turns.max(0.0) + 2.0)
    }

    /// In 45° steps: how far it faces from forward, unless it has an enemy straight before it.
    pub fn astray(&self, enemies: &[Piece<'_>]) -> f32 {
        let ahead = self.cell.step(self.unit.facing);
        let angle = f32::from(self.unit.facing.angle(Facing::forward(self.unit.side)));
        if enemies.iter().any(|enemy| enemy.cell == ahead) { 0.0 } else { angle }
    }

    /// About the chance that it is beaten next turn, and above 1 if it would be crushed.
    pub fn danger(&self, enemies: &[Piece<'_>], shelter: f32) -> f32 {
        let (mut help, mut worst) = (0.0, None::<[f32; 3]>);
        for enemy in enemies.iter().filter(|enemy| self.cell.distance(enemy.cell) <= 4) {
            let nearness = enemy.nearness(self.cell);
            if nearness > 0.0 {
                let (margin, support) = (enemy.margin(self) - shelter, nearness * (1.0 + enemy.ranks));
                help += support;
                if worst.is_none_or(|[surer, larger, _]| margin + 4.0 * nearness > larger + 4.0 * surer) {
                    worst = Some([nearness, margin, support]);
                }
            }
        }
        // §L8: the others may join the worst of them.
        worst.map_or(0.0, |[nearness, margin, own]| {
            nearness * ((margin + (help - own) / 2.0 + 2.0) / 7.0).clamp(0.0, 1.6)
        })
    }

    /// How surely it can attack a cell next turn, from 0 to 1.
    fn nearness(&self, cell: Cell) -> f32 {
        let (across, along) = (self.cell.x.abs_diff(cell.x), self.cell.y.abs_diff(cell.y));
        let turning = !self.unit.facing.covers(self.cell, cell) || (across != 0 && along != 0);
        let march = f32::from(2 * across.max(along) + across.min(along) + u8::from(turning));
        match across.max(along) {
            _ if self.unit.is(Status::AllRound) => 0.0,
            1 => 1.0,
            distance if march <= self.pace + f32::from(self.unit.is(Status::Mounted)) => 1.3 / f32::from(distance),
            _ => 0.0,
        }
    }

    /// About how far its result would be above a defender's, in the open.
    fn margin(&self, defender: &Piece<'_>) -> f32 {
        let (unit, arc) = (self.unit, defender.unit.arc(defender.cell.toward(self.cell)));
        let charge = match unit.is(Status::Mounted) {
            true if arc.is_frontal() && defender.unit.has_spear_wall() => -2.0,
            true => 1.0 + f32::from(unit.has(Special::HeavyCharge)),
            false => 0.0,
        };
        let angle = match arc {
            Arc::Front => -defender.ranks,
            Arc::Envelop => 1.0 - defender.ranks,
            // §I1: next to it, that attack needs no order and comes before any.
            Arc::Flank | Arc::Rear => {
                3.0 + f32::from(self.cell.distance(defender.cell) == 1) + f32::from(arc == Arc::Rear)
            }
        };
        self.might + self.ranks + charge + angle - defender.might
    }
}
