//! The `script` bot: it advances on the zone, keeps a line, takes good fights and declines bad ones.
//!
//! Each unit's best order is given a worth, in hundredths of a victory point or so, and the orders go to the
//! units that gain most by them.

use gunbai_core::{Rng, Side};
use smallvec::SmallVec;

use super::{Manoeuvre, Stack, reinforce};
use crate::board::Board;
use crate::character::half;
use crate::command::{Difficulty, Queue};
use crate::field::Ground;
use crate::geometry::{Arc, Cell, Facing};
use crate::melee::{Assailant, Clash, MOST_IN_FRONT};
use crate::order::{Aim, Decision, Entry, Manner, Order, Orders, Step, Target};
use crate::plan::Plan;
use crate::set::Set;
use crate::shooting::Volley;
use crate::tables::Number;
use crate::unit::{Special, Status, Unit, UnitId, Vigour};

/// An order worth less than this is not given.
const WORTHWHILE: f32 = 4.0;
/// What winning or losing a fight is worth, apart from its losses and its cell.
const VICTORY: f32 = 70.0;
const FIGURE: f32 = 12.0;

/// Low unless high gives more orders on average. An adviser is worth an order only after a failure.
pub fn roll(board: Board<'_>, side: Side) -> Option<Decision> {
    let tables = board.tables();
    // In 36ths: the mean of the orders, given that it already has `floor`.
    let mean = |difficulty: Difficulty, bonus: i32, floor: i32| {
        let numbers = [
            [Number::LowTarget, Number::LowSuccess, Number::LowFailure],
            [Number::HighTarget, Number::HighSuccess, Number::HighFailure],
        ];
        let [target, success, failure] = numbers[difficulty as usize].map(|number| tables[number]);
        let passes: i32 =
            (2..=12).filter(|total| total + bonus >= target).map(|total: i32| 6 - (total - 7).abs()).sum();
        (passes * success.max(floor) + (36 - passes) * failure.max(floor), difficulty)
    };
    if board.must_roll(side) {
        let who = board.commanders(side).next()?;
        let (character, penalty) =
            (board.setup.character(who), i32::from(board.setup.character(who).deputy.unwrap_or(0)));
        let [low, high] = [(Difficulty::Low, character.calm), (Difficulty::High, character.passion)]
            .map(|(level, value)| mean(level, half(value) - penalty, 0));
        return Some(Decision::Command(who, low.max(high).1));
    }
    let (who, best) =
        (board.advisers(side).next()?, board.state.staffs[side].command.rolls.iter().map(|roll| roll.orders).max()?);
    let [low, high] =
        [Difficulty::Low, Difficulty::High].map(|level| mean(level, half(board.setup.character(who).war), best));
    let (expected, difficulty) = low.max(high);
    (expected > 36 * (best + tables[Number::AdviserCost])).then_some(Decision::Consult(who, difficulty))
}

pub fn orders(mut stack: Stack<'_>, rng: &mut Rng) -> Orders {
    let judge = |plan: &Plan<'_>, id: UnitId| Judge::new(plan.board(), id).best();
    let wanted = stack.idle.iter().map(|&(id, queue)| (id, queue, judge(&stack.plan, id).0 + rng.below(8) as f32));
    let mut wanted: SmallVec<[(UnitId, Queue, f32); 16]> = wanted.collect();
    wanted.sort_by(|one, other| other.2.total_cmp(&one.2));

    for queue in [Queue::Near, Queue::Far] {
        // Far units that are among the most needed keep their orders from the near ones.
        let saved =
            wanted.iter().take(stack.left).filter(|&&(_, own, worth)| own > queue && worth > 4.0 * WORTHWHILE).count();
        while let Some(entry) =
            (stack.left >= saved + 2).then(|| joint_attack(&stack, queue, stack.left - saved)).flatten()
        {
            stack.push(entry);
        }
        for &(id, ..) in wanted.iter().filter(|&&(_, own, _)| own == queue) {
            if stack.left > saved && stack.idle.iter().any(|&(idle, _)| idle == id) {
                let (worth, order) = judge(&stack.plan, id);
                order.filter(|_| worth >= WORTHWHILE).into_iter().for_each(|order| stack.push(order.into()));
            }
        }
    }
    stack.orders
}

/// The best coordinated attack, if it is a good fight that its lead unit could not win alone.
fn joint_attack(stack: &Stack<'_>, queue: Queue, orders: usize) -> Option<Entry> {
    let board = stack.plan.board();
    // Only units already next to their target join in, so that no route can cross another.
    let mut attacks: SmallVec<[(Manoeuvre, Assailant); 12]> = SmallVec::new();
    for unit in stack.idle.iter().filter(|&&(_, own)| own == queue).map(|&(id, _)| &board.state[id]) {
        let start = Manoeuvre::start(board, unit, Set::default());
        let open = Facing::by_preference(unit.side).into_iter().filter_map(|direction| start.attack(board, direction));
        attacks.extend(open.filter_map(|attack| Some((attack.clone(), attack.assailant(board)?))));
    }
    let joint = attacks.iter().filter_map(|(lead, first)| {
        let (target, _) = lead.contact?;
        let judge = Judge::new(board, first.unit.id);
        let (mut clash, mut entry) =
            (Clash::on(board, &board.state[target], [*first]), Entry::from(lead.order(Aim::Halt)));
        let alone = judge.fight(&clash);
        let supports = attacks.iter().filter(|(other, _)| {
            other.end.id != lead.end.id && other.contact.is_some_and(|(enemy, _)| enemy == target)
        });
        for (support, assailant) in supports.take(orders.min(MOST_IN_FRONT) - 1) {
            if winning_chance(clash.forecast(board.tables()).0) < 0.9 {
                clash.attackers.push(*assailant);
                reinforce(&mut entry, support);
            }
        }
        Some((judge.fight(&clash), entry)).filter(|&(worth, _)| worth > alone.max(0.0) + VICTORY / 2.0)
    });
    joint.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, entry)| entry)
}

/// About how often the attacker wins with this expected margin.
fn winning_chance(margin: f32) -> f32 {
    (0.5 + (margin - 0.5) / 5.0).clamp(0.0, 1.0)
}

/// Weighs one unit's orders.
struct Judge<'a> {
    board: Board<'a>,
    unit: &'a Unit,
    turns_left: u8,
    /// The enemies near enough to matter.
    enemies: SmallVec<[(&'a Unit, Cell); 12]>,
}

impl<'a> Judge<'a> {
    fn new(board: Board<'a>, id: UnitId) -> Judge<'a> {
        let unit = &board.state[id];
        let enemies = board.state.units_of(unit.side.enemy()).filter_map(|enemy| Some((enemy, enemy.cell()?)));
        let enemies = enemies.filter(|&(_, cell)| unit.cell().is_none_or(|own| own.distance(cell) <= 6)).collect();
        Judge { board, unit, turns_left: board.briefing().turns - board.state.turn, enemies }
    }

    /// The best order, and how much better it is than none.
    fn best(&self) -> (f32, Option<Order>) {
        let (board, unit) = (self.board, self.unit);
        let start = Manoeuvre::start(board, unit, Set::default());
        let staying = unit.cell().map_or(-100.0, |cell| self.standing(cell, unit.facing));
        let mut best = (0.0, None);
        let mut offer = |worth: f32, manoeuvre: &Manoeuvre, aim: Aim| {
            if worth > best.0 {
                best = (worth, Some(manoeuvre.order(aim)));
            }
        };

        if unit.cell().is_none() {
            for y in 0..board.field().height() {
                let mut entering = start.clone();
                if entering.step(board, Step::Enter(Cell { x: board.field().back_line(unit.side), y }), false) {
                    while entering.forward(board) {}
                    offer(self.after_move(&entering).0 - staying, &entering, Aim::Halt);
                }
            }
            return best;
        }
        start.spread(board, &mut |moved| {
            let mut turned = moved.clone();
            let wanted = moved.end.cell.map(|cell| self.best_facing(cell)).filter(|&facing| facing != moved.end.facing);
            let faces = wanted.is_some_and(|facing| turned.face(board, facing));
            for manoeuvre in [moved].into_iter().filter(|moved| !moved.steps.is_empty()).chain(faces.then_some(&turned))
            {
                let (worth, aim) = self.after_move(manoeuvre);
                offer(worth - staying, manoeuvre, aim);
            }
        });
        let manners = [Some(Set::default()), unit.is(Status::Mounted).then(|| Set::of([Manner::Gallop]))];
        for manner in manners.into_iter().flatten() {
            Manoeuvre::attacks(board, unit, manner, &mut |attack| {
                let (Some(assailant), Some((enemy, _)), Some(from)) =
                    (attack.assailant(board), attack.contact, attack.end.cell)
                else {
                    return;
                };
                let worth = self.fight(&Clash::on(board, &board.state[enemy], [assailant]));
                let approach = self.standing(from, attack.end.facing) - staying;
                offer(if worth > 0.0 { worth + approach / 2.0 } else { worth }, &attack, Aim::Halt);
            });
        }
        if let Some((enemy, losses)) =
            self.best_shot(unit, Volley::Massed).filter(|_| unit.ammunition > 1 || self.turns_left <= 1)
        {
            offer(FIGURE * (1.0 + losses), &start, Aim::Shoot { target: Some(Target::Unit(enemy)), massed: true });
        }
        let threatened = self.enemies.iter().any(|&(_, cell)| unit.cell().is_some_and(|own| own.distance(cell) <= 2));
        if unit.vigour(board.tables()) != Vigour::Fresh
            && !threatened
            && self.turns_left > 1
            && board.ground_under(unit) != Ground::Rice
        {
            offer(10.0 * f32::from(unit.fatigue), &start, Aim::Rest);
        }
        best
    }

    fn best_shot(&self, shooter: &Unit, volley: Volley) -> Option<(UnitId, f32)> {
        shooter.can_shoot().ok()?;
        let losses = |enemy: &Unit| {
            gunbai_core::exact::approximate(self.board.aiming(shooter, enemy, volley, false).expected()) as f32
        };
        self.board
            .in_range(shooter)
            .map(|enemy| (enemy.id, losses(enemy)))
            .max_by(|one, other| one.1.total_cmp(&other.1))
    }

    /// What it is worth to end a move so, with the shot that can follow.
    fn after_move(&self, moved: &Manoeuvre) -> (f32, Aim) {
        let Some(cell) = moved.end.cell else { return (f32::MIN, Aim::Halt) };
        let ground = self.board.ground(cell);
        let turns_in_thicket =
            matches!(moved.steps.last(), Some(Step::Turn(_))) && matches!(ground, Ground::Forest | Ground::Rice);
        let worth = self.standing(cell, moved.end.facing)
            - f32::from(moved.end.spent) / 2.0
            - if turns_in_thicket { 12.0 } else { 0.0 };
        let shoots = self.unit.can_shoot().is_ok() && self.board.in_range(&moved.end.carry(self.unit)).next().is_some();
        (worth, if shoots { Aim::Shoot { target: None, massed: false } } else { Aim::Halt })
    }

    /// Toward the nearest enemy if one is close, and else forward.
    fn best_facing(&self, cell: Cell) -> Facing {
        let forward = Facing::forward(self.unit.side);
        let near = self
            .enemies
            .iter()
            .filter(|&&(_, at)| cell.distance(at) <= 2)
            .map(|&(_, at)| (cell.distance(at), cell.toward(at)));
        let nearest = near.min_by_key(|&(distance, direction)| (distance, direction.angle(forward)));
        nearest.map(|(_, direction)| direction).filter(|direction| direction.angle(forward) > 1).unwrap_or(forward)
    }

    /// What holding a cell is worth to a side in points, now or later (§F3, §F4).
    fn prize(&self, side: Side, cell: Cell) -> f32 {
        let (briefing, tables) = (self.board.briefing(), self.board.tables());
        let Some((owner, line)) = briefing.zone(cell) else { return 0.0 };
        let points = if owner == side { 0 } else { tables[[Number::FirstLinePoints, Number::SecondLinePoints][line]] };
        let landmark = self.board.state.landmark(cell).filter(|_| self.board.ground(cell).is_landmark());
        let contested = briefing.defender.is_none_or(|defender| defender == owner);
        let held = match landmark.filter(|_| contested) {
            Some(landmark) if landmark.holder != Some(side) => 1.0,
            Some(_) if briefing.defender == Some(side) => 1.2,
            _ => 0.0,
        };
        (points as f32 + held * tables[Number::LandmarkPoints] as f32)
            * if self.turns_left == 0 { 150.0 } else { 90.0 / f32::from(self.turns_left).sqrt() }
    }

    /// What it is worth to stand in a cell.
    fn standing(&self, cell: Cell, facing: Facing) -> f32 {
        let (board, unit, side) = (self.board, self.unit, self.unit.side);
        let (briefing, depth) = (board.briefing(), board.field().depth(side, cell));
        let holds_back = briefing.defender == Some(side) && self.turns_left > 1;
        let goal = board.field().depth(
            side,
            Cell {
                x: if holds_back { briefing.camps[side].lines[0] } else { briefing.camps[side.enemy()].lines[1] },
                y: 0,
            },
        );
        let rows_off = (briefing.zone_rows.start() - cell.y).max(cell.y - briefing.zone_rows.end()).max(0);
        let pace = if unit.has(Special::Bows) && self.turns_left > 1 { 9.0 } else { 16.0 };
        let mut worth = self.prize(side, cell) - pace * f32::from((goal - depth).abs()) - 8.0 * f32::from(rows_off);
        if self.turns_left == 0 {
            return worth;
        }

        let beside = [Facing::North, Facing::South].map(|direction| board.unit_at(cell.step(direction)));
        worth +=
            7.0 * beside.into_iter().flatten().filter(|other| other.side == side && other.id != unit.id).count() as f32;
        worth += match board.ground(cell) {
            Ground::Rice => -14.0,
            ground if ground.is_landmark() && !unit.is(Status::Mounted) => 6.0,
            _ => 0.0,
        };
        worth += if holds_back && board.field().is_fortified(cell) { 25.0 } else { 0.0 };
        worth -= 2.0 * f32::from(facing.angle(Facing::forward(side)));
        let mut can_shoot = false;
        for &(enemy, at) in self.enemies.iter().filter(|&&(_, at)| cell.distance(at) <= 2) {
            let nearness = if cell.distance(at) == 1 { 1.0 } else { 0.4 };
            let exposure = if Arc::of(facing, cell.toward(at)).is_frontal() { 0.0 } else { 30.0 };
            worth -= nearness * (exposure + 5.0 * (might(enemy, board) - might(unit, board)).max(0.0));
            can_shoot |= facing.covers(cell, at);
        }
        worth + if can_shoot && unit.can_shoot().is_ok() { 2.0 * FIGURE } else { 0.0 }
    }

    /// What a fight is worth to the attacker. A bad one is worth less than nothing.
    fn fight(&self, clash: &Clash) -> f32 {
        let (board, side) = (self.board, self.unit.side);
        let (margin, [dealt, taken]) = crate::odds::closed(board.tables(), clash).forecast(board.tables());
        let Some(cell) = clash.defender.cell() else { return 0.0 };
        let arrows = board.defenders(&clash.defender, cell).len() as f32;
        let chance = winning_chance(margin - 0.4 * arrows);
        let stakes = self.prize(side, cell) + self.prize(side.enemy(), cell) / 2.0;
        let risk = if self.turns_left == 0 { 0.1 } else { 1.0 };
        chance * (VICTORY + stakes) + risk * (FIGURE * (dealt - taken - arrows / 2.0) - (1.0 - chance) * VICTORY)
    }
}

/// About what a unit adds to a fight's result.
fn might(unit: &Unit, board: Board<'_>) -> f32 {
    f32::from(unit.stats.morale + unit.leadership.front)
        + f32::from(unit.stats.skill + unit.stats.equipment) * 0.75
        + unit.ranks(board.tables()) as f32
}
